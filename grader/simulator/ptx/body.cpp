#include "grader/simulator/ptx/body.hpp"

#include <array>
#include <charconv>

namespace grade::simulator::ptx {

namespace {

constexpr std::size_t k_deepest_scope = 64;
constexpr std::size_t k_most_statements = std::size_t{1} << 20;
constexpr std::size_t k_most_items = 1024;

Term read_term(Lexer& lexer) {
  Term term{.is_negated = lexer.accept("!")};
  if (!lexer.at(TokenKind::name) || lexer.at("WARP_SZ")) {
    term.literal = read_literal(lexer);
    return term;
  }
  term.name = lexer.take();
  if (lexer.at(TokenKind::directive)) {
    term.component = lexer.take().substr(1);
  }
  if (lexer.at("+") || lexer.at("-")) {
    term.literal = read_literal(lexer);
  }
  return term;
}

Operand read_terms(Lexer& lexer, Operand::Form form, std::string_view closer) {
  Operand operand{form};
  while (!lexer.accept(closer)) {
    if (operand.terms.size() == k_most_items) {
      lexer.fail(closer);
    }
    operand.terms.push_back(read_term(lexer));
    lexer.accept(",");
  }
  return operand;
}

Operand read_operand(Lexer& lexer, bool is_call) {
  if (lexer.accept("[")) {
    return read_terms(lexer, Operand::Form::address, "]");
  }
  if (lexer.accept("{")) {
    return read_terms(lexer, Operand::Form::vector, "}");
  }
  if (is_call && lexer.accept("(")) {
    return read_terms(lexer, Operand::Form::list, ")");
  }
  const Term first = read_term(lexer);
  if (lexer.accept("|")) {
    return {Operand::Form::pair, {first, read_term(lexer)}};
  }
  return {Operand::Form::single, {first}};
}

class BodyReader {
 public:
  BodyReader(const Function& function, const std::set<std::uint32_t>& own_files)
      : m_lexer(function.body.value()), m_own_files(own_files) {
    m_body.scopes.emplace_back();
    declare(function.results);
    declare(function.parameters);
  }

  Body read() && {
    while (!m_lexer.at(TokenKind::end)) {
      if (m_open_scopes.size() > k_deepest_scope ||
          m_body.statements.size() + m_body.scopes.size() + m_body.variables.size() >
              k_most_statements) {
        m_lexer.fail("a smaller function");
      }
      read_statement();
    }
    return std::move(m_body);
  }

 private:
  // File, line and column.
  using Position = std::array<std::uint32_t, 3>;

  void read_statement() {
    if (m_lexer.accept("{")) {
      m_body.scopes.push_back({m_open_scopes.back()});
      m_open_scopes.push_back(m_body.scopes.size() - 1);
    } else if (m_open_scopes.size() > 1 && m_lexer.accept("}")) {
      m_open_scopes.pop_back();
    } else if (m_lexer.accept(".loc")) {
      read_location();
    } else if (is_at_declaration(m_lexer)) {
      declare(read_declaration(m_lexer));
    } else if (m_lexer.at(TokenKind::directive) || m_lexer.at(";")) {
      m_lexer.take_statement();
    } else {
      read_instruction_or_label();
    }
  }

  Body::Scope& scope() {
    return m_body.scopes[m_open_scopes.back()];
  }

  void declare(const std::vector<Variable>& variables) {
    for (const Variable& variable : variables) {
      auto& names = variable.family_size == 0 ? scope().symbols : scope().families;
      names[variable.name] = {Symbol::Role::variable,
                              static_cast<std::uint32_t>(m_body.variables.size())};
      m_body.variables.push_back(variable);
    }
  }

  Position read_position() {
    return {read_count(m_lexer), read_count(m_lexer), read_count(m_lexer)};
  }

  void read_location() {
    const Position position = read_position();
    std::uint32_t calling_line = 0;
    if (m_lexer.accept(",")) {
      m_lexer.expect("function_name");
      read_term(m_lexer);
      m_lexer.expect(",");
      m_lexer.expect("inlined_at");
      const Position caller = read_position();
      calling_line = m_own_files.contains(caller[0]) ? caller[1] : m_own_lines[caller];
    }
    // Line 0 marks code that the compiler moved, for which the line before is the best guess.
    if (position[1] != 0) {
      const bool is_own = m_own_files.contains(position[0]);
      m_location = {is_own ? position[1] : calling_line, !is_own};
    }
    m_own_lines[position] = m_location.line;
  }

  void read_instruction_or_label() {
    Statement statement{.scope = m_open_scopes.back(), .location = m_location};
    if (m_lexer.accept("@")) {
      statement.guard = read_term(m_lexer);
    }
    statement.opcode = m_lexer.expect(TokenKind::name);
    if (!m_lexer.accept(":")) {
      read_instruction(statement);
    } else if (m_lexer.accept(".branchtargets")) {
      read_branch_table(statement.opcode);
      return;
    } else {
      statement.label = m_body.label_count++;
      scope().symbols[statement.opcode] = {Symbol::Role::label, *statement.label};
    }
    m_body.statements.push_back(std::move(statement));
  }

  void read_branch_table(std::string_view name) {
    scope().symbols[name] = {Symbol::Role::branch_table,
                             static_cast<std::uint32_t>(m_body.branch_tables.size())};
    auto& targets = m_body.branch_tables.emplace_back();
    do {
      targets.push_back(m_lexer.expect(TokenKind::name));
    } while (m_lexer.accept(","));
    m_lexer.expect(";");
  }

  void read_instruction(Statement& statement) {
    while (m_lexer.at(TokenKind::directive) && statement.modifiers.size() < k_most_items) {
      statement.modifiers.push_back(m_lexer.take().substr(1));
    }
    try {
      while (!m_lexer.at(";") && statement.operands.size() < k_most_items) {
        statement.operands.push_back(read_operand(m_lexer, statement.opcode == "call"));
        m_lexer.accept(",");
      }
      m_lexer.expect(";");
    } catch (const PtxError&) {
      statement.is_readable = false;
      m_lexer.take_statement();
    }
  }

  Lexer m_lexer;
  const std::set<std::uint32_t>& m_own_files;
  Body m_body;
  std::vector<std::uint32_t> m_open_scopes{0};
  Location m_location;
  // The learner's line that each position was last reached from.
  std::map<Position, std::uint32_t> m_own_lines;
};

}  // namespace

std::optional<Symbol> Body::find(std::string_view name, std::uint32_t scope) const {
  const std::size_t stem = name.find_last_not_of("0123456789") + 1;
  std::uint32_t member = 0;
  const bool is_numbered =
      std::from_chars(name.begin() + stem, name.end(), member).ec == std::errc();
  for (;; scope = scopes[scope].parent) {
    const Scope& here = scopes[scope];
    if (const auto found = here.symbols.find(name); found != here.symbols.end()) {
      return found->second;
    }
    const auto family = here.families.find(name.substr(0, stem));
    if (is_numbered && family != here.families.end() &&
        member < variables[family->second.index].family_size) {
      return Symbol{Symbol::Role::variable, family->second.index, member};
    }
    if (scope == 0) {
      return std::nullopt;
    }
  }
}

Body read_body(const Function& function, const std::set<std::uint32_t>& own_files) {
  return BodyReader(function, own_files).read();
}

}  // namespace grade::simulator::ptx
