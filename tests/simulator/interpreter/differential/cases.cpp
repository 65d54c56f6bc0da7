#include "tests/simulator/interpreter/differential/cases.hpp"

#include <fmt/format.h>

#include <bit>
#include <random>

#include "grader/simulator/ptx/type.hpp"

namespace grade::simulator::differential {

namespace {

using std::uint64_t;
// Its output is fixed by the standard, which that of the distributions is not.
using Random = std::mt19937_64;

constexpr std::size_t k_edge_count = 24;
constexpr std::size_t k_no_edge = k_edge_count;
using Edges = std::array<uint64_t, k_edge_count>;

uint64_t ones(unsigned count) {
  return count == 0 ? 0 : ~uint64_t{0} >> (64 - count);
}

uint64_t integer_value(unsigned bits, std::size_t edge, Random& random) {
  const uint64_t top = uint64_t{1} << (bits - 1);
  const uint64_t all = ones(64);
  const Edges edges{
      0,       1,      2,       3,      7,         0x7f,       0x80,        0xff,
      0x100,   0x7fff, 0x8000,  0xffff, 0x80'0000, 0x100'0001, 0x8000'0000, 0xffff'ffff,
      top - 1, top,    top + 1, all,    all - 1,   all - 0x80, all / 3,     top + (top >> 24) + 1};
  const uint64_t whole = random();
  const uint64_t choice = random();
  const uint64_t shortened = (whole & ones(bits)) >> (choice / 4 % bits);
  return edge != k_no_edge ? edges.at(edge)
                           : std::array{whole, whole, shortened, 0 - shortened}.at(choice % 4);
}

uint64_t float_value(ptx::Type type, std::size_t edge, Random& random) {
  const unsigned fraction_bits =
      type.bits == 64 ? 52 : (type.bits == 32 ? 23 : (type.kind == ptx::Kind::bfloat ? 7 : 10));
  const uint64_t sign = uint64_t{1} << (type.bits - 1);
  const uint64_t unit = uint64_t{1} << fraction_bits;
  const uint64_t infinity = sign - unit;
  const uint64_t one = infinity / 2 & ~(unit - 1);
  const auto power = [&](int exponent) {
    return std::min(one + exponent * unit, infinity - unit);
  };
  const Edges edges{0,
                    sign,
                    1,
                    sign + unit - 1,
                    unit,
                    sign + unit + 1,
                    one,
                    sign + one,
                    one - 1,
                    one + 1,
                    power(-1),
                    sign + one + unit / 2,
                    power(1) + unit / 4,
                    power(15) + unit - 1,
                    power(31),
                    sign + power(31),
                    power(32),
                    power(63),
                    infinity - 1,
                    sign + infinity - 1,
                    infinity,
                    sign + infinity,
                    infinity + unit / 2 + 5,
                    sign + infinity + 3};
  const uint64_t whole = random();
  const uint64_t choice = random();
  // Near one, sums cancel; with few digits, roundings tie; near zero, results are subnormal.
  const uint64_t digits = whole & (sign + unit - 1);
  const uint64_t few_digits = digits & ~ones(choice / 256 % fraction_bits);
  const int exponent = static_cast<int>(choice / 8 % 29) - 14;
  const std::array kinds{whole,
                         whole,
                         digits + power(exponent),
                         digits + power(exponent / 6),
                         few_digits + power(exponent),
                         few_digits + power(type.bits > 16 ? exponent * 3 : exponent),
                         few_digits + (choice / 8 % 3) * unit,
                         digits + power(exponent / 6)};
  return edge != k_no_edge ? edges.at(edge) : kinds.at(choice % kinds.size());
}

uint64_t value_of(const std::string& kind, std::size_t edge, std::size_t index, Random& random) {
  if (kind == "count") {
    const Edges edges{0,  1,  2,  4,  7,  8,  15, 16, 17,  24,  30,  31,
                      32, 33, 40, 48, 62, 63, 64, 65, 100, 128, 200, 255};
    return edge != k_no_edge ? edges.at(edge) : random() % 70;
  }
  if (kind == "angle") {
    return std::bit_cast<std::uint32_t>(static_cast<float>(static_cast<std::int32_t>(random())) *
                                        0x1.9p-29F);
  }
  if (kind == "few") {
    // In some blocks all are 0, in some all are 1, and in the others they differ.
    const std::size_t block = index / k_threads_in_block;
    return block < 2 ? block : random() % (block * block) / block;
  }
  const ptx::Type type = ptx::find_type(kind).value();
  if (type == ptx::k_predicate) {
    return random() % 2;
  }
  const auto element = [&](std::size_t chosen) {
    // Bits above an 8-bit operand stay, to show that they are ignored.
    const unsigned kept = type.count == 1 ? 64 : type.bits;
    return ones(kept) &
           (type.is_float() && type.bits >= 16 ? float_value(type, chosen, random)
                                               : integer_value(type.bits, chosen, random));
  };
  const uint64_t first = element(edge);
  return type.count == 1 ? first : first | element(k_no_edge) << type.bits;
}

std::string kernel_for(const Form& form, std::size_t index) {
  std::string loads;
  for (std::size_t position = 0; position < form.operands.size(); ++position) {
    loads += fmt::format(
        "ld.global.b64 %{0}64, [%in+{1}]; cvt.u32.u64 %{0}32, %{0}64; cvt.u16.u64 %{0}16, %{0}64;\n"
        "and.b32 %bit, %{0}32, 1; setp.ne.b32 %{0}p, %bit, 0;\n",
        "abce"[position], position * sizeof(uint64_t));
  }
  const std::string width = width_of(form.result);
  const std::string store = width == "p" ? "selp.b32 %d32, 1, 0, %dp; st.global.b32 [%out], %d32;"
                                         : fmt::format("st.global.b{0} [%out], %d{0};", width);
  return fmt::format(
      R"(.visible .entry {}(.param .u64 operands, .param .u64 results, .param .u64 scratch) {{
.reg .pred %ap, %bp, %cp, %dp, %ep, %tp;
.reg .b16 %a16, %b16, %c16, %d16, %e16, %t16, %u16;
.reg .b32 %a32, %b32, %c32, %d32, %e32, %t32, %u32, %v32, %w32, %thread, %case, %bit;
.reg .b64 %a64, %b64, %c64, %d64, %e64, %t64, %u64, %in, %out, %global, %shared, %local;
.reg .b128 %t128, %u128;
.local .align 16 .b8 own[32];
mov.u32 %thread, %tid.x; mov.u32 %case, %ctaid.x; mad.lo.u32 %case, %case, {}, %thread;
ld.param.u64 %in, [operands]; mad.wide.u32 %in, %case, 32, %in;
ld.param.u64 %out, [results]; mad.wide.u32 %out, %case, 8, %out;
ld.param.u64 %global, [scratch]; mad.wide.u32 %global, %case, 32, %global;
mov.u64 %shared, cells; mad.wide.u32 %shared, %thread, 32, %shared;
mov.u64 %local, own;
{}{}
{}
}}
)",
      kernel_name(index), k_threads_in_block, loads, form.text, store);
}

}  // namespace

