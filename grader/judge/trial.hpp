#pragma once

#include "grader/judge/bench.hpp"
#include "grader/judge/case_data.hpp"

namespace grade {

// One submission on one bench, in a process of its own. A failure of the machine or the exercise
// throws; the submission's are in the Run.
class Trial {
 public:
  // Starts the runner, which needs no submission yet.
  explicit Trial(Bench& bench);
  ~Trial();

  // Call one of these, once. The bench's timing must be prepared for the first.
  Run run(const Module& module, const CaseSet& cases);
  Run run_some(const Module& module, const std::vector<const CaseData*>& cases);

 private:
  enum class Probe { right, wrong, failed };

  template <class Steps>
  Run conduct(const Module& module, Steps steps);
  void examine(const Module& module, const CaseSet& cases);
  // These three say whether the runner can go on.
  bool load(const Module& module);
  bool restart(const Module& module);
  bool run_cases(const std::vector<const CaseData*>& cases);
  CaseRun call(const CaseData& data, CallRequest request);
  std::optional<Measurement> measure(std::uint64_t seed);
  Probe call_without_kernels(const CaseData& data);
  void finish();

  Bench& m_bench;
  std::unique_ptr<Runner> m_runner;
  Run m_run;
  // What the runner is busy with, should it be lost.
  const Case* m_current = nullptr;
};

}  // namespace grade
