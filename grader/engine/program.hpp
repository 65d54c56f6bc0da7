#pragma once

#include "grader/engine/machine.hpp"

namespace grade {

// A CUDA program with its own main().
struct Program {
  std::string source;
  // From argv[0] on.
  std::vector<std::string> command_line;
  std::uint64_t seed = 0;
  Caching caching = Caching::on;
};

// The Result has no exercise and no points. It is `accepted` if nothing went wrong.
Result run_program(const Machine& machine, const Program& program);

}  // namespace grade
