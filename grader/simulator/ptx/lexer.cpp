#include "grader/simulator/ptx/lexer.hpp"

#include <string>
#include <tao/pegtl.hpp>

namespace grade::simulator::ptx {

namespace {

namespace grammar {

using namespace tao::pegtl;

using Comment =
    sor<seq<two<'/'>, until<eolf>>, seq<string<'/', '*'>, until<sor<string<'*', '/'>, eof>>>>;
using Blank = star<sor<space, Comment>>;
using NameCharacter = sor<identifier_other, one<'$'>>;
using Name = seq<sor<identifier_first, one<'$', '%'>>, star<NameCharacter>>;
using Directive = seq<one<'.'>, list<plus<NameCharacter>, two<':'>>>;
using Hexadecimal = seq<one<'0'>, one<'x', 'X', 'f', 'F', 'd', 'D'>, star<alnum>>;
using Decimal = seq<digit, star<sor<seq<one<'e', 'E'>, one<'+', '-'>>, alnum, one<'.'>>>>;
using Number = sor<Hexadecimal, Decimal>;
using String = seq<one<'"'>, until<sor<one<'"'>, eolf>, sor<seq<one<'\\'>, any>, any>>>;
using Punctuation = sor<two<'<'>, two<'>'>, any>;
template <char... Stops>
using TextBefore = star<sor<not_one<'/', '"', Stops...>, Comment, String, one<'/'>>>;

}  // namespace grammar

// Removes from the front of `text` what the rule matches, and returns it.
template <class Rule>
std::string_view consume(std::string_view& text) {
  namespace pegtl = tao::pegtl;
  pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf_crlf, const char*> input(
      text.data(), text.size(), "");
  const std::size_t length = pegtl::parse<Rule>(input) ? input.current() - text.data() : 0;
  const std::string_view matched = text.substr(0, length);
  text.remove_prefix(length);
  return matched;
}

template <class Rule>
bool read_token(std::string_view& text, TokenKind kind, Token& token) {
  token = {kind, consume<Rule>(text)};
  return !token.text.empty();
}

}  // namespace

Lexer::Lexer(std::string_view text) : m_rest(text) {
  advance();
}

void Lexer::advance() {
  consume<grammar::Blank>(m_rest);
  const bool is_found = read_token<grammar::Name>(m_rest, TokenKind::name, m_token) ||
                        read_token<grammar::Directive>(m_rest, TokenKind::directive, m_token) ||
                        read_token<grammar::Number>(m_rest, TokenKind::number, m_token) ||
                        read_token<grammar::String>(m_rest, TokenKind::string, m_token) ||
                        read_token<grammar::Punctuation>(m_rest, TokenKind::punctuation, m_token);
  if (!is_found) {
    m_token.kind = TokenKind::end;
  }
}

std::string_view Lexer::take() {
  const std::string_view text = m_token.text;
  advance();
  return text;
}

bool Lexer::accept(std::string_view text) {
  if (!at(text)) {
    return false;
  }
  advance();
  return true;
}

void Lexer::expect(std::string_view text) {
  if (!accept(text)) {
    fail(text);
  }
}

std::string_view Lexer::expect(TokenKind kind) {
  if (!at(kind)) {
    fail("another kind of token");
  }
  return take();
}

std::string_view Lexer::take_braced() {
  if (!at("{")) {
    fail("{");
  }
  const char* const start = m_rest.data();
  for (std::size_t depth = 1; depth > 0; m_rest.remove_prefix(1)) {
    consume<grammar::TextBefore<'{', '}'>>(m_rest);
    if (m_rest.empty()) {
      throw PtxError("a brace is never closed");
    }
    depth = m_rest.front() == '{' ? depth + 1 : depth - 1;
  }
  const std::string_view inside(start, m_rest.data() - 1);
  advance();
  return inside;
}

std::string_view Lexer::take_statement() {
  const char* const start = m_token.text.data();
  if (!at(";")) {
    consume<grammar::TextBefore<';'>>(m_rest);
    advance();
  }
  return {start, take().data()};
}

void Lexer::fail(std::string_view expected) const {
  constexpr std::size_t k_longest_quote = 40;
  throw PtxError("expected " + std::string(expected) + " at '" +
                 std::string(m_token.text.substr(0, k_longest_quote)) + "'");
}

}  // namespace grade::simulator::ptx
