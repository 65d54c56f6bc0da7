#pragma once

#include "grader/simulator/ptx/lexer.hpp"
#include "grader/simulator/ptx/type.hpp"

namespace grade::simulator::ptx {

struct Literal {
  // k_b64 for an integer, else k_f32 or k_f64.
  Type type = k_b64;
  std::uint64_t bits = 0;

  // The value where one of that type is wanted.
  [[nodiscard]] std::uint64_t as(Type wanted) const;
};

// A constant expression.
Literal read_literal(Lexer& lexer);
// A lone integer that fits in 32 bits.
std::uint32_t read_count(Lexer& lexer);

}  // namespace grade::simulator::ptx
