#pragma once

#include "grader/simulator/interpreter/machine/state.hpp"

namespace grade::simulator {

// Memory as one thread sees it. What lies out of bounds reads as 0.
struct ThreadMemory {
  WarpState& warp;
  const Site& site;
  unsigned lane = 0;

  // Of up to 8 bytes.
  [[nodiscard]] std::uint64_t read(std::uint64_t address, std::size_t bytes) const;
  // It ends with its region at the latest.
  [[nodiscard]] std::string read_string(std::uint64_t address) const;
};

struct Printed {
  std::string text;
  int argument_count = 0;
};

// What printf writes, from the addresses of its format and of its packed arguments.
Printed format_text(const ThreadMemory& memory, std::uint64_t format, std::uint64_t arguments);

}  // namespace grade::simulator
