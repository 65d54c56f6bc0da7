// Comparisons, and choices by them.

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/float_steps.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/instructions/small_floats.hpp"

namespace grade::simulator {

namespace {

// Each relation's position in these lists is its set of outcomes.
std::uint32_t take_relation(Decoder& decoder) {
  if (const auto relation = decoder.take_one_of({"", "lo", "", "ls", "hi", "", "hs"})) {
    return *relation;
  }
  return decoder.expect_one_of({"", "lt", "eq", "le", "gt", "ne", "ge", "num", "nan", "ltu", "equ",
                                "leu", "gtu", "neu", "geu"});
}

// What `set` and `setp` have in common.
class Comparison {
 public:
  explicit Comparison(Decoder& decoder)
      : m_decoder(decoder),
        m_type(decoder.take_type()),
        m_relation(take_relation(decoder)),
        m_logic(decoder.take_one_of({"and", "or", "xor"})),
        m_form{.flushes = decoder.take("ftz")} {}

  [[nodiscard]] std::size_t element_count() const {
    return m_type.count;
  }

  [[nodiscard]] Value of_element(std::size_t index) const {
    const auto operand = [&](std::size_t position) {
      const Value value = m_decoder.source(position, m_type);
      return m_type.is_float() ? to_working(m_decoder.code, m_type, m_form, value, index) : value;
    };
    const Value left = operand(1);
    return compare(m_decoder.code, working_type(m_type), m_relation, left, operand(2));
  }

  // With the last operand, if there is one.
  [[nodiscard]] Value combined(const Value& truth) const {
    return m_logic ? combine(m_decoder.code, static_cast<Logic>(*m_logic), ptx::k_predicate, truth,
                             m_decoder.source(3, ptx::k_predicate))
                   : truth;
  }

 private:
  Decoder& m_decoder;
  ptx::Type m_type;
  std::uint32_t m_relation;
  std::optional<std::size_t> m_logic;
  FloatForm m_form;
};

void decode_set_predicate(Decoder& decoder) {
  const Comparison comparison(decoder);
  const Value truth = comparison.of_element(0);
  const Value first = comparison.combined(truth);
  Value second;
  if (decoder.operand(0).terms.size() == 2) {
    second = comparison.combined(comparison.element_count() == 2 ? comparison.of_element(1)
                                                                 : negate(decoder.code, truth));
  }
  decoder.set_pair(first, second);
}

void decode_set(Decoder& decoder) {
  const ptx::Type result = decoder.take_type();
  const Comparison comparison(decoder);
  std::uint32_t yes = result == ptx::k_f32 ? to_bits(1.0F) : ~0U;
  if (is_small(result)) {
    yes = double_to_small({result}, 1);
  }
  std::vector<Value> elements;
  for (std::size_t index = 0; index < comparison.element_count(); ++index) {
    elements.push_back(select(decoder.code, ptx::k_b32,
                              comparison.combined(comparison.of_element(index)),
                              decoder.code.constant(yes), Value()));
  }
  decoder.set(pack(decoder.code, elements, {.bits = 16}));
}

void choose(Decoder& decoder, ptx::Type type, const Value& condition) {
  const Value chosen = decoder.source(1, type);
  decoder.set(select(decoder.code, type, condition, chosen, decoder.source(2, type)));
}

void decode_select(Decoder& decoder) {
  choose(decoder, decoder.take_type(), decoder.source(3, ptx::k_predicate));
}

void decode_select_by_sign(Decoder& decoder) {
  const ptx::Type type = decoder.take_type();
  const ptx::Type tested = decoder.take_type();
  const Value value = to_working(decoder.code, tested, {.flushes = decoder.take("ftz")},
                                 decoder.source(3, tested), 0);
  choose(decoder, type, compare(decoder.code, tested, k_greater | k_equal, value, Value()));
}

// `mode` is the position of the test's name in decode_test(). Zero counts as normal.
template <class Real>
bool is_of_class(Modifiers modifiers, Real value) {
  const bool is_subnormal = std::fpclassify(value) == FP_SUBNORMAL;
  const std::array answers{std::isfinite(value),
                           std::isinf(value),
                           !std::isnan(value),
                           std::isnan(value),
                           std::isfinite(value) && !is_subnormal,
                           is_subnormal};
  return answers[modifiers.mode];
}

void decode_test(Decoder& decoder) {
  const std::uint8_t test =
      decoder.expect_one_of({"finite", "infinite", "number", "notanumber", "normal", "subnormal"});
  const ptx::Type type = decoder.take_type();
  decoder.apply(by_float(type, []<class Real>(Real) { return lanewise<is_of_class<Real>>(); }),
                type, {.mode = test});
}

}  // namespace

InstructionTable comparison_instructions() {
  return {{"setp", decode_set_predicate},
          {"set", decode_set},
          {"selp", decode_select},
          {"slct", decode_select_by_sign},
          {"testp", decode_test}};
}

}  // namespace grade::simulator