std::vector<Operands> cases_for(const Form& form) {
  Random random(hash_of(std::as_bytes(std::span(form.text))));
  std::vector<Operands> cases(k_case_count);
  const std::size_t edge_cases =
      form.operands.size() == 1 ? k_edge_count : k_edge_count * k_edge_count;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const std::array<std::size_t, 4> edges{index % k_edge_count, index / k_edge_count,
                                           random() % k_edge_count, random() % k_edge_count};
    for (std::size_t position = 0; position < form.operands.size(); ++position) {
      const auto edge = index < edge_cases ? edges.at(position) : k_no_edge;
      cases[index].at(position) = value_of(form.operands[position], edge, index, random);
    }
  }
  return cases;
}

std::string kernel_name(std::size_t index) {
  return fmt::format("form_{}", index);
}

std::string module_for(std::span<const Form> forms) {
  std::string text = fmt::format(
      ".version 8.3\n.target sm_90\n.address_size 64\n.shared .align 16 .b8 cells[{}];\n",
      k_scratch_bytes / k_blocks);
  for (std::size_t index = 0; index < forms.size(); ++index) {
    text += kernel_for(forms[index], index);
  }
  return text;
}

// FNV-1a.
uint64_t hash_of(std::span<const std::byte> bytes) {
  uint64_t hash = 0xcbf2'9ce4'8422'2325;
  for (const std::byte byte : bytes) {
    hash = (hash ^ static_cast<uint64_t>(byte)) * 0x100'0000'01b3;
  }
  return hash;
}

}  // namespace grade::simulator::differential
