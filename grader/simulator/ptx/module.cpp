#include "grader/simulator/ptx/module.hpp"

#include <algorithm>

namespace grade::simulator::ptx {

namespace {

std::vector<Variable> read_parameters(Lexer& lexer) {
  std::vector<Variable> parameters;
  if (lexer.accept("(")) {
    while (!lexer.accept(")")) {
      parameters.push_back(read_variable(lexer));
      lexer.accept(",");
    }
  }
  return parameters;
}

void read_tuning(Lexer& lexer, Function& function) {
  while (lexer.at(TokenKind::directive)) {
    const std::string_view directive = lexer.take();
    if (directive == ".pragma") {
      lexer.take_statement();
    }
    std::uint64_t product = 1;
    while (lexer.at(TokenKind::number)) {
      product = std::min<std::uint64_t>(product * read_count(lexer), function.most_threads);
      lexer.accept(",");
    }
    if (directive == ".maxntid" || directive == ".reqntid") {
      function.most_threads = product;
    }
  }
}

void read_function(Lexer& lexer, Module& module) {
  Function function{.is_kernel = lexer.take() == ".entry"};
  function.results = read_parameters(lexer);
  function.name = lexer.expect(TokenKind::name);
  function.parameters = read_parameters(lexer);
  read_tuning(lexer, function);
  if (!lexer.accept(";")) {
    function.body = lexer.take_braced();
  }
  const auto [entry, is_new] =
      module.function_numbers.emplace(function.name, module.functions.size());
  if (is_new) {
    module.functions.push_back(std::move(function));
  } else if (function.body) {
    module.functions[entry->second] = std::move(function);
  }
}

void read_file(Lexer& lexer, Module& module) {
  const std::uint32_t number = read_count(lexer);
  const std::string_view quoted = lexer.expect(TokenKind::string);
  module.files[number] = quoted.substr(1, quoted.size() - 2);
  while (lexer.accept(",")) {
    lexer.take();
  }
}

void read_directive(Lexer& lexer, Module& module) {
  const bool is_external = lexer.accept(".extern");
  if (lexer.at(".entry") || lexer.at(".func")) {
    read_function(lexer, module);
  } else if (is_at_declaration(lexer)) {
    for (Variable& variable : read_declaration(lexer)) {
      variable.is_external = is_external;
      module.variables.push_back(variable);
    }
  } else if (lexer.accept(".file")) {
    read_file(lexer, module);
  } else if (lexer.accept(".version") || lexer.accept(".target")) {
    do {
      lexer.take();
    } while (lexer.accept(","));
  } else if (lexer.accept(".address_size")) {
    lexer.expect("64");
  } else if (lexer.accept(".section")) {
    lexer.take();
    lexer.take_braced();
  } else if (!lexer.accept(".visible") && !lexer.accept(".weak") && !lexer.accept(".common")) {
    // What it declares stays unknown, and only an instruction that uses it is refused.
    lexer.expect(TokenKind::directive);
    lexer.take_statement();
  }
}

}  // namespace

Module read_module(std::string_view text) {
  Lexer lexer(text.substr(0, text.find('\0')));
  Module module;
  if (!lexer.at(".version")) {
    lexer.fail(".version");
  }
  while (!lexer.at(TokenKind::end)) {
    read_directive(lexer, module);
  }
  return module;
}

}  // namespace grade::simulator::ptx
