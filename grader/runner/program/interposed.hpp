#pragma once

// The runner defines some functions of the CUDA runtime itself. The module's calls reach these
// first; those of libraries such as cuBLAS, which carry a runtime of their own, do not.

#include <cstdint>
#include <vector>

#include "grader/device/trace.hpp"

namespace grade {

struct Launches {
  std::uint64_t succeeded = 0;
  std::vector<FailedCall> failed;
};

// Between these two, launches are counted and allocations are remembered.
void begin_solve(bool without_kernels);
Launches end_solve();

// For a program that has no buffers of the judge's to lose.
void allow_device_reset();

// Allocated in call after call of solve(), and not freed. A buffer that is kept for reuse is none.
std::uint64_t leaked_bytes();

}  // namespace grade
