#pragma once

#include "grader/simulator/interpreter/code/instruction.hpp"

#ifdef __x86_64__
#define GRADE_WIDE_VECTORS [[gnu::target("avx2,fma,bmi,bmi2,popcnt")]]
#else
#define GRADE_WIDE_VECTORS
#endif

namespace grade::simulator {

// Whether kernels decoded from now on use AVX2 and FMA. It starts true where the processor has
// them. Results are the same either way, and tests turn it off to show that.
bool& uses_wide_vectors();

template <Handler Body>
GRADE_WIDE_VECTORS [[gnu::flatten]] void with_wide_vectors(const Instruction& instruction,
                                                           WarpState& warp) {
  Body(instruction, warp);
}

// The fastest build of a handler that this processor can run.
template <Handler Body>
Handler fastest() {
  return uses_wide_vectors() ? with_wide_vectors<Body> : Body;
}

}  // namespace grade::simulator
