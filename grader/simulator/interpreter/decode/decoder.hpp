#pragma once

#include "grader/simulator/interpreter/decode/symbols.hpp"

namespace grade::simulator {

// One statement, as the function that decodes its opcode sees it. That function takes the
// modifiers that it understands; if any is left, the statement is not supported. Operands are
// counted from 0, the destination included.
class Decoder {
 public:
  Decoder(const ptx::Statement& statement, Symbols& names, Emitter& emitter, Linker& owner,
          Function& target);

  [[nodiscard]] std::string_view opcode() const {
    return m_statement.opcode;
  }

  [[nodiscard]] bool has(std::string_view modifier) const;
  bool take(std::string_view modifier);
  // Its position in the list.
  std::optional<std::size_t> take_one_of(std::initializer_list<std::string_view> modifiers);
  std::size_t expect_one_of(std::initializer_list<std::string_view> modifiers);
  // Drops each that is, or starts with, one of these.
  void ignore(std::initializer_list<std::string_view> prefixes);
  [[nodiscard]] ptx::Type peek_type() const;
  ptx::Type take_type();
  // 4 for .v4, and 1 if there is no such modifier.
  std::size_t take_vector_length();
  std::optional<Rounding> take_rounding();

  [[nodiscard]] bool has_modifiers_left() const {
    return !m_modifiers.empty();
  }

  [[nodiscard]] std::size_t operand_count() const {
    return m_statement.operands.size();
  }

  [[nodiscard]] const ptx::Operand& operand(std::size_t index) const;
  // Of an operand that has only one.
  [[nodiscard]] const ptx::Term& term(std::size_t index) const;
  // Of an operand that must be a constant.
  [[nodiscard]] std::uint64_t literal(std::size_t index) const;

  // `type` only says how to read a constant.
  Value read(const ptx::Term& term, ptx::Type type);
  Value source(std::size_t index, ptx::Type type = ptx::k_b32);
  // The elements of an operand that may be a vector.
  std::vector<Value> sources(std::size_t index, ptx::Type type);
  // A register that is wider than the value gets it extended, by its sign if `type` has one.
  void assign(const Value& target, const Value& value, ptx::Type type);
  void write(const ptx::Term& term, const Value& value, ptx::Type type = ptx::k_b32);
  // These three write the first operand.
  void set(const Value& value, ptx::Type type = ptx::k_b32);
  void set_elements(const std::vector<Value>& values, ptx::Type type);
  void set_pair(const Value& first, const Value& second);

  // Writes what the routine makes of all other operands.
  void apply(const Routine& routine, ptx::Type type, const Modifiers& modifiers = {});

  Symbols& symbols;
  Emitter& code;
  Linker& linker;
  Function& function;

 private:
  const ptx::Statement& m_statement;
  std::vector<std::string_view> m_modifiers;
};

using Decode = void (*)(Decoder&);
// By opcode.
using InstructionTable = std::unordered_map<std::string_view, Decode>;

}  // namespace grade::simulator
