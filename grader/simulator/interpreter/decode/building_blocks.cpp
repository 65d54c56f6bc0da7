#include "grader/simulator/interpreter/decode/building_blocks.hpp"

#include <functional>

#include "grader/simulator/interpreter/decode/lanewise.hpp"

namespace grade::simulator {

namespace {

using std::uint32_t;

template <class Operator, class Bits>
Bits operate(Bits left, Bits right) {
  return Operator()(left, right);
}

template <class Operator>
void operate_on_predicates(const Instruction& instruction, WarpState& warp) {
  const Lanes result =
      Operator()(*warp.words(instruction.operands[1]), *warp.words(instruction.operands[2]));
  write_predicate(warp.words(instruction.operands[0]), result, warp.lanes);
}

template <class Operator>
Routine logic_routine(ptx::Type type) {
  if (type == ptx::k_predicate) {
    return {operate_on_predicates<Operator>,
            costs::k_vectorised,
            k_predicate_shape,
            {k_predicate_shape, k_predicate_shape}};
  }
  return by_width(type, []<class Bits>(Bits) { return vectorised<operate<Operator, Bits>>(); });
}

template <class Bits>
Bits choose(bool condition, Bits chosen, Bits other) {
  return condition ? chosen : other;
}

template <class Number>
bool is_related(Number left, Number right, uint32_t relation) {
  uint32_t outcome =
      (left < right ? k_less : 0) | (left == right ? k_equal : 0) | (left > right ? k_greater : 0);
  if constexpr (std::is_floating_point_v<Number>) {
    outcome = outcome == 0 ? k_unordered : outcome;
  }
  return (outcome & relation) != 0;
}

uint32_t sign_word(std::int32_t word) {
  return word >> 31;
}

// `mode` is the field's position.
template <class Word>
Word extract_field(Modifiers modifiers, Word word) {
  const unsigned spare = 32 - modifiers.type.bits;
  return static_cast<Word>(static_cast<uint32_t>(word) << (spare - modifiers.mode)) >> spare;
}

// Keeps the bits below `mode`, and puts the field above them.
uint32_t append_field(Modifiers modifiers, uint32_t word, uint32_t field) {
  return (word & ((1U << modifiers.mode) - 1)) | field << modifiers.mode;
}

}  // namespace

Value add(Emitter& code, ptx::Type type, const Value& left, const Value& right) {
  return code.compute(
      by_width(type, []<class Bits>(Bits) { return vectorised<operate<std::plus<>, Bits>>(); }),
      {left, right});
}

Value negate(Emitter& code, const Value& predicate) {
  return combine(code, Logic::difference, ptx::k_predicate, predicate, code.constant(k_all_lanes));
}

Value select(Emitter& code, ptx::Type type, const Value& condition, const Value& chosen,
             const Value& other) {
  return code.compute(by_width(type, []<class Bits>(Bits) { return vectorised<choose<Bits>>(); }),
                      {condition, chosen, other});
}

Value combine(Emitter& code, Logic logic, ptx::Type type, const Value& left, const Value& right) {
  constexpr std::array k_routines{logic_routine<std::bit_and<>>, logic_routine<std::bit_or<>>,
                                  logic_routine<std::bit_xor<>>};
  return code.compute(k_routines.at(static_cast<std::size_t>(logic))(type), {left, right});
}

Value compare(Emitter& code, ptx::Type type, uint32_t relation, const Value& left,
              const Value& right) {
  const auto pick = []<class Number>(Number) {
    return vectorised<is_related<Number>>();
  };
  return code.compute(type.is_float() ? by_float(type, pick) : by_integer(type, pick),
                      {left, right, code.constant(relation)});
}

Value widen(Emitter& code, const Value& value, ptx::Type type) {
  if (value.count != 1 || !type.is_signed()) {
    return value;
  }
  return Value::of({value.words[0], code.compute(vectorised<sign_word>(), {value}).words[0]});
}

Value unpack(Emitter& code, const Value& packed, ptx::Type element, std::size_t index) {
  const std::size_t position = index * element.bytes() * 8;
  require(element.bits >= 8 && position / 32 + element.words() <= Value::k_most_words);
  if (element.bytes() >= sizeof(uint32_t)) {
    Value value;
    while (value.count < element.words()) {
      value.append(packed.words[position / 32 + value.count]);
    }
    return value;
  }
  const Modifiers field{{element.kind, static_cast<std::uint8_t>(element.bytes() * 8)},
                        {},
                        static_cast<std::uint8_t>(position % 32)};
  const Routine routine = element.is_signed() ? vectorised<extract_field<std::int32_t>>()
                                              : vectorised<extract_field<uint32_t>>();
  return code.compute(routine, field, {packed.word(position / 32)});
}

Value pack(Emitter& code, const std::vector<Value>& elements, ptx::Type element) {
  Value packed;
  std::size_t position = 0;
  for (const Value& value : elements) {
    if (position % 32 == 0) {
      for (std::size_t word = 0; word < element.words(); ++word) {
        packed.append(value.words[word]);
      }
    } else {
      Operand& last = packed.words[packed.count - 1];
      last = code.compute(vectorised<append_field>(),
                          {.mode = static_cast<std::uint8_t>(position % 32)},
                          {Value::of({last}), value})
                 .words[0];
    }
    position += std::size_t{element.bytes()} * 8;
  }
  return packed;
}

}  // namespace grade::simulator
