#pragma once

#include <string_view>

#include "grader/simulator/ptx/error.hpp"

namespace grade::simulator::ptx {

// A directive is a dot and a name, so `ld.global.u32` is a name and two directives.
enum class TokenKind { name, directive, number, string, punctuation, end };

struct Token {
  TokenKind kind = TokenKind::end;
  std::string_view text;
};

// Tokens are views of the text, which must outlive them.
class Lexer {
 public:
  explicit Lexer(std::string_view text);

  [[nodiscard]] const Token& peek() const {
    return m_token;
  }

  [[nodiscard]] bool at(TokenKind kind) const {
    return m_token.kind == kind;
  }

  [[nodiscard]] bool at(std::string_view text) const {
    return m_token.text == text;
  }

  std::string_view take();
  // Takes the next token if it is this one.
  bool accept(std::string_view text);
  // These two throw PtxError on any other token.
  void expect(std::string_view text);
  std::string_view expect(TokenKind kind);

  // At an opening brace: passes its partner, and returns the text between them.
  std::string_view take_braced();
  // Passes the next semicolon, and returns the text before it.
  std::string_view take_statement();

  [[noreturn]] void fail(std::string_view expected) const;

 private:
  void advance();

  Token m_token;
  // What follows the token.
  std::string_view m_rest;
};

}  // namespace grade::simulator::ptx
