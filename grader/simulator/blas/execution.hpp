#pragma once

#include "grader/simulator/blas/plan.hpp"
#include "grader/simulator/runtime/context.hpp"

namespace grade::simulator::runtime {

// Of a cudaDataType; 0 if it is not supported.
Word element_bytes(Word type);

struct BlasOutcome {
  Word nanoseconds = 0;
  // Of a reduction.
  double result = 0;
};

// Sums are made in double and rounded once, so they are at least as exact as a card's.
BlasOutcome execute(Context& context, const std::string& function, const call::Blas& request,
                    const Plan& plan);

}  // namespace grade::simulator::runtime
