#pragma once

// The facts of one grading, before they are put into words or points.

#include "grader/device/check.hpp"
#include "grader/device/evidence.hpp"
#include "grader/runner/protocol.hpp"
#include "grader/toolchain/module.hpp"

namespace grade {

// One call of solve() that returned.
struct CaseRun {
  Case shapes;
  Check check;
  Reply reply;
  // Zeros unless it was counted, on the simulator.
  MemoryTraffic traffic;

  [[nodiscard]] bool passed() const {
    return check.passed() && reply.error.empty();
  }
};

// The submission's process ended before the judge was done with it.
struct Loss {
  sandbox::Ending ending = sandbox::Ending::exited;
  int code = 0;
  // Empty outside solve().
  std::optional<Case> during;
  // A sighting says why.
  bool is_explained = false;
};

// What the simulator found.
struct Sighting {
  Finding finding;
  std::optional<Case> during;
};

// The submission's time over the reference's.
struct Ratio {
  double estimate = 0;
  double low = 0;
  double high = 0;
};

// What bounds the time of a call: the bytes that it must move, or its arithmetic.
struct Work {
  double amount = 0;
  bool is_arithmetic = false;
  // A second, by the card's data sheet. 0 if unknown.
  double peak_rate = 0;
};

struct Timing {
  enum class Outcome {
    measured,
    // A round was ended unfinished, so the ratio is a lower bound.
    cut_short,
    // The device was too busy or too unsteady for a decision.
    undecided,
    // The submission slowed the reference down.
    disturbed,
  };

  Outcome outcome = Outcome::measured;
  Case size;
  Ratio ratio;
  double threshold = 1;
  bool is_serial = false;
  double reference_seconds = 0;
  std::size_t rounds = 0;
  Work work;
  // Faster than the device's memory allows.
  bool is_impossible = false;
};

struct BrokenRules {
  // Titles of libraries.
  std::vector<std::string> forbidden;
  std::vector<std::string> missing;
  bool not_on_device = false;
  // There was no trace, so only the module's imports were judged.
  bool unchecked = false;

  [[nodiscard]] bool any() const {
    return !forbidden.empty() || !missing.empty() || not_on_device;
  }
};

// What happened to a module on one device.
struct Run {
  // A CUDA error that setup() or teardown() left behind, or why the module did not load.
  std::string error_outside_solve;
  // In the spec's order, then the timed size. It ends early after a crash.
  std::vector<CaseRun> cases;
  std::optional<Loss> loss;
  std::optional<Timing> timing;
  BrokenRules rules;
  std::uint64_t leaked_bytes = 0;
  // What the submission printed.
  std::string output;
  std::vector<Sighting> sightings;
  // Why the simulator, beside a GPU, could not check all that it should have.
  std::optional<Message> simulation_gap;

  [[nodiscard]] bool has_sighting(const Case& shapes, std::string_view kind) const;
  // Whether it passed, with no error from the simulator either.
  [[nodiscard]] bool is_clean(const CaseRun& call) const;

  // `during` is null outside solve().
  void add_sightings(const Evidence& evidence, const Case* during);
  void add_loss(Loss lost, const Evidence& evidence, const Case* during);
  // Takes over the faults that the simulator saw beside this run. What it could not do, or did
  // differently for no reason that it can name, is not held against the submission.
  void add_simulation(const Run& simulated);
};

struct Observations {
  std::string source;
  // Why the grader could not finish.
  std::optional<Message> failure;
  std::optional<Compilation> compilation;
  Run run;
  // Why the GPU that is there was not used.
  std::optional<Message> gpu_problem;
  // On the exercise's largest small case.
  std::optional<MemoryTraffic> reference_traffic;
};

}  // namespace grade
