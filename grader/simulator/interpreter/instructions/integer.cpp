// Integer arithmetic. Where the upper bits of a word cannot reach the lower, 16-bit forms use the
// 32-bit functions.

#include <algorithm>
#include <limits>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/decode/lanewise.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"

namespace grade::simulator {

namespace {

using std::int32_t;
using std::int64_t;
using std::uint32_t;

template <class Integer>
using Unsigned = std::make_unsigned_t<Integer>;

// Twice as wide, or 32 bits.
template <class Integer,
          class Signed =
              std::conditional_t<sizeof(Integer) == 8, __int128_t,
                                 std::conditional_t<sizeof(Integer) == 4, int64_t, int32_t>>,
          class Other =
              std::conditional_t<sizeof(Integer) == 8, __uint128_t,
                                 std::conditional_t<sizeof(Integer) == 4, std::uint64_t, uint32_t>>>
using Doubled = std::conditional_t<std::is_signed_v<Integer>, Signed, Other>;

template <class Bits>
Bits subtract(Bits left, Bits right) {
  return left - right;
}

template <int Sign>
int32_t add_saturating(int32_t left, int32_t right) {
  return std::clamp<int64_t>(left + int64_t{Sign} * right, INT32_MIN, INT32_MAX);
}

template <class Bits>
Bits multiply_add(Bits left, Bits right, Bits addend) {
  return left * right + addend;
}

template <class Integer>
Doubled<Integer> multiply_wide(Integer left, Integer right) {
  return static_cast<Doubled<Integer>>(left) * right;
}

template <class Integer>
Integer multiply_high(Integer left, Integer right) {
  return static_cast<Integer>(multiply_wide(left, right) >> (8 * sizeof(Integer)));
}

// `mode` is how many low bits of the product to drop.
uint32_t multiply_24(Modifiers modifiers, uint32_t left, uint32_t right) {
  const auto narrow = [&](uint32_t word) -> int64_t {
    return modifiers.type.is_signed() ? int64_t{static_cast<int32_t>(word << 8) >> 8}
                                      : int64_t{word & 0xff'ffff};
  };
  return (narrow(left) * narrow(right)) >> modifiers.mode;
}

// PTX leaves division by zero open. A card gives all ones.
template <class Integer>
Integer divide(Integer left, Integer right) {
  if (right == 0) {
    return static_cast<Integer>(-1);
  }
  if (std::is_signed_v<Integer> && right == static_cast<Integer>(-1)) {
    return static_cast<Integer>(0 - static_cast<Unsigned<Integer>>(left));
  }
  return left / right;
}

template <class Integer>
Integer remainder(Integer left, Integer right) {
  if (right == 0) {
    return static_cast<Integer>(-1);
  }
  return std::is_signed_v<Integer> && right == static_cast<Integer>(-1) ? 0 : left % right;
}

template <class Integer>
Integer add_distance(Integer left, Integer right, Integer addend) {
  using Bits = Unsigned<Integer>;
  return static_cast<Bits>(std::max(left, right)) - static_cast<Bits>(std::min(left, right)) +
         static_cast<Bits>(addend);
}

template <class Integer, bool IsMaximum>
Integer extreme(Integer left, Integer right) {
  return (left < right) == IsMaximum ? right : left;
}

template <class Bits>
uint32_t carry_of(Bits left, Bits right, uint32_t carry) {
  return (static_cast<Doubled<Bits>>(left) + right + carry) >> (8 * sizeof(Bits));
}

// A card subtracts by adding the complement, so the flag means "no borrow".
Value add_with_carry(Decoder& decoder, ptx::Type type, const Value& left, Value right,
                     bool is_subtraction) {
  Emitter& code = decoder.code;
  const bool takes_carry = decoder.opcode().ends_with('c');
  const Value carry =
      takes_carry ? Value::of({decoder.symbols.carry()}) : code.constant(is_subtraction ? 1 : 0);
  if (is_subtraction) {
    right = combine(code, Logic::difference, type, right, code.constant(low_bits(64), 2));
  }
  const Value sum = add(code, type, add(code, type, left, right), carry);
  if (decoder.take("cc")) {
    const Routine routine =
        by_width(type, []<class Bits>(Bits) { return lanewise<carry_of<Bits>>(); });
    code.move(decoder.symbols.carry(), code.compute(routine, {left, right, carry}).words[0]);
  }
  return sum;
}

Value add_or_subtract(Decoder& decoder, ptx::Type type, const Value& left, const Value& right) {
  const bool is_subtraction = decoder.opcode().starts_with("sub");
  if (decoder.opcode().ends_with('c') || decoder.has("cc")) {
    return add_with_carry(decoder, type, left, right, is_subtraction);
  }
  if (decoder.take("sat")) {
    return decoder.code.compute(
        is_subtraction ? lanewise<add_saturating<-1>>() : lanewise<add_saturating<1>>(),
        {left, right});
  }
  if (is_subtraction) {
    return decoder.code.compute(
        by_width(type, []<class Bits>(Bits) { return vectorised<subtract<Bits>>(); }),
        {left, right});
  }
  return add(decoder.code, type, left, right);
}

// For the types that pack two 16-bit numbers too.
template <class Compute>
void decode_by_element(Decoder& decoder, const Compute& compute) {
  const ptx::Type type = decoder.take_type();
  const Value left = decoder.source(1, type);
  const Value right = decoder.source(2, type);
  if (type.count == 1) {
    decoder.set(compute(type, left, right));
    return;
  }
  const ptx::Type half = type.element();
  const auto result = [&](std::size_t index) {
    return compute(half, unpack(decoder.code, left, half, index),
                   unpack(decoder.code, right, half, index));
  };
  decoder.set(pack(decoder.code, {result(0), result(1)}, half));
}

void decode_add(Decoder& decoder) {
  decode_by_element(decoder, [&](ptx::Type type, const Value& left, const Value& right) {
    return add_or_subtract(decoder, type, left, right);
  });
}

template <bool IsMaximum>
void decode_extreme(Decoder& decoder) {
  const bool is_rectified = decoder.take("relu");
  decode_by_element(decoder, [&](ptx::Type type, const Value& left, const Value& right) {
    const Value result = decoder.code.compute(
        by_integer(
            type, []<class Integer>(Integer) { return vectorised<extreme<Integer, IsMaximum>>(); }),
        {left, right});
    return is_rectified
               ? decoder.code.compute(vectorised<extreme<int32_t, true>>(), {result, Value()})
               : result;
  });
}

Routine wide_multiplication(ptx::Type type) {
  return by_integer(type, []<class Integer>(Integer) -> Routine {
    if constexpr (sizeof(Integer) < 8) {
      return vectorised<multiply_wide<Integer>>();
    }
    throw Unsupported();
  });
}

void decode_multiply(Decoder& decoder) {
  ptx::Type type = decoder.take_type();
  Emitter& code = decoder.code;
  const bool has_addend = decoder.opcode().starts_with("mad");
  const Value left = decoder.source(1, type);
  const Value right = decoder.source(2, type);
  Value product;
  if (decoder.opcode().ends_with("24")) {
    const std::uint8_t dropped = decoder.expect_one_of({"lo", "hi"}) * 16;
    product = code.compute(lanewise<multiply_24>(), {.type = type, .mode = dropped}, {left, right});
  } else if (decoder.take("wide")) {
    product = code.compute(wide_multiplication(type), {left, right});
    type.bits *= 2;
  } else if (decoder.expect_one_of({"lo", "hi"}) == 1) {
    product = code.compute(
        by_integer(type, []<class Integer>(Integer) { return lanewise<multiply_high<Integer>>(); }),
        {left, right});
  } else {
    const Routine routine =
        by_width(type, []<class Bits>(Bits) { return vectorised<multiply_add<Bits>>(); });
    if (decoder.opcode() == "mad" && !decoder.has("cc")) {
      decoder.set(code.compute(routine, {left, right, decoder.source(3, type)}));
      return;
    }
    product = code.compute(routine, {left, right, Value()});
  }
  decoder.set(has_addend ? add_or_subtract(decoder, type, product, decoder.source(3, type))
                         : product);
}

void decode_division(Decoder& decoder) {
  const ptx::Type type = decoder.take_type();
  const bool is_remainder = decoder.opcode() == "rem";
  decoder.apply(by_integer(type,
                           [&]<class Integer>(Integer) {
                             return is_remainder ? lanewise<remainder<Integer>>(costs::k_division)
                                                 : lanewise<divide<Integer>>(costs::k_division);
                           }),
                type);
}

Routine distance_routine(ptx::Type type) {
  return by_integer(type, []<class Integer>(Integer) { return lanewise<add_distance<Integer>>(); });
}

void decode_sum_of_distance(Decoder& decoder) {
  const ptx::Type type = decoder.take_type();
  decoder.apply(distance_routine(type), type);
}

void decode_absolute(Decoder& decoder) {
  const ptx::Type type = decoder.take_type();
  decoder.set(
      decoder.code.compute(distance_routine(type), {decoder.source(1, type), Value(), Value()}));
}

void decode_negate(Decoder& decoder) {
  const ptx::Type type = decoder.take_type();
  const Routine routine =
      by_width(type, []<class Bits>(Bits) { return vectorised<subtract<Bits>>(); });
  decoder.set(decoder.code.compute(routine, {Value(), decoder.source(1, type)}));
}

}  // namespace

InstructionTable integer_instructions() {
  return {{"add", decode_add},          {"addc", decode_add},      {"sub", decode_add},
          {"subc", decode_add},         {"mul", decode_multiply},  {"mul24", decode_multiply},
          {"mad", decode_multiply},     {"madc", decode_multiply}, {"mad24", decode_multiply},
          {"div", decode_division},     {"rem", decode_division},  {"sad", decode_sum_of_distance},
          {"abs", decode_absolute},     {"neg", decode_negate},    {"min", decode_extreme<false>},
          {"max", decode_extreme<true>}};
}

}  // namespace grade::simulator
