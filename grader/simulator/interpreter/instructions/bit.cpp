// Logic, shifts and bit fields.

#include <algorithm>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/decode/lanewise.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"

namespace grade::simulator {

namespace {

using std::uint32_t;
using std::uint64_t;

constexpr uint32_t k_not_found = ~0U;

template <class Bits>
Bits shift_left(Bits bits, uint32_t amount) {
  constexpr uint32_t k_width = 8 * sizeof(Bits);
  return (bits << (amount % k_width)) & (amount < k_width ? ~Bits{0} : 0);
}

template <class Integer>
Integer shift_right(Integer value, uint32_t amount) {
  constexpr uint32_t k_width = 8 * sizeof(Integer);
  const Integer shifted = value >> std::min(amount, k_width - 1);
  return std::is_signed_v<Integer> || amount < k_width ? shifted : 0;
}

// `mode` is 1 for .clamp and 0 for .wrap.
uint32_t limited(Modifiers modifiers, uint32_t amount) {
  return modifiers.mode != 0 ? std::min(amount, 32U) : amount % 32;
}

template <bool IsLeft>
uint32_t funnel_shift(Modifiers modifiers, uint32_t low, uint32_t high, uint32_t amount) {
  const uint64_t both = low | uint64_t{high} << 32;
  return IsLeft ? both << limited(modifiers, amount) >> 32 : both >> limited(modifiers, amount);
}

uint32_t bit_mask(Modifiers modifiers, uint32_t start, uint32_t length) {
  return low_bits(limited(modifiers, length)) << limited(modifiers, start);
}

uint32_t extend_bits(Modifiers modifiers, uint32_t word, uint32_t length) {
  const uint32_t kept = low_bits(limited(modifiers, length));
  const bool is_negative = modifiers.type.is_signed() && (word & (kept ^ kept >> 1)) != 0;
  return is_negative ? word | ~kept : word & kept;
}

// The functions below take the type's width from the modifiers, and zeros above it.
uint64_t own_bits(Modifiers modifiers, uint64_t bits) {
  return bits & low_bits(modifiers.type.bits);
}

uint32_t count_ones(Modifiers modifiers, uint64_t bits) {
  return std::popcount(own_bits(modifiers, bits));
}

uint32_t count_leading_zeros(Modifiers modifiers, uint64_t bits) {
  return modifiers.type.bits - std::bit_width(own_bits(modifiers, bits));
}

uint32_t logical_not(Modifiers modifiers, uint64_t bits) {
  return own_bits(modifiers, bits) == 0 ? 1 : 0;
}

uint64_t reverse_bits(Modifiers modifiers, uint64_t bits) {
  uint64_t reversed = 0;
  for (unsigned bit = 0; bit < modifiers.type.bits; ++bit, bits >>= 1) {
    reversed = reversed << 1 | (bits & 1);
  }
  return reversed;
}

// `mode` is 1 for .shiftamt.
uint32_t find_top_bit(Modifiers modifiers, uint64_t bits) {
  const unsigned top = modifiers.type.bits - 1;
  const bool is_negative = modifiers.type.is_signed() && (bits >> top & 1) != 0;
  const uint32_t position = std::bit_width(own_bits(modifiers, is_negative ? ~bits : bits)) - 1;
  return modifiers.mode != 0 && position != k_not_found ? top - position : position;
}

uint64_t extract_bits(Modifiers modifiers, uint64_t bits, uint32_t start, uint32_t length) {
  const uint32_t width = modifiers.type.bits;
  start &= 0xff;
  length &= 0xff;
  const uint64_t kept = start < width ? low_bits(std::min(length, width - start)) : 0;
  const bool is_negative = modifiers.type.is_signed() && length != 0 &&
                           (bits >> std::min(start + length - 1, width - 1) & 1) != 0;
  const uint64_t field = bits >> start % 64 & kept;
  return is_negative ? field | ~kept : field;
}

uint64_t insert_bits(uint64_t field, uint64_t bits, uint32_t start, uint32_t length) {
  const uint64_t replaced = shift_left(low_bits(length & 0xff), start & 0xff);
  return (bits & ~replaced) | (shift_left(field, start & 0xff) & replaced);
}

uint32_t find_nth_one(uint32_t mask, uint32_t base, std::int32_t offset) {
  if (offset == 0) {
    return base < 32 && has_lane(mask, base) ? base : k_not_found;
  }
  std::int64_t wanted = std::abs(std::int64_t{offset});
  for (uint32_t position = base; position<32; position += offset> 0 ? 1 : -1) {
    if (has_lane(mask, position) && --wanted == 0) {
      return position;
    }
  }
  return k_not_found;
}

uint32_t look_up_logic(uint32_t first, uint32_t second, uint32_t third, uint32_t table) {
  uint32_t result = 0;
  for (unsigned row = 0; row < 8; ++row) {
    const auto term = [&](uint32_t word, unsigned bit) {
      return has_lane(row, bit) ? word : ~word;
    };
    result |= has_lane(table, row) ? term(first, 2) & term(second, 1) & term(third, 0) : 0;
  }
  return result;
}

// `mode` is 0, or one more than the position of a named mode in decode_permute().
uint32_t permute(Modifiers modifiers, uint32_t low, uint32_t high, uint32_t selector) {
  static constexpr std::array<std::array<std::uint16_t, 4>, 6> k_named_selectors{
      {{0x3210, 0x4321, 0x5432, 0x6543},
       {0x5670, 0x6701, 0x7012, 0x0123},
       {0x0000, 0x1111, 0x2222, 0x3333},
       {0x3210, 0x3211, 0x3222, 0x3333},
       {0x0000, 0x1110, 0x2210, 0x3210},
       {0x1010, 0x3232, 0x1010, 0x3232}}};
  selector = modifiers.mode == 0 ? selector : k_named_selectors[modifiers.mode - 1][selector % 4];
  const uint64_t bytes = low | uint64_t{high} << 32;
  uint32_t result = 0;
  for (unsigned index = 0; index < 4; ++index, selector >>= 4) {
    const uint32_t byte = bytes >> (selector % 8 * 8) & 0xff;
    result |= ((selector & 8) == 0 ? byte : (byte >> 7) * 0xff) << (8 * index);
  }
  return result;
}

template <Logic Kind>
void decode_logic(Decoder& decoder) {
  const ptx::Type type = decoder.take_type();
  const Value right =
      decoder.opcode() == "not" ? decoder.code.constant(low_bits(64), 2) : decoder.source(2, type);
  decoder.set(combine(decoder.code, Kind, type, decoder.source(1, type), right));
}

void decode_shift_left(Decoder& decoder) {
  const ptx::Type type = decoder.take_type();
  decoder.apply(by_width(type, []<class Bits>(Bits) { return vectorised<shift_left<Bits>>(); }),
                type);
}

void decode_shift_right(Decoder& decoder) {
  const ptx::Type type = decoder.take_type();
  decoder.apply(
      by_integer(type, []<class Integer>(Integer) { return vectorised<shift_right<Integer>>(); }),
      type);
}

void apply_with_mode(Decoder& decoder, const Routine& routine, std::size_t mode) {
  const ptx::Type type = decoder.take_type();
  require(type.bits >= 16 && type.bits <= 64);
  decoder.apply(routine, type, {.type = type, .mode = static_cast<std::uint8_t>(mode)});
}

template <auto Compute>
void decode_plain(Decoder& decoder) {
  apply_with_mode(decoder, lanewise<Compute>(costs::k_division), 0);
}

template <auto Compute>
void decode_limited(Decoder& decoder) {
  apply_with_mode(decoder, lanewise<Compute>(), decoder.expect_one_of({"wrap", "clamp"}));
}

void decode_funnel_shift(Decoder& decoder) {
  (decoder.expect_one_of({"l", "r"}) == 0 ? decode_limited<funnel_shift<true>>
                                          : decode_limited<funnel_shift<false>>)(decoder);
}

void decode_find_top_bit(Decoder& decoder) {
  apply_with_mode(decoder, lanewise<find_top_bit>(), decoder.take("shiftamt") ? 1 : 0);
}

void decode_permute(Decoder& decoder) {
  const auto named = decoder.take_one_of({"f4e", "b4e", "rc8", "ecl", "ecr", "rc16"});
  apply_with_mode(decoder, lanewise<permute>(costs::k_division), named ? *named + 1 : 0);
}

}  // namespace

InstructionTable bit_instructions() {
  return {{"and", decode_logic<Logic::conjunction>},
          {"or", decode_logic<Logic::disjunction>},
          {"xor", decode_logic<Logic::difference>},
          {"not", decode_logic<Logic::difference>},
          {"cnot", decode_plain<logical_not>},
          {"lop3", decode_plain<look_up_logic>},
          {"shl", decode_shift_left},
          {"shr", decode_shift_right},
          {"shf", decode_funnel_shift},
          {"popc", decode_plain<count_ones>},
          {"clz", decode_plain<count_leading_zeros>},
          {"brev", decode_plain<reverse_bits>},
          {"bfind", decode_find_top_bit},
          {"fns", decode_plain<find_nth_one>},
          {"bfe", decode_plain<extract_bits>},
          {"bfi", decode_plain<insert_bits>},
          {"bmsk", decode_limited<bit_mask>},
          {"szext", decode_limited<extend_bits>},
          {"prmt", decode_permute}};
}

}  // namespace grade::simulator
