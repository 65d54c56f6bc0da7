#pragma once

#include "grader/simulator/interpreter/machine/state.hpp"

namespace grade::simulator {

// "(3, 1)", without the dimensions that `extent` does not use.
std::string describe_index(std::uint64_t number, const Dimensions& extent);

// The learner's line of the instruction, or else of the innermost call that has one. 0 if none.
std::uint32_t line_of(const Instruction& instruction, const Frame* frame);

// Ends the launch with the message `kernel.<key>`. Besides `values`, the message may name the
// kernel, and the block and the thread of the first active lane.
[[noreturn]] void stop_kernel(Stop stop, const std::string& key, const Instruction& instruction,
                              const WarpState& warp,
                              std::map<std::string, std::string> values = {});

// The scheduler checks the budget at each branch. This is for a handler that can spend much alone.
inline void stop_if_over_budget(const Instruction& instruction, const WarpState& warp) {
  if (warp.launch.spent > warp.launch.budget) {
    stop_kernel(Stop::out_of_budget, "time_limit", instruction, warp);
  }
}

}  // namespace grade::simulator
