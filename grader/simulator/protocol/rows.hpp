#pragma once

#include "grader/simulator/protocol/calls.hpp"

namespace grade::simulator {

inline void copy_rows(std::byte* to, Word to_pitch, const std::byte* from, Word from_pitch,
                      Word width, Word count) {
  for (Word row = 0; row < count; ++row) {
    std::memmove(to + row * to_pitch, from + row * from_pitch, width);
  }
}

}  // namespace grade::simulator
