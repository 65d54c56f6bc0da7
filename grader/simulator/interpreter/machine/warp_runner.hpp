#pragma once

#include "grader/simulator/interpreter/machine/barriers.hpp"

namespace grade::simulator {

// How a turn ended.
enum class Turn : std::uint8_t {
  // Nothing can run: all has exited or waits.
  stopped,
  // It can go on, once others have had a turn.
  paused,
  // It has long been waiting in a loop, perhaps for another block.
  stuck,
};

// Runs one warp. Its lanes split into paths where they diverge. The path that is furthest behind
// runs, so paths meet again as early as they can; but one that spins lets the others go first.
class WarpRunner {
 public:
  WarpRunner(LaunchState& launch, BlockState& block, Barriers& barriers, std::uint32_t number);
  WarpRunner(const WarpRunner&) = delete;
  WarpRunner& operator=(const WarpRunner&) = delete;

  void start(const FramePointer& kernel);
  Turn run();
  // Its barrier is complete.
  void resume(std::uint32_t votes);

  [[nodiscard]] std::span<const Path> paths() const {
    return m_paths;
  }

  // Ends the launch, blaming the first path, which waits.
  [[noreturn]] void stop(Stop stop, const std::string& key,
                         std::map<std::string, std::string> values);

 private:
  // In warp_runner.cpp.
  Path* choose_path();
  void activate(const Path& path);
  void run_path(Path& path);
  void charge(const Instruction& instruction, std::uint32_t lane_count, const Path& path);
  Lanes taken_lanes(const Instruction& branch) const;
  bool should_yield(Path& path);
  Path& split(Path& path, Lanes lanes);
  void control(Path& path, const Instruction& instruction);
  void call(Path& path, const Instruction& instruction);
  void exit(Path& path);

  // In warp_synchronisation.cpp.
  void wait_at_barrier(Path& path, const Instruction& instruction);
  void arrive_if_whole();
  void join_collective(Path& path, const Instruction& instruction);
  void complete_collectives();
  void offer(const Instruction& instruction);

  WarpState m_state;
  CallStack m_stack{m_state};
  Barriers& m_barriers;
  // Room for a path a lane is reserved, so references to paths outlast a split.
  std::vector<Path> m_paths;
  Lanes m_live = 0;
  // Where the running path would overtake another.
  const Instruction* m_overtake = nullptr;
  std::uint64_t m_loop_rounds = 0;
  Turn m_turn = Turn::stopped;
  bool m_is_turn_over = false;
};

}  // namespace grade::simulator
