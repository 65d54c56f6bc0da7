#pragma once

#include <optional>

#include "grader/simulator/protocol/calls.hpp"

namespace grade::simulator::runtime {

// A matrix or a vector, as a routine sees it after any transposing.
struct View {
  // As cuBLAS's manual calls it.
  const char* name = "";
  call::BlasOperand operand;
  Signed rows = 0;
  Signed columns = 1;
  // In elements. With a negative step, the first element is the last in memory.
  Signed row_step = 1;
  Signed column_step = 0;
};

// Every routine is one of a few forms.
struct Plan {
  enum class Form : std::uint8_t {
    nothing,
    // c = alpha a b + beta c
    product,
    // c = alpha a + beta b
    sum,
    // c is one number, from a and perhaps b.
    reduction,
  };

  Form form = Form::nothing;
  View a, b, c;
  // Where the routine takes none.
  std::optional<double> fixed_alpha, fixed_beta;
};

// cuBLAS refuses an argument.
struct BadArgument {
  // Its place in the routine of the original BLAS, from 1. 0 where cuBLAS prints nothing.
  int number;
  const char* name;
  Signed value;
  // For a leading dimension.
  std::optional<Signed> least;
};

// Throws BadArgument.
Plan plan_of(const call::Blas& request);

}  // namespace grade::simulator::runtime
