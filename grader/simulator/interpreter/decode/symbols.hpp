#pragma once

#include "grader/simulator/interpreter/decode/emitter.hpp"
#include "grader/simulator/interpreter/decode/linker.hpp"
#include "grader/simulator/ptx/body.hpp"

namespace grade::simulator {

// What the names in one function stand for.
class Symbols {
 public:
  // Of a variable or a function.
  struct Address {
    Space space = Space::global;
    // The address is this, plus the base where the launch or the call decides it.
    std::uint64_t offset = 0;
    std::optional<Value> base;
  };

  Symbols(Linker& linker, const ptx::Function& source, const ptx::Body& body, Function& function,
          Emitter& code);

  // Names are looked up from this scope outwards.
  void enter(std::uint32_t scope) {
    m_scope = scope;
  }

  [[nodiscard]] bool is_kernel() const {
    return m_source.is_kernel;
  }

  // A register's elements: one, unless it is a whole vector. None if it is no register.
  std::vector<Value> find_registers(const ptx::Term& term);
  std::optional<Address> find_address(std::string_view name);
  [[nodiscard]] std::optional<std::uint32_t> find_function(std::string_view name) const;
  // Null unless the function declares it.
  [[nodiscard]] const ptx::Variable* find_variable(std::string_view name) const;
  // Local memory for a variable of the function. A register gets some too, to pass through a call.
  VariableLayout::Entry local_storage(const ptx::Variable& variable);
  // The local address at which the call's variables start.
  Value frame_address();
  // Holds the carry flag.
  Operand carry();

  [[nodiscard]] std::uint32_t block_of_label(std::uint32_t label) const {
    return m_label_blocks[label];
  }

  // These two throw Unsupported for any other name.
  [[nodiscard]] std::uint32_t block_named(std::string_view label) const;
  [[nodiscard]] const std::vector<std::string_view>& branch_table(std::string_view name) const;

 private:
  [[nodiscard]] std::uint32_t index_of(std::string_view name, ptx::Symbol::Role role) const;
  Address shared_address(const ptx::Variable& variable);

  Linker& m_linker;
  const ptx::Function& m_source;
  const ptx::Body& m_body;
  Function& m_function;
  Emitter& m_code;
  std::uint32_t m_scope = 0;
  // By variable, member of its family and element of its vector.
  std::map<std::array<std::uint32_t, 3>, Value> m_registers;
  std::map<const ptx::Variable*, VariableLayout::Entry> m_locals;
  std::vector<std::uint32_t> m_label_blocks;
  Operand m_carry;
};

}  // namespace grade::simulator
