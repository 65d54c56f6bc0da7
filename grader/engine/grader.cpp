#include "grader/engine/grader.hpp"

#include <algorithm>
#include <thread>

#include "grader/base/error.hpp"
#include "grader/diagnose/diagnose.hpp"
#include "grader/gpu/gpu.hpp"
#include "grader/judge/score.hpp"
#include "grader/judge/timed_size.hpp"
#include "grader/judge/trial.hpp"

namespace grade {

namespace {

// What a file is compiled for where there is no card.
constexpr int k_usual_architecture = 86;

template <class Work>
auto in_background(Work work) {
  return std::async(std::launch::async, std::move(work));
}

}  // namespace

Grader::Grader(Settings settings)
    : m_settings(std::move(settings)),
      m_workshop(in_background([this] { return std::make_unique<Workshop>(m_settings); })),
      m_card(in_background([this] {
        if (m_settings.backend == Backend::cpu) {
          throw MachineError({"machine.no_simulator"});
        }
        return find_gpu(m_settings.device, find_toolkit(m_settings.toolkit).version);
      })) {}

void Grader::observe(const Submission& submission, Observations& observations,
                     Circumstances& circumstances) const {
  const Exercise& exercise = submission.exercise;
  const Workshop& workshop = *m_workshop.get();
  const Compiler& compiler = workshop.compiler;
  circumstances.toolkit = cuda_version_text(workshop.toolkit.version);
  circumstances.sandbox = name_of(workshop.sandbox.mechanism());
  workshop.expect_fit_for(exercise);
  const auto compile = [&](int architecture) {
    return compiler.compile(exercise, submission.source, architecture, submission.caching);
  };

  try {
    m_card.get();
  } catch (const MachineError&) {
    observations.compilation = compile(k_usual_architecture);
    if (observations.compilation->module) {
      throw;
    }
    return;
  }
  const GpuCard& card = m_card.get();
  const int architecture = card.info.architecture;
  circumstances.device = card.info.name;
  auto compilation = in_background([&] { return compile(architecture); });
  auto oracle = in_background([&] { return Oracle(compiler.compile_oracle(exercise)); });
  auto reference =
      in_background([&] { return compiler.compile_reference(exercise, architecture); });

  const auto device = open_gpu(card, workshop.toolkit);
  Trial trial({exercise, *device, workshop.sandbox, m_settings.run_limits, submission.seed});
  trial.prepare_cases(oracle.get());
  // Even where it is not timed: what the reference cannot do here is not held against the learner.
  const Module reference_module = reference.get();
  if (trial.is_timed()) {
    trial.prepare_timing(reference_module);
  }
  observations.compilation = compilation.get();
  log(LogLevel::info, "the submission is compiled");
  if (observations.compilation->module) {
    observations.run = trial.run(*observations.compilation->module);
  }
}

std::size_t Grader::capacity(const Exercise& exercise) const {
  // The contexts of two runners, and of the libraries in them.
  constexpr std::uint64_t k_context_bytes = std::uint64_t{2} << 30;
  constexpr std::size_t k_most_on_one_card = 8;
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  try {
    const DeviceInfo& info = m_card.get().info;
    const std::uint64_t buffers =
        exercise.speed ? 4 * choose_timed_size(exercise, info).bytes() : 0;
    const std::size_t room = info.memory_bytes / (k_context_bytes + buffers);
    // The judge and a runner each keep a core busy while they are timed.
    return std::clamp<std::size_t>(std::min(room, cores / 2), 1, k_most_on_one_card);
  } catch (const std::exception&) {
    return cores;
  }
}

Result Grader::grade(const Submission& submission) const {
  Observations observations;
  Circumstances circumstances{m_settings.backend.value_or(Backend::gpu)};
  try {
    observe(submission, observations, circumstances);
  } catch (const std::exception& error) {
    observations.failure = message_of(error);
  }
  const Exercise& exercise = submission.exercise;
  Result result = score(exercise, observations, diagnose(exercise, observations, m_settings));
  result.seed = submission.seed;
  result.circumstances = circumstances;
  return result;
}

}  // namespace grade
