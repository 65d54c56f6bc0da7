// `cvt`. A float goes by way of a double, which holds any of them exactly.

#include <algorithm>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/float_steps.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/instructions/small_floats.hpp"

namespace grade::simulator {

namespace {

using std::int64_t;
using std::uint32_t;
using std::uint64_t;

uint64_t greatest_of(ptx::Type type) {
  return low_bits(type.bits - (type.is_signed() ? 1 : 0));
}

int64_t least_of(ptx::Type type) {
  return type.is_signed() ? static_cast<int64_t>(~greatest_of(type)) : 0;
}

// To the modifiers' type.
template <class Integer>
uint64_t saturate_integer(Modifiers modifiers, Integer value) {
  return std::clamp<__int128_t>(value, least_of(modifiers.type), greatest_of(modifiers.type));
}

// To the modifiers' type. `mode` is 1 where NaN gives the lone top bit instead of 0.
uint64_t truncate(Modifiers modifiers, double value) {
  const ptx::Type type = modifiers.type;
  if (std::isnan(value)) {
    return modifiers.mode == 0
               ? 0
               : (type.is_signed() ? least_of(type) : uint64_t{1} << (type.bits - 1));
  }
  if (value >= static_cast<double>(greatest_of(type))) {
    return greatest_of(type);
  }
  if (value <= static_cast<double>(least_of(type))) {
    return least_of(type);
  }
  return type.is_signed() ? static_cast<int64_t>(value) : static_cast<uint64_t>(value);
}

double round_to_integer(Modifiers modifiers, double value) {
  switch (modifiers.rounding) {
    case Rounding::zero:
      return with_card_nan(std::trunc(value), value);
    case Rounding::down:
      return with_card_nan(std::floor(value), value);
    case Rounding::up:
      return with_card_nan(std::ceil(value), value);
    default:
      return with_card_nan(std::rint(value), value);
  }
}

template <class To, class From>
To convert(From value) {
  return static_cast<To>(value);
}

float to_single_or_card_nan(double value) {
  return with_card_nan(static_cast<float>(value));
}

template <class Integer>
double integer_to_odd_double(Integer value) {
  const uint32_t low = value;
  return add_to_odd(static_cast<double>(value - low), low);
}

// In a whole word at least.
Value read_integer(Decoder& decoder, std::size_t index, ptx::Type type) {
  return unpack(decoder.code, decoder.source(index, type), type, 0);
}

Value saturated(Emitter& code, ptx::Type to, ptx::Type from, const Value& value) {
  const Routine routine = from.is_signed() ? lanewise<saturate_integer<int64_t>>()
                                           : lanewise<saturate_integer<uint64_t>>();
  return code.compute(routine, {to}, {widen(code, value, from)});
}

Value integer_to_integer(Decoder& decoder, ptx::Type to, ptx::Type from) {
  Value value = read_integer(decoder, 1, from);
  if (decoder.take("sat")) {
    value = saturated(decoder.code, to, from, value);
  } else if (to.bits == 64) {
    value = widen(decoder.code, value, from);
  }
  return unpack(decoder.code, value, to, 0);
}

Value integer_to_float(Decoder& decoder, ptx::Type to, ptx::Type from) {
  const FloatForm form = take_float_form(decoder);
  Value value = read_integer(decoder, 1, from);
  Routine routine = from.is_signed() ? lanewise<integer_to_odd_double<int64_t>>()
                                     : lanewise<integer_to_odd_double<uint64_t>>();
  if (is_small(to)) {
    return from_working(decoder.code, to, form,
                        decoder.code.compute(routine, {widen(decoder.code, value, from)}));
  }
  routine = by_float(to, [&]<class Real>(Real) {
    if (from.bits < 32 || (from.bits == 32 && from.is_signed())) {
      return vectorised<convert<Real, std::int32_t>>();
    }
    return from.bits == 32 || from.is_signed() ? lanewise<convert<Real, int64_t>>()
                                               : lanewise<convert<Real, uint64_t>>();
  });
  return from_working(decoder.code, to, form,
                      compute_rounded(decoder.code, routine, form.rounding, {value}));
}

// In a conversion, .ftz concerns only f32.
FloatForm form_for(ptx::Type type, FloatForm form) {
  form.flushes = form.flushes && type == ptx::k_f32;
  return form;
}

Value read_double(Decoder& decoder, std::size_t index, std::size_t element, ptx::Type from,
                  const FloatForm& form) {
  const Value value =
      to_working(decoder.code, from, form_for(from, form), decoder.source(index, from), element);
  return from == ptx::k_f32 ? decoder.code.compute(vectorised<convert<double, float>>(), {value})
                            : value;
}

std::optional<Rounding> take_integer_rounding(Decoder& decoder) {
  const auto position = decoder.take_one_of({"rni", "rzi", "rmi", "rpi"});
  return position ? std::optional(static_cast<Rounding>(*position)) : std::nullopt;
}

Value float_to_integer(Decoder& decoder, ptx::Type to, ptx::Type from) {
  const auto rounding = take_integer_rounding(decoder);
  require(rounding.has_value());
  Value value = read_double(decoder, 1, 0, from, take_float_form(decoder));
  if (rounding != Rounding::zero) {
    value = decoder.code.compute(lanewise<round_to_integer>(), {.rounding = *rounding}, {value});
  }
  const std::uint8_t mode = from == ptx::k_f64 || to.bits == 64 ? 1 : 0;
  const Value integer =
      decoder.code.compute(lanewise<truncate>(), {.type = to, .mode = mode}, {value});
  return to.bits == 64 ? integer : integer.word(0);
}

Value float_to_float(Decoder& decoder, ptx::Type to, ptx::Type from) {
  Emitter& code = decoder.code;
  const auto integer_rounding = take_integer_rounding(decoder);
  FloatForm form = take_float_form(decoder);
  // On the way to a small format, a card does not flush.
  form.flushes = form.flushes && !is_small(to);
  std::vector<Value> elements;
  for (std::size_t element = 0; element < to.count; ++element) {
    // Two separate sources give the upper element first.
    Value value = from.count == to.count ? read_double(decoder, 1, element, from, form)
                                         : read_double(decoder, to.count - element, 0, from, form);
    if (integer_rounding) {
      value = code.compute(lanewise<round_to_integer>(), {.rounding = *integer_rounding}, {value});
    }
    if (to == ptx::k_f32) {
      const Routine routine = from == ptx::k_f64 ? vectorised<convert<float, double>>()
                                                 : vectorised<to_single_or_card_nan>();
      value = compute_rounded(code, routine, form.rounding, {value});
    }
    elements.push_back(from_working(code, to, form_for(to, form), value));
  }
  return pack(code, elements, to.element());
}

void decode_pack(Decoder& decoder) {
  const ptx::Type to = decoder.take_type();
  const ptx::Type from = decoder.take_type();
  require(decoder.take("sat") && to.bits <= 16);
  std::vector<Value> elements;
  for (const std::size_t index : {2, 1}) {
    elements.push_back(saturated(decoder.code, to, from, decoder.source(index, from)));
  }
  if (to.bits == 8) {
    elements.push_back(decoder.source(3, decoder.take_type()));
  }
  decoder.set(pack(decoder.code, elements, to));
}

void decode_convert(Decoder& decoder) {
  if (decoder.take("pack")) {
    decode_pack(decoder);
    return;
  }
  const ptx::Type to = decoder.take_type();
  const ptx::Type from = decoder.take_type();
  require(to.bits >= 8 && to.bits <= 64 && from.bits >= 8 && from.bits <= 64);
  if (from.is_float()) {
    decoder.set((to.is_float() ? float_to_float : float_to_integer)(decoder, to, from), to);
  } else {
    decoder.set((to.is_float() ? integer_to_float : integer_to_integer)(decoder, to, from), to);
  }
}

}  // namespace

InstructionTable conversion_instructions() {
  return {{"cvt", decode_convert}};
}

}  // namespace grade::simulator
