#include "grader/simulator/interpreter/instructions/float_steps.hpp"

#include <cfenv>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/small_floats.hpp"

namespace grade::simulator {

namespace {

// NaN becomes 0.
template <class Real>
Real saturate(Real value) {
  return value > 0 ? std::min(value, Real{1}) : 0;
}

// NaN stays.
double rectify(double value) {
  return value <= 0 ? 0 : value;
}

// The call through a pointer keeps the compiler from moving arithmetic past the change of mode.
void run_rounded(const Instruction& instruction, WarpState& warp) {
  constexpr std::array k_modes{FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
  std::fesetround(k_modes[static_cast<std::size_t>(instruction.modifiers.rounding)]);
  instruction.wrapped(instruction, warp);
  std::fesetround(FE_TONEAREST);
}

Value flushed(Emitter& code, ptx::Type type, const FloatForm& form, const Value& value) {
  if (!form.flushes) {
    return value;
  }
  return code.compute(by_float(type, []<class Real>(Real) { return vectorised<flush<Real>>(); }),
                      {value});
}

Modifiers small_format(ptx::Type type, const FloatForm& form) {
  const std::uint8_t mode =
      (form.flushes ? k_flushes : 0) | (form.stays_finite ? k_stays_finite : 0);
  return {type.element(), form.rounding, mode};
}

}  // namespace

FloatForm take_float_form(Decoder& decoder) {
  return {decoder.take_rounding().value_or(Rounding::nearest), decoder.take("ftz"),
          decoder.take("sat"), decoder.take("relu"), decoder.take("satfinite")};
}

Value to_working(Emitter& code, ptx::Type type, const FloatForm& form, const Value& value,
                 std::size_t index) {
  if (!is_small(type)) {
    return flushed(code, type, form, value);
  }
  return code.compute(lanewise<small_to_double>(costs::k_division), small_format(type, form),
                      {index == 0 ? value : unpack(code, value, type.element(), index)});
}

Value from_working(Emitter& code, ptx::Type type, const FloatForm& form, Value value) {
  if (form.saturates) {
    value = code.compute(
        by_float(working_type(type), []<class Real>(Real) { return vectorised<saturate<Real>>(); }),
        {value});
  }
  if (!is_small(type)) {
    require(!form.rectifies && !form.stays_finite);
    return flushed(code, type, form, value);
  }
  if (form.rectifies) {
    value = code.compute(lanewise<rectify>(), {value});
  }
  return code.compute(lanewise<double_to_small>(costs::k_division), small_format(type, form),
                      {value});
}

Value compute_rounded(Emitter& code, Routine routine, Rounding rounding,
                      std::initializer_list<Value> sources) {
  require(rounding != Rounding::away);
  if (rounding != Rounding::nearest) {
    routine.wrapped = routine.run;
    routine.run = run_rounded;
    routine.cost.per_warp += costs::k_rounding_change.per_warp;
  }
  return code.compute(routine, {.rounding = rounding}, sources);
}

}  // namespace grade::simulator
