// Floating-point arithmetic. An approximate instruction gives the rounded exact result, which lies
// within the error that PTX allows it.

#include <algorithm>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/float_steps.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/instructions/small_floats.hpp"

namespace grade::simulator {

namespace {

template <class Real>
Real sum(Real left, Real right) {
  return with_card_nan(left + right, left, right);
}

template <class Real>
Real difference(Real left, Real right) {
  return with_card_nan(left - right, left, right);
}

template <class Real>
Real product(Real left, Real right) {
  return with_card_nan(left * right, left, right);
}

template <class Real>
Real fused(Real left, Real right, Real addend) {
  return with_card_nan(std::fma(left, right, addend), left, right, addend);
}

// The product of two small floats is exact in a double.
double fused_small(double left, double right, double addend) {
  return add_to_odd(left * right, addend);
}

template <class Real>
Real quotient(Real left, Real right) {
  return with_card_nan(left / right, left, right);
}

// It multiplies by a reciprocal that is flushed to zero.
float fast_quotient(float left, float right) {
  constexpr float k_largest_divisor = 0x1p126F;
  return std::fabs(right) > k_largest_divisor ? product(left, std::copysign(0.0F, right))
                                              : quotient(left, right);
}

template <class Real>
Real reciprocal(Real value) {
  return quotient(Real{1}, value);
}

template <class Real>
Real square_root(Real value) {
  return with_card_nan(std::sqrt(value), value);
}

template <class Real>
Real negative(Real value) {
  return with_card_nan(-value, value);
}

template <class Real>
Real magnitude(Real value) {
  return with_card_nan(std::fabs(value), value);
}

template <class Real>
Real with_sign(Real sign, Real value) {
  return std::copysign(value, sign);
}

// The bits of `mode`.
constexpr std::uint8_t k_is_maximum = 1;
constexpr std::uint8_t k_keeps_nan = 2;
constexpr std::uint8_t k_combines_signs = 4;

template <class Real>
Real extreme(Modifiers modifiers, Real left, Real right) {
  const bool combines_signs = (modifiers.mode & k_combines_signs) != 0;
  const Real sign = std::signbit(left) == std::signbit(right) ? 1 : -1;
  if (combines_signs) {
    left = std::fabs(left);
    right = std::fabs(right);
  }
  const bool is_less = left == right ? std::signbit(left) : left < right;
  Real result = is_less == ((modifiers.mode & k_is_maximum) != 0) ? right : left;
  if (std::isunordered(left, right)) {
    result = std::isnan(left) == ((modifiers.mode & k_keeps_nan) != 0) ? left : right;
  }
  return with_card_nan(combines_signs ? std::copysign(result, sign) : result, left, right);
}

// The host's library works in double precision, so its last bit all but never reaches the result.
template <double (*Exact)(double), class Real>
Real approximate(Real value) {
  return with_card_nan(static_cast<Real>(Exact(value)), value);
}

double reciprocal_root(double value) {
  return 1 / std::sqrt(value);
}

// The .approx.ftz.f64 forms read and write only the upper word.
template <double (*Exact)(double)>
double approximate_upper_word(double value) {
  constexpr std::uint64_t k_upper = ~low_bits(32);
  const double result = Exact(from_bits<double>(to_bits(value) & k_upper));
  return from_bits<double>((std::isnan(result) ? low_bits(63) : to_bits(result)) & k_upper);
}

// Applies `compute` to each element of the operands, in their working type.
template <class Compute>
void decode_elements(Decoder& decoder, std::size_t arity, const Compute& compute) {
  const ptx::Type type = decoder.take_type();
  const FloatForm form = take_float_form(decoder);
  require(decoder.operand_count() == arity + 1);
  std::vector<Value> results;
  for (std::size_t index = 0; index < type.count; ++index) {
    std::array<Value, 3> values;
    for (std::size_t source = 0; source < arity; ++source) {
      values.at(source) =
          to_working(decoder.code, type, form, decoder.source(source + 1, type), index);
    }
    results.push_back(from_working(decoder.code, type, form, compute(type, form, values)));
  }
  decoder.set(pack(decoder.code, results, type.element()));
}

float flush_if_tiny(float value, float doubled) {
  return std::fabs(doubled) < 2 * std::numeric_limits<float>::min() ? std::copysign(0.0F, value)
                                                                    : value;
}

// A card also flushes a product or a quotient that is normal only because it lost a digit on the
// way. Twice the result keeps that digit.
Value flush_early(Emitter& code, const Routine& routine, Rounding rounding,
                  const std::array<Value, 3>& values, const Value& result) {
  const auto twice = [&](const Value& value) {
    return code.compute(vectorised<sum<float>>(), {value, value});
  };
  const Value doubled =
      compute_rounded(code, routine, rounding, {twice(values[0]), values[1], twice(values[2])});
  return code.compute(vectorised<flush_if_tiny>(), {result, doubled});
}

void decode_rounded(Decoder& decoder, const Routine& routine) {
  const auto arity =
      std::ranges::count_if(routine.parameters, [](Shape shape) { return shape.operands != 0; });
  decode_elements(decoder, arity,
                  [&](ptx::Type type, const FloatForm& form, const std::array<Value, 3>& values) {
                    require(!is_small(type) || form.rounding == Rounding::nearest);
                    const Value result = compute_rounded(decoder.code, routine, form.rounding,
                                                         {values[0], values[1], values[2]});
                    const bool scales =
                        arity == 3 || decoder.opcode() == "mul" || decoder.opcode() == "div";
                    return scales && form.flushes && type == ptx::k_f32
                               ? flush_early(decoder.code, routine, form.rounding, values, result)
                               : result;
                  });
}

bool works_in_double(const Decoder& decoder) {
  return working_type(decoder.peek_type()) == ptx::k_f64;
}

template <auto Single, auto Double>
void decode_arithmetic(Decoder& decoder) {
  decode_rounded(decoder, works_in_double(decoder) ? vectorised<Double>() : vectorised<Single>());
}

void decode_fused(Decoder& decoder) {
  if (is_small(decoder.peek_type())) {
    decode_rounded(decoder, lanewise<fused_small>(costs::k_division));
  } else {
    decode_arithmetic<fused<float>, fused<double>>(decoder);
  }
}

void decode_divide(Decoder& decoder) {
  if (!works_in_double(decoder) && decoder.take("approx")) {
    decode_rounded(decoder, vectorised<fast_quotient>());
  } else {
    decoder.take("full");
    decode_arithmetic<quotient<float>, quotient<double>>(decoder);
  }
}

void decode_reciprocal(Decoder& decoder) {
  if (decoder.take("approx") && works_in_double(decoder)) {
    decode_rounded(decoder, lanewise<approximate_upper_word<reciprocal<double>>>());
  } else {
    decode_arithmetic<reciprocal<float>, reciprocal<double>>(decoder);
  }
}

void decode_square_root(Decoder& decoder) {
  decoder.take("approx");
  decode_arithmetic<square_root<float>, square_root<double>>(decoder);
}

template <double (*Exact)(double)>
void decode_approximate(Decoder& decoder) {
  require(decoder.take("approx"));
  decode_rounded(decoder, works_in_double(decoder)
                              ? lanewise<approximate<Exact, double>>(costs::k_slow_lanewise)
                              : lanewise<approximate<Exact, float>>(costs::k_slow_lanewise));
}

void decode_reciprocal_root(Decoder& decoder) {
  if (works_in_double(decoder) && decoder.has("ftz") && decoder.take("approx")) {
    decode_rounded(decoder, lanewise<approximate_upper_word<reciprocal_root>>(costs::k_division));
  } else {
    decode_approximate<reciprocal_root>(decoder);
  }
}

void decode_extreme(Decoder& decoder) {
  const std::uint8_t mode = (decoder.opcode() == "max" ? k_is_maximum : 0) |
                            (decoder.take("NaN") ? k_keeps_nan : 0) |
                            (decoder.take("xorsign") && decoder.take("abs") ? k_combines_signs : 0);
  const Routine routine =
      works_in_double(decoder) ? lanewise<extreme<double>>() : lanewise<extreme<float>>();
  decode_elements(decoder, 2, [&](ptx::Type, const FloatForm&, const std::array<Value, 3>& values) {
    return decoder.code.compute(routine, {.mode = mode}, {values[0], values[1]});
  });
}

}  // namespace

InstructionTable float_instructions() {
  return {{"add", decode_arithmetic<sum<float>, sum<double>>},
          {"sub", decode_arithmetic<difference<float>, difference<double>>},
          {"mul", decode_arithmetic<product<float>, product<double>>},
          {"neg", decode_arithmetic<negative<float>, negative<double>>},
          {"abs", decode_arithmetic<magnitude<float>, magnitude<double>>},
          {"copysign", decode_arithmetic<with_sign<float>, with_sign<double>>},
          {"fma", decode_fused},
          {"mad", decode_fused},
          {"div", decode_divide},
          {"rcp", decode_reciprocal},
          {"sqrt", decode_square_root},
          {"rsqrt", decode_reciprocal_root},
          {"min", decode_extreme},
          {"max", decode_extreme},
          {"sin", decode_approximate<::sin>},
          {"cos", decode_approximate<::cos>},
          {"tanh", decode_approximate<::tanh>},
          {"lg2", decode_approximate<::log2>},
          {"ex2", decode_approximate<::exp2>}};
}

}  // namespace grade::simulator
