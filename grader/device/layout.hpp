#pragma once

#include <cstdint>
#include <vector>

#include "grader/spec/exercise.hpp"

namespace grade {

struct Span {
  std::uint64_t offset = 0;
  std::uint64_t bytes = 0;
};

struct Buffer : Span {
  Operand operand;
};

// An element of a buffer, or a place before its start or past its end.
struct Place {
  Operand operand;
  std::int64_t index = 0;
};

// Where a case's buffers lie in one block of memory: 256-byte aligned, with guard bands around.
struct Layout {
  explicit Layout(const Case& shapes);

  // By the buffer that is nearest.
  [[nodiscard]] Place place_at(std::uint64_t offset) const;

  std::vector<Buffer> buffers;
  std::vector<Span> guards;
  std::uint64_t bytes = 0;
};

}  // namespace grade
