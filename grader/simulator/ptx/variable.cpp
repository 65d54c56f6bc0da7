#include "grader/simulator/ptx/variable.hpp"

#include <bit>
#include <map>

namespace grade::simulator::ptx {

namespace {

constexpr std::uint64_t k_largest_variable = std::uint64_t{1} << 40;
constexpr std::uint32_t k_largest_alignment = 1U << 16;

const std::map<std::string_view, Storage>& storages() {
  static const std::map<std::string_view, Storage> table = {
      {".reg", Storage::registers}, {".param", Storage::parameter}, {".local", Storage::local},
      {".shared", Storage::shared}, {".global", Storage::global},   {".const", Storage::constant}};
  return table;
}

// All that stands before the name.
Variable read_qualifiers(Lexer& lexer) {
  if (!is_at_declaration(lexer)) {
    lexer.fail("a state space");
  }
  Variable variable{.storage = storages().at(lexer.take())};
  // What follows .ptr describes the memory that the parameter points to.
  bool is_pointer = false;
  while (lexer.at(TokenKind::directive)) {
    const std::string_view word = lexer.take().substr(1);
    if (const auto type = find_type(word)) {
      variable.type = *type;
    } else if (word == "align") {
      const std::uint32_t alignment = read_count(lexer);
      variable.alignment = is_pointer ? variable.alignment : alignment;
    } else if (word == "v2" || word == "v4" || word == "v8") {
      variable.vector_length = word[1] - '0';
    } else if (word == "attribute") {
      lexer.expect("(");
      variable.is_managed = lexer.accept(".managed");
      lexer.expect(")");
    } else if (word == "ptr") {
      is_pointer = true;
    }
  }
  if (!std::has_single_bit(variable.alignment) || variable.alignment > k_largest_alignment) {
    lexer.fail("a valid alignment");
  }
  variable.bytes = std::uint64_t{variable.type.bytes()} * variable.vector_length;
  variable.alignment = std::max<std::uint32_t>(variable.alignment, variable.bytes);
  return variable;
}

Variable read_name_and_size(Lexer& lexer, Variable variable) {
  variable.name = lexer.expect(TokenKind::name);
  if (lexer.accept("<")) {
    variable.family_size = read_count(lexer);
    lexer.expect(">");
  }
  while (lexer.accept("[")) {
    const std::uint64_t length = lexer.at("]") ? 0 : read_literal(lexer).bits;
    if (length != 0 && variable.bytes > k_largest_variable / length) {
      lexer.fail("a smaller array");
    }
    variable.bytes *= length;
    variable.is_array = true;
    lexer.expect("]");
  }
  return variable;
}

InitialValue read_address(Lexer& lexer) {
  InitialValue value{.symbol = lexer.expect(TokenKind::name)};
  if (value.symbol == "generic" && lexer.accept("(")) {
    value.symbol = lexer.expect(TokenKind::name);
    lexer.expect(")");
  }
  if (lexer.at("+") || lexer.at("-")) {
    value.literal = read_literal(lexer);
  }
  return value;
}

InitialValue read_initial_value(Lexer& lexer) {
  const auto is_at_symbol = [&] {
    return lexer.at(TokenKind::name) && !lexer.at("WARP_SZ");
  };
  if (is_at_symbol()) {
    return read_address(lexer);
  }
  const Literal literal = read_literal(lexer);
  if (!lexer.accept("(")) {
    return {literal};
  }
  InitialValue value = is_at_symbol() ? read_address(lexer) : InitialValue{read_literal(lexer)};
  value.mask = literal.bits;
  lexer.expect(")");
  return value;
}

}  // namespace

bool is_at_declaration(const Lexer& lexer) {
  return lexer.at(TokenKind::directive) && storages().contains(lexer.peek().text);
}

Variable read_variable(Lexer& lexer) {
  return read_name_and_size(lexer, read_qualifiers(lexer));
}

std::vector<Variable> read_declaration(Lexer& lexer) {
  const Variable common = read_qualifiers(lexer);
  std::vector<Variable> variables;
  do {
    variables.push_back(read_name_and_size(lexer, common));
  } while (lexer.accept(","));
  if (!lexer.accept("=")) {
    lexer.expect(";");
    return variables;
  }
  Variable& last = variables.back();
  last.initialiser = lexer.take_statement();
  if (last.bytes == 0) {
    for_each_initial_value(last, [&](const InitialValue&) { last.bytes += last.type.bytes(); });
  }
  return variables;
}

void for_each_initial_value(const Variable& variable,
                            const std::function<void(const InitialValue&)>& visit) {
  Lexer lexer(variable.initialiser);
  while (!lexer.at(TokenKind::end)) {
    if (!lexer.accept(",") && !lexer.accept("{") && !lexer.accept("}")) {
      visit(read_initial_value(lexer));
    }
  }
}

}  // namespace grade::simulator::ptx
