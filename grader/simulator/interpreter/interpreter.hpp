#pragma once

#include <memory>
#include <optional>

#include "grader/simulator/model/global_memory.hpp"
#include "grader/simulator/model/observer.hpp"
#include "grader/simulator/ptx/error.hpp"

namespace grade::simulator {

struct KernelInfo {
  struct Parameter {
    std::uint32_t offset = 0;
    std::uint32_t bytes = 0;
  };

  std::vector<Parameter> parameters;
  std::uint32_t parameter_bytes = 0;
  std::uint64_t static_shared_bytes = 0;
  std::uint64_t local_bytes = 0;
  // From __launch_bounds__.
  std::uint32_t most_threads = 1024;
};

// The runtime has checked it against the device's limits.
struct LaunchRequest {
  // Mangled.
  std::string kernel;
  Dimensions grid;
  Dimensions block;
  std::uint64_t dynamic_shared_bytes = 0;
  std::vector<std::byte> parameters;
  // All blocks run at once, and may synchronise as a grid.
  bool is_cooperative = false;
};

enum class Stop {
  finished,
  illegal_address,
  misaligned_address,
  // trap, a stack overflow or an illegal instruction.
  trapped,
  assertion_failed,
  deadlock,
  out_of_budget,
  unsupported,
};

struct LaunchResult {
  Stop stop = Stop::finished;
  // Why it stopped, where no observer says so: the kinds are `time_limit`, `deadlock`,
  // `assertion`, `trap` and `unsupported`.
  std::optional<Finding> finding;
  // What printf and assert wrote, up to a little over 1 MiB.
  std::string output;
  std::uint64_t thread_instructions = 0;
};

struct InterpreterSetup {
  // The name of the learner's file in the PTX's line information.
  std::string source_file;
  // Orders the warps.
  std::uint64_t seed = 0;
  std::uint32_t multiprocessors = 1;
};

// Runs the kernels of one PTX module.
class Interpreter {
 public:
  // Allocates the module's variables. Throws PtxError.
  Interpreter(std::string ptx, GlobalMemory& memory, const InterpreterSetup& setup);
  ~Interpreter();

  // By mangled name; null if there is none. A kernel is decoded when it is first asked for.
  [[nodiscard]] const KernelInfo* find_kernel(const std::string& name);
  [[nodiscard]] const Region* find_variable(const std::string& name) const;

  // Runs a launch to its end, and takes its cost from `budget`. A unit is about a nanosecond of an
  // ordinary core with all observers on, but is counted from what is simulated alone.
  LaunchResult run(const LaunchRequest& request, std::span<Observer* const> observers,
                   std::uint64_t& budget);

 private:
  struct State;
  std::unique_ptr<State> m_state;
};

}  // namespace grade::simulator
