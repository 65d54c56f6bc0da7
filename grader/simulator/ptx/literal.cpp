#include "grader/simulator/ptx/literal.hpp"

#include <bit>
#include <charconv>
#include <map>

namespace grade::simulator::ptx {

namespace {

constexpr int k_deepest_nesting = 64;

template <class Number, class... Base>
Number parse(std::string_view digits, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number, base...);
  if (error != std::errc() || end != digits.end()) {
    throw PtxError("a number is malformed");
  }
  return number;
}

Literal parse_number(std::string_view text) {
  if (text.ends_with('U')) {
    text.remove_suffix(1);
  }
  switch (text.size() > 2 && text[0] == '0' ? std::tolower(text[1]) : 0) {
    case 'f':
      return {k_f32, parse<std::uint32_t>(text.substr(2), 16)};
    case 'd':
      return {k_f64, parse<std::uint64_t>(text.substr(2), 16)};
    case 'x':
      return {k_b64, parse<std::uint64_t>(text.substr(2), 16)};
    case 'b':
      return {k_b64, parse<std::uint64_t>(text.substr(2), 2)};
    default:
      break;
  }
  if (text.find_first_of(".eE") != std::string_view::npos) {
    return {k_f64, std::bit_cast<std::uint64_t>(parse<double>(text))};
  }
  return {k_b64, parse<std::uint64_t>(text, text.starts_with('0') ? 8 : 10)};
}

struct Operator {
  int precedence;
  std::uint64_t (*apply)(std::uint64_t, std::uint64_t);
};

std::uint64_t divide(std::uint64_t left, std::uint64_t right) {
  if (right == 0) {
    throw PtxError("a constant is divided by zero");
  }
  return static_cast<__int128_t>(static_cast<std::int64_t>(left)) /
         static_cast<std::int64_t>(right);
}

const Operator* find_operator(const Token& token) {
  using Bits = std::uint64_t;
  static const std::map<std::string_view, Operator> operators = {
      {"|",
       {1,
        [](Bits a, Bits b) {
          return a | b;
        }}},
      {"^",
       {2,
        [](Bits a, Bits b) {
          return a ^ b;
        }}},
      {"&",
       {3,
        [](Bits a, Bits b) {
          return a & b;
        }}},
      {"<<",
       {4,
        [](Bits a, Bits b) {
          return a << b % 64;
        }}},
      {">>",
       {4,
        [](Bits a, Bits b) -> Bits {
          return static_cast<std::int64_t>(a) >> b % 64;
        }}},
      {"+",
       {5,
        [](Bits a, Bits b) {
          return a + b;
        }}},
      {"-",
       {5,
        [](Bits a, Bits b) {
          return a - b;
        }}},
      {"*",
       {6,
        [](Bits a, Bits b) {
          return a * b;
        }}},
      {"/", {6, divide}},
  };
  const auto found = operators.find(token.text);
  return found == operators.end() ? nullptr : &found->second;
}

Literal read_expression(Lexer& lexer, int precedence, int depth);

Literal read_unary(Lexer& lexer, int depth) {
  if (depth > k_deepest_nesting) {
    lexer.fail("a simpler expression");
  }
  if (lexer.accept("(")) {
    const Literal inner = read_expression(lexer, 0, depth + 1);
    lexer.expect(")");
    return inner;
  }
  if (lexer.accept("-")) {
    const auto [type, bits] = read_unary(lexer, depth + 1);
    return {type, type.is_float() ? bits ^ (std::uint64_t{1} << (type.bits - 1)) : -bits};
  }
  if (lexer.accept("~")) {
    return {k_b64, ~read_unary(lexer, depth + 1).bits};
  }
  if (lexer.accept("+")) {
    return read_unary(lexer, depth + 1);
  }
  return lexer.accept("WARP_SZ") ? Literal{k_b64, 32}
                                 : parse_number(lexer.expect(TokenKind::number));
}

Literal read_expression(Lexer& lexer, int precedence, int depth) {
  Literal left = read_unary(lexer, depth);
  for (const Operator* next = find_operator(lexer.peek());
       next != nullptr && next->precedence > precedence; next = find_operator(lexer.peek())) {
    lexer.take();
    const Literal right = read_expression(lexer, next->precedence, depth + 1);
    if (left.type.is_float() || right.type.is_float()) {
      lexer.fail("an expression of integers");
    }
    left.bits = next->apply(left.bits, right.bits);
  }
  return left;
}

}  // namespace

std::uint64_t Literal::as(Type wanted) const {
  if (type == wanted || (wanted != k_f32 && wanted != k_f64)) {
    return bits;
  }
  auto value = static_cast<double>(static_cast<std::int64_t>(bits));
  if (type.is_float()) {
    value = type == k_f64 ? std::bit_cast<double>(bits)
                          : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  }
  return wanted == k_f64 ? std::bit_cast<std::uint64_t>(value)
                         : std::bit_cast<std::uint32_t>(static_cast<float>(value));
}

Literal read_literal(Lexer& lexer) {
  return read_expression(lexer, 0, 0);
}

std::uint32_t read_count(Lexer& lexer) {
  const Literal count = parse_number(lexer.expect(TokenKind::number));
  if (count.type.is_float() || count.bits > UINT32_MAX) {
    lexer.fail("a smaller count");
  }
  return count.bits;
}

}  // namespace grade::simulator::ptx
