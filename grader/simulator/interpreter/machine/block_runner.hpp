#pragma once

#include "grader/simulator/interpreter/machine/warp_runner.hpp"

namespace grade::simulator {

// Runs blocks of a launch, one after another, in one slot. Its warps take turns in a seeded order.
class BlockRunner {
 public:
  BlockRunner(LaunchState& launch, std::uint32_t slot);

  void start(std::uint64_t number);
  // Runs until the block has ended, which returns true, or until it seems to wait for another.
  bool run();

 private:
  bool open_barriers();
  [[noreturn]] void report_deadlock();

  LaunchState& m_launch;
  BlockState m_state;
  Barriers m_barriers;
  FramePointer m_kernel;
  std::deque<WarpRunner> m_warps;
  std::vector<WarpRunner*> m_order;
};

}  // namespace grade::simulator
