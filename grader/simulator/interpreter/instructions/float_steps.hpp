#pragma once

// What floating-point instructions do before and after their arithmetic.

#include <cmath>

#include "grader/simulator/interpreter/decode/decoder.hpp"
#include "grader/simulator/interpreter/decode/lanewise.hpp"

namespace grade::simulator {

// Hosts differ in the NaNs that they make, so each result is given a card's: one fixed NaN in
// single precision, and in double precision that of the first operand which is one.
template <class... Operands>
float with_card_nan(float result, Operands... /*operands*/) {
  return std::isnan(result) ? std::bit_cast<float>(0x7fff'ffffU) : result;
}

inline double with_card_nan(double result, double first = 0, double second = 0, double third = 0) {
  constexpr std::uint64_t k_quiet = std::uint64_t{1} << 51;
  std::uint64_t nan = 0xfff8'0000'0000'0000;
  nan = std::isnan(third) ? to_bits(third) : nan;
  nan = std::isnan(second) ? to_bits(second) : nan;
  nan = std::isnan(first) ? to_bits(first) : nan;
  return std::isnan(result) ? std::bit_cast<double>(nan | k_quiet) : result;
}

template <class Real>
Real flush(Real value) {
  return std::fabs(value) < std::numeric_limits<Real>::min() ? std::copysign(Real{0}, value)
                                                             : value;
}

// The modifiers that most floating-point instructions may have.
struct FloatForm {
  Rounding rounding = Rounding::nearest;
  bool flushes = false;
  bool saturates = false;
  bool rectifies = false;
  bool stays_finite = false;
};

FloatForm take_float_form(Decoder& decoder);

// f16, bf16 and the like.
constexpr bool is_small(ptx::Type type) {
  return type.is_float() && type != ptx::k_f32 && type != ptx::k_f64;
}

// The type that arithmetic on a type's elements is done in: its own, or f64 for a small one.
constexpr ptx::Type working_type(ptx::Type type) {
  return is_small(type) ? ptx::k_f64 : type;
}

// Element `index` of an operand, in its working type.
Value to_working(Emitter& code, ptx::Type type, const FloatForm& form, const Value& value,
                 std::size_t index);
// One element of the result, from its working type.
Value from_working(Emitter& code, ptx::Type type, const FloatForm& form, Value value);

// Runs a routine in one of the host's rounding modes. IEEE 754 fixes the results.
Value compute_rounded(Emitter& code, Routine routine, Rounding rounding,
                      std::initializer_list<Value> sources);

}  // namespace grade::simulator
