#pragma once

// What handlers see of a running launch.

#include <set>

#include "grader/simulator/interpreter/code/bits.hpp"
#include "grader/simulator/interpreter/code/program.hpp"

namespace grade::simulator {

// What memory holds before it is written, and what a stray load reads.
constexpr std::byte k_garbage{0xcd};

// Thrown to end a launch.
struct KernelStop {
  Stop stop = Stop::finished;
  std::optional<Finding> finding;
};

// What lasts from launch to launch.
struct DeviceState {
  GlobalMemory& memory;
  InterpreterSetup setup;
  // In the budget's units. It feeds %clock and %globaltimer.
  std::uint64_t time = 0;
  std::uint64_t launch_count = 0;
  // The addresses that malloc has given to kernels.
  std::set<std::uint64_t> heap;
  // What a cooperative launch synchronises through.
  const Region* grid_workspace = nullptr;
};

struct LaunchState {
  DeviceState& device;
  const Program& program;
  const LaunchRequest& request;
  std::span<Observer* const> observers;
  std::uint64_t budget = 0;

  // With the dynamic part.
  VariableLayout shared;
  std::uint64_t dynamic_shared_address = 0;
  std::vector<std::byte> parameters;
  Region parameter_region;
  // By warp: %tid.x, y and z.
  std::vector<std::array<Row, 3>> thread_indices;
  // By site, the global region that it last touched.
  std::array<const Region*, 256> recent_regions{};

  std::uint64_t spent = 0;
  std::uint64_t thread_instructions = 0;
  // The registers, stacks and shared memory of the blocks under way.
  std::uint64_t held_bytes = 0;
  std::string output;

  template <class... Parameters, class... Arguments>
  void notify(void (Observer::*event)(Parameters...), const Arguments&... arguments) const {
    for (Observer* observer : observers) {
      (observer->*event)(arguments...);
    }
  }
};

struct BlockState {
  Block id;
  std::array<std::uint32_t, 3> index{};
  std::vector<std::byte> shared;
};

// One call. Lanes in different calls may use the same rows, since each keeps to its own column.
struct Frame {
  const Function* function = nullptr;
  std::shared_ptr<const Frame> caller;
  const Instruction* call = nullptr;
  std::uint32_t depth = 0;
  std::uint64_t first_row = 0;
  std::uint64_t first_predicate = 0;
  // Where its local variables start: in each thread's stack, and in the local space.
  std::uint64_t stack_offset = 0;
  std::uint64_t local_address = 0;
};

struct WarpState {
  LaunchState& launch;
  BlockState& block;
  Warp id;

  // The lanes that run now, and where.
  Lanes lanes = 0;
  const Frame* frame = nullptr;
  std::array<std::uint32_t*, 3> banks{};

  // Lane L's stack starts at L * stack_bytes.
  std::vector<std::byte> stacks;
  std::uint64_t stack_bytes = 0;

  // A hash of what volatile loads and atomics have seen since the last loop went round, else 0.
  std::uint64_t polled = 0;
  // It has done something that waiting threads do, such as a fence.
  bool may_be_waiting = false;

  // For a shuffle, a vote or the like: the value of each lane that is there, and the lanes that the
  // mask names among those.
  PerLane<std::uint64_t> offered{};
  Lanes present = 0;
  Lanes members = 0;
  // How many threads came to the last barrier with a true predicate.
  std::uint32_t barrier_votes = 0;

  [[nodiscard]] std::uint32_t* words(Operand operand) const {
    return banks[static_cast<std::size_t>(operand.bank)] + operand.place;
  }

  // The value in the operands `slot` and `slot + 1`.
  [[nodiscard]] std::uint64_t wide(const Instruction& instruction, std::size_t slot,
                                   unsigned lane) const {
    return words(instruction.operands[slot])[lane] |
           std::uint64_t{words(instruction.operands[slot + 1])[lane]} << 32;
  }

  [[nodiscard]] std::byte* stack(unsigned lane) {
    return stacks.data() + lane * stack_bytes;
  }
};

}  // namespace grade::simulator
