#include "grader/engine/grader.hpp"

#include <atomic>

#include "grader/base/error.hpp"
#include "grader/base/timings.hpp"
#include "grader/diagnose/diagnose.hpp"
#include "grader/engine/reference_traffic.hpp"
#include "grader/judge/score.hpp"
#include "grader/judge/trial.hpp"

namespace grade {

// All that needs no submission, and so hides behind its compile. Each future waits as it goes, so
// later members may use earlier ones.
struct Grader::Preparations {
  std::atomic<bool> is_abandoned = false;
  std::unique_ptr<Bench> simulated_bench;
  std::shared_future<Oracle> oracle;
  std::shared_future<Module> reference;
  std::shared_future<CaseSet> cases;
  std::shared_future<std::optional<MemoryTraffic>> reference_traffic;
  std::shared_future<std::unique_ptr<Trial>> simulated_trial;
  // Null without a GPU.
  std::shared_future<std::unique_ptr<Trial>> gpu_trial;
};

Grader::Grader(const Machine& machine) : m_machine(machine) {}

Grader::~Grader() = default;

void Grader::prepare(const Exercise& exercise, std::uint64_t seed) {
  m_preparations = std::make_unique<Preparations>();
  Preparations& ready = *m_preparations;
  const Workshop& workshop = m_machine.workshop();
  const sandbox::Limits& limits = m_machine.settings().run_limits;
  ready.oracle = in_background([&] { return Oracle(workshop.compiler.compile_oracle(exercise)); });
  ready.reference = in_background([&, this] {
    return workshop.compiler.compile_reference(exercise, m_machine.target().architecture);
  });
  ready.cases = in_background([&, seed] {
    const Phase phase("expected values");
    return CaseSet(exercise, ready.oracle.get(), seed);
  });
  ready.reference_traffic = in_background([&, this] {
    return reference_traffic(m_machine, exercise, ready.reference.get(), ready.oracle.get());
  });
  ready.simulated_trial = in_background([&, this, seed] {
    ready.simulated_bench = std::make_unique<Bench>(exercise, m_machine.open_simulator(seed, false),
                                                    workshop.sandbox, limits);
    return std::make_unique<Trial>(*ready.simulated_bench);
  });
  ready.gpu_trial = in_background([&, this]() -> std::unique_ptr<Trial> {
    const auto& card = m_machine.target().card;
    if (!card) {
      return nullptr;
    }
    if (!m_gpu_bench || &m_gpu_bench->exercise() != &exercise) {
      const GpuNeeds needs{exercise.needs, exercise.memory != Memory::device};
      m_gpu_bench = std::make_unique<Bench>(exercise, open_gpu(*card, workshop.toolkit, needs),
                                            workshop.sandbox, limits);
    }
    auto trial = std::make_unique<Trial>(*m_gpu_bench);
    if (m_gpu_bench->timed_size() != nullptr && !ready.is_abandoned) {
      m_gpu_bench->prepare_timing(ready.reference.get());
    }
    return trial;
  });
}

void Grader::observe(const Submission& submission, Observations& observations) {
  const Exercise& exercise = *submission.exercise;
  m_machine.workshop().expect_fit_for(exercise);
  prepare(exercise, submission.seed);
  Preparations& ready = *m_preparations;
  Compilation compilation =
      m_machine.compile({submission.source, make_caller(exercise, k_submission_file, "solve"), 0,
                         submission.caching});
  ready.is_abandoned = !compilation.module;
  // If the reference does not compile here, the submission's errors prove nothing.
  ready.reference.get();
  observations.compilation = std::move(compilation);
  if (ready.is_abandoned) {
    return;
  }
  if (m_machine.target().is_unusable) {
    throw MachineError(*m_machine.target().gpu_problem);
  }
  observations.gpu_problem = m_machine.target().gpu_problem;

  const Module& module = *observations.compilation->module;
  const CaseSet& cases = ready.cases.get();
  if (!m_machine.target().card) {
    observations.run = ready.simulated_trial.get()->run(module, cases);
  } else {
    auto simulated = in_background([&] {
      return as_a_gap_if_failing(
          [&] { return ready.simulated_trial.get()->run_some(module, cases.small()); });
    });
    observations.run = ready.gpu_trial.get()->run(module, cases);
    observations.run.add_simulation(simulated.get());
  }
  observations.reference_traffic = ready.reference_traffic.get();
}

// A bench that has failed is not used again, even if no verdict had to wait for that failure.
void Grader::clear_up() {
  try {
    if (m_preparations && m_preparations->gpu_trial.valid()) {
      m_preparations->gpu_trial.get();
    }
  } catch (const std::exception&) {
    m_has_failed = true;
  }
  m_preparations.reset();
  if (std::exchange(m_has_failed, false)) {
    m_gpu_bench.reset();
  }
}

Result Grader::grade(const Submission& submission) {
  clear_up();
  Observations observations{submission.source};
  try {
    observe(submission, observations);
  } catch (const std::exception& error) {
    observations.failure = message_of(error);
    m_has_failed = true;
  }
  const Exercise& exercise = *submission.exercise;
  Result result =
      score(exercise, observations, diagnose(exercise, observations, m_machine.settings()));
  result.seed = submission.seed;
  result.circumstances = m_machine.circumstances();
  return result;
}

}  // namespace grade
