#pragma once

#include <set>

#include "grader/simulator/ptx/module.hpp"

namespace grade::simulator::ptx {

// A name, a constant, or their sum.
struct Term {
  std::string_view name;
  // "x" in %tid.x
  std::string_view component;
  Literal literal;
  bool is_negated = false;
};

struct Operand {
  // a, [a], {a, b}, (a, b) and a|b
  enum class Form : std::uint8_t { single, address, vector, list, pair };

  Form form = Form::single;
  std::vector<Term> terms;
};

struct Location {
  // In the learner's file, through any inlined calls. 0 if none.
  std::uint32_t line = 0;
  bool is_in_header = false;
};

// An instruction, or else the place of a label.
struct Statement {
  std::optional<std::uint32_t> label;
  std::uint32_t scope = 0;
  Location location;
  std::optional<Term> guard;
  std::string_view opcode;
  // Without their dots.
  std::vector<std::string_view> modifiers;
  std::vector<Operand> operands;
  bool is_readable = true;
};

struct Symbol {
  enum class Role : std::uint8_t { variable, label, branch_table };

  Role role = Role::variable;
  // In Body::variables, among the labels, or in Body::branch_tables.
  std::uint32_t index = 0;
  // Which of a family of registers.
  std::uint32_t member = 0;
};

struct Body {
  struct Scope {
    std::uint32_t parent = 0;
    std::map<std::string_view, Symbol> symbols;
    std::map<std::string_view, Symbol> families;
  };

  // The function's results, then its parameters, then what it declares.
  std::vector<Variable> variables;
  std::vector<Statement> statements;
  std::vector<std::vector<std::string_view>> branch_tables;
  std::uint32_t label_count = 0;
  // The first is the function's own.
  std::vector<Scope> scopes;

  // Looks in that scope and in those around it.
  [[nodiscard]] std::optional<Symbol> find(std::string_view name, std::uint32_t scope) const;
};

// `own_files` are the numbers of the learner's file. Throws PtxError, but not for one instruction.
Body read_body(const Function& function, const std::set<std::uint32_t>& own_files);

}  // namespace grade::simulator::ptx
