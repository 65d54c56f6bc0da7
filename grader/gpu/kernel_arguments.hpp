#pragma once

// The parameters of the kernels in kernels.cu.

#include "grader/device/values.hpp"

namespace grade {

constexpr unsigned k_judge_block = 256;

// The elements of a buffer that failed a test.
struct Tally {
  unsigned long long count = 0;
  unsigned long long first = ~0ULL;
  unsigned long long unwritten = 0;
};

// 32-bit words at an offset in an arena.
struct WordRange {
  std::uint64_t arena = 0;
  std::uint64_t first = 0;
  std::uint64_t count = 0;
};

struct RandomBuffer {
  std::uint64_t address = 0;
  std::uint64_t elements = 0;
  Type type = Type::float32;
  Distribution distribution;
  std::uint64_t key = 0;
};

struct Comparison {
  std::uint64_t actual = 0;
  std::uint64_t expected = 0;
  std::uint64_t elements = 0;
  Type type = Type::float32;
  Tolerance tolerance;
  // The buffer's position in its arena, which decides its poison.
  std::uint64_t first_word = 0;
};

}  // namespace grade
