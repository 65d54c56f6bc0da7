// Dot products and the SIMD video instructions, which treat a word as two or four small integers.

#include <algorithm>

#include "grader/simulator/interpreter/decode/lanewise.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"

namespace grade::simulator {

namespace {

using std::int32_t;
using std::uint32_t;

// The bits of `mode`.
constexpr std::uint8_t k_left_is_signed = 1;
constexpr std::uint8_t k_right_is_signed = 2;
constexpr std::uint8_t k_uses_upper_bytes = 4;
constexpr std::uint8_t k_saturates = 8;
constexpr std::uint8_t k_accumulates = 16;

int32_t element(uint32_t word, unsigned bits, unsigned index, bool is_signed) {
  const uint32_t raised = word << (32 - bits * (index + 1));
  return is_signed ? static_cast<int32_t>(raised) >> (32 - bits)
                   : static_cast<int32_t>(raised >> (32 - bits));
}

// The modifiers' type gives the width of the left elements. The right ones are bytes.
uint32_t dot_product(Modifiers modifiers, uint32_t left, uint32_t right, uint32_t sum) {
  const unsigned first = (modifiers.mode & k_uses_upper_bytes) != 0 ? 2 : 0;
  for (unsigned index = 0; index < 32U / modifiers.type.bits; ++index) {
    sum += element(left, modifiers.type.bits, index, (modifiers.mode & k_left_is_signed) != 0) *
           element(right, 8, first + index, (modifiers.mode & k_right_is_signed) != 0);
  }
  return sum;
}

// The modifiers' type is that of the result's elements.
template <int32_t (*Compute)(int32_t, int32_t)>
uint32_t each_element(Modifiers modifiers, uint32_t left, uint32_t right, uint32_t sum) {
  const unsigned bits = modifiers.type.bits;
  const int32_t least = modifiers.type.is_signed() ? -(1 << (bits - 1)) : 0;
  uint32_t packed = 0;
  for (unsigned index = 0; index < 32 / bits; ++index) {
    int32_t result =
        Compute(element(left, bits, index, (modifiers.mode & k_left_is_signed) != 0),
                element(right, bits, index, (modifiers.mode & k_right_is_signed) != 0));
    if ((modifiers.mode & k_saturates) != 0) {
      result = std::clamp(result, least, least + (1 << bits) - 1);
    }
    sum += result;
    packed |= (result & low_bits(bits)) << (bits * index);
  }
  return (modifiers.mode & k_accumulates) != 0 ? sum : packed;
}

int32_t sum_of(int32_t left, int32_t right) {
  return left + right;
}

int32_t difference_of(int32_t left, int32_t right) {
  return left - right;
}

int32_t distance_of(int32_t left, int32_t right) {
  return std::abs(left - right);
}

// Rounds away from zero.
int32_t average_of(int32_t left, int32_t right) {
  return (left + right + (left + right >= 0 ? 1 : 0)) >> 1;
}

int32_t least_of(int32_t left, int32_t right) {
  return std::min(left, right);
}

int32_t greatest_of(int32_t left, int32_t right) {
  return std::max(left, right);
}

std::uint8_t take_signs(Decoder& decoder) {
  const std::uint8_t left = decoder.take_type().is_signed() ? k_left_is_signed : 0;
  return left | (decoder.take_type().is_signed() ? k_right_is_signed : 0);
}

void decode_dot_product(Decoder& decoder) {
  Modifiers modifiers{.type = {.bits = 8}, .mode = take_signs(decoder)};
  if (decoder.opcode() == "dp2a") {
    modifiers.type.bits = 16;
    modifiers.mode |= decoder.expect_one_of({"lo", "hi"}) * k_uses_upper_bytes;
  }
  decoder.apply(lanewise<dot_product>(costs::k_slow_lanewise), ptx::k_b32, modifiers);
}

// An operand with a selector, such as a.h10, names no register, and so is refused.
template <int32_t (*Compute)(int32_t, int32_t)>
void decode_video(Decoder& decoder) {
  Modifiers modifiers{.type = decoder.take_type()};
  modifiers.type.bits = decoder.opcode().ends_with('2') ? 16 : 8;
  modifiers.mode = take_signs(decoder) | (decoder.take("sat") ? k_saturates : 0) |
                   (decoder.take("add") ? k_accumulates : 0);
  decoder.apply(lanewise<each_element<Compute>>(costs::k_slow_lanewise), ptx::k_b32, modifiers);
}

}  // namespace

InstructionTable packed_integer_instructions() {
  return {{"dp2a", decode_dot_product},
          {"dp4a", decode_dot_product},
          {"vadd2", decode_video<sum_of>},
          {"vadd4", decode_video<sum_of>},
          {"vsub2", decode_video<difference_of>},
          {"vsub4", decode_video<difference_of>},
          {"vabsdiff2", decode_video<distance_of>},
          {"vabsdiff4", decode_video<distance_of>},
          {"vavrg2", decode_video<average_of>},
          {"vavrg4", decode_video<average_of>},
          {"vmin2", decode_video<least_of>},
          {"vmin4", decode_video<least_of>},
          {"vmax2", decode_video<greatest_of>},
          {"vmax4", decode_video<greatest_of>}};
}

}  // namespace grade::simulator
