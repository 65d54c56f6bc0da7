#pragma once

#include <functional>
#include <vector>

#include "grader/simulator/ptx/literal.hpp"

namespace grade::simulator::ptx {

enum class Storage : std::uint8_t { registers, parameter, local, shared, global, constant };

struct Variable {
  std::string_view name;
  Storage storage = Storage::registers;
  Type type;
  // 4 in `.v4 .f32`.
  std::uint32_t vector_length = 1;
  std::uint32_t alignment = 1;
  std::uint64_t bytes = 0;
  // `%r<9>` declares the family %r0 to %r8. 0 for a single variable.
  std::uint32_t family_size = 0;
  bool is_array = false;
  bool is_external = false;
  bool is_managed = false;
  // The text after `=`.
  std::string_view initialiser;
};

// One element of an initialiser: a constant, or a symbol's address plus a constant.
struct InitialValue {
  Literal literal;
  std::string_view symbol;
  // Picks one byte of the address, if it is not 0.
  std::uint64_t mask = 0;
};

// Whether the next token names a state space.
bool is_at_declaration(const Lexer& lexer);
// One variable, as in a list of parameters.
Variable read_variable(Lexer& lexer);
// The variables of a statement, and its semicolon.
std::vector<Variable> read_declaration(Lexer& lexer);
void for_each_initial_value(const Variable& variable,
                            const std::function<void(const InitialValue&)>& visit);

}  // namespace grade::simulator::ptx
