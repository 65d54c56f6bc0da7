#pragma once

#include "grader/judge/case_data.hpp"
#include "grader/judge/stopwatch.hpp"

namespace grade {

struct TrialSetup {
  const Exercise& exercise;
  Device& device;
  const sandbox::Sandbox& sandbox;
  sandbox::Limits limits;
  std::uint64_t seed = 0;
};

// One submission on one device. All that needs no submission comes first, to hide behind its
// compile. A failure of the machine or the exercise throws; the submission's are in the Run.
class Trial {
 public:
  // Starts the runners and allocates the buffers.
  explicit Trial(const TrialSetup& setup);
  ~Trial();

  [[nodiscard]] bool is_timed() const {
    return m_size != nullptr;
  }

  void prepare_cases(const Oracle& oracle);
  // Only if is_timed().
  void prepare_timing(const Module& reference);
  Run run(const Module& module);

 private:
  enum class Probe { right, wrong, failed };

  void start_runner();
  void attach_runner();
  // Whether the runner can go on.
  bool load(const Module& module, Run& run);
  bool restart(const Module& module, Run& run);
  CaseRun call(const CaseData& data, CallRequest request);
  bool run_cases(Run& run);
  std::optional<Measurement> measure(Run& run);
  Timing decide_timing(const Measurement& measurement);
  Probe call_without_kernels();
  void finish(Run& run);
  void examine(const Module& module, Run& run);

  TrialSetup m_setup;
  const Case* m_size = nullptr;
  std::uint64_t m_arena_bytes = 0;
  std::unique_ptr<Runner> m_runner;
  std::unique_ptr<Runner> m_reference;
  std::unique_ptr<Arena> m_arena;
  std::optional<Stopwatch> m_stopwatch;
  TrustedRounds m_baseline;
  std::vector<CaseData> m_cases;
  // The largest case again, with other values.
  std::optional<CaseData> m_spare_case;
  // What the runner is busy with, should it be lost.
  const Case* m_current = nullptr;
};

}  // namespace grade
