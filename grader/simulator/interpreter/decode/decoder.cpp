#include "grader/simulator/interpreter/decode/decoder.hpp"

#include <algorithm>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/special_registers.hpp"

namespace grade::simulator {

namespace {

bool is_type(std::string_view modifier) {
  return ptx::find_type(modifier).has_value();
}

}  // namespace

Decoder::Decoder(const ptx::Statement& statement, Symbols& names, Emitter& emitter, Linker& owner,
                 Function& target)
    : symbols(names),
      code(emitter),
      linker(owner),
      function(target),
      m_statement(statement),
      m_modifiers(statement.modifiers) {}

bool Decoder::has(std::string_view modifier) const {
  return std::ranges::find(m_modifiers, modifier) != m_modifiers.end();
}

bool Decoder::take(std::string_view modifier) {
  return std::erase(m_modifiers, modifier) != 0;
}

std::optional<std::size_t> Decoder::take_one_of(std::initializer_list<std::string_view> modifiers) {
  const auto found = std::ranges::find_first_of(m_modifiers, modifiers);
  if (found == m_modifiers.end()) {
    return std::nullopt;
  }
  const std::size_t position = std::ranges::find(modifiers, *found) - modifiers.begin();
  m_modifiers.erase(found);
  return position;
}

std::size_t Decoder::expect_one_of(std::initializer_list<std::string_view> modifiers) {
  const auto position = take_one_of(modifiers);
  require(position.has_value());
  return *position;
}

void Decoder::ignore(std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    std::erase_if(m_modifiers,
                  [&](std::string_view modifier) { return modifier.starts_with(prefix); });
  }
}

ptx::Type Decoder::peek_type() const {
  const auto found = std::ranges::find_if(m_modifiers, is_type);
  require(found != m_modifiers.end());
  return ptx::find_type(*found).value();
}

ptx::Type Decoder::take_type() {
  const ptx::Type type = peek_type();
  m_modifiers.erase(std::ranges::find_if(m_modifiers, is_type));
  return type;
}

std::size_t Decoder::take_vector_length() {
  const auto position = take_one_of({"v2", "v4", "v8"});
  return position ? std::size_t{2} << *position : 1;
}

std::optional<Rounding> Decoder::take_rounding() {
  const auto position = take_one_of({"rn", "rz", "rm", "rp", "rna"});
  return position ? std::optional(static_cast<Rounding>(*position)) : std::nullopt;
}

const ptx::Operand& Decoder::operand(std::size_t index) const {
  require(index < operand_count());
  return m_statement.operands[index];
}

const ptx::Term& Decoder::term(std::size_t index) const {
  require(operand(index).terms.size() == 1);
  return operand(index).terms.front();
}

std::uint64_t Decoder::literal(std::size_t index) const {
  require(term(index).name.empty());
  return term(index).literal.bits;
}

Value Decoder::read(const ptx::Term& term, ptx::Type type) {
  if (term.name.empty()) {
    const bool is_true = (term.literal.bits != 0) != term.is_negated;
    return type == ptx::k_predicate ? code.constant(is_true ? k_all_lanes : 0)
                                    : code.constant(term.literal.as(type), type.words());
  }
  Value value;
  std::uint64_t offset = term.literal.bits;
  if (const auto registers = symbols.find_registers(term); !registers.empty()) {
    require(registers.size() == 1);
    value = registers.front();
  } else if (const auto address = symbols.find_address(term.name)) {
    offset += address->offset;
    if (!address->base) {
      return code.constant(offset, 2);
    }
    value = *address->base;
  } else {
    value = read_special_register(*this, term);
  }
  if (offset != 0) {
    value = add(code, value.count == 1 ? ptx::k_b32 : ptx::k_b64, value, code.constant(offset, 2));
  }
  return term.is_negated ? negate(code, value) : value;
}

Value Decoder::source(std::size_t index, ptx::Type type) {
  return read(term(index), type);
}

std::vector<Value> Decoder::sources(std::size_t index, ptx::Type type) {
  std::vector<Value> values;
  for (const ptx::Term& each : operand(index).terms) {
    if (auto registers = symbols.find_registers(each); registers.size() > 1) {
      return registers;
    }
    values.push_back(each.name == "_" ? Value() : read(each, type));
  }
  return values;
}

void Decoder::write(const ptx::Term& term, const Value& value, ptx::Type type) {
  if (term.name != "_") {
    const auto registers = symbols.find_registers(term);
    require(registers.size() == 1);
    assign(registers.front(), value, type);
  }
}

void Decoder::set(const Value& value, ptx::Type type) {
  write(term(0), value, type);
}

void Decoder::set_elements(const std::vector<Value>& values, ptx::Type type) {
  const std::vector<ptx::Term>& terms = operand(0).terms;
  const bool is_listed = terms.size() == values.size();
  const std::vector<Value> registers =
      is_listed ? std::vector<Value>() : symbols.find_registers(term(0));
  require(is_listed || registers.size() == values.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (is_listed) {
      write(terms[index], values[index], type);
    } else {
      assign(registers[index], values[index], type);
    }
  }
}

void Decoder::set_pair(const Value& first, const Value& second) {
  if (operand(0).terms.size() == 2) {
    set_elements({first, second}, ptx::k_b32);
  } else {
    set(first);
  }
}

void Decoder::apply(const Routine& routine, ptx::Type type, const Modifiers& modifiers) {
  const auto argument = [&](std::size_t index) {
    const Shape shape = routine.parameters.at(index - 1);
    require((shape.operands != 0) == (index < operand_count()));
    return shape.operands == 0 ? Value()
                               : source(index, shape.is_predicate ? ptx::k_predicate : type);
  };
  set(code.compute(routine, modifiers,
                   {argument(1), argument(2), argument(3), argument(4), argument(5)}));
}

void Decoder::assign(const Value& target, const Value& value, ptx::Type type) {
  const Value extended = target.count > value.count ? widen(code, value, type) : value;
  for (std::size_t index = 0; index < target.count; ++index) {
    code.move(target.words[index], extended.words[index]);
  }
}

}  // namespace grade::simulator
