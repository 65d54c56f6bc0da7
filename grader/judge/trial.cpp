#include "grader/judge/trial.hpp"

#include <algorithm>

#include "grader/base/log.hpp"
#include "grader/judge/rules.hpp"
#include "grader/judge/timed_size.hpp"

namespace grade {

namespace {

constexpr std::size_t k_stage_arena = 1;
// A program that waits for a kernel that was left out would wait for ever.
constexpr Seconds k_probe_limit{1};

bool all_passed(const Run& run) {
  return std::ranges::all_of(run.cases, &CaseRun::passed);
}

}  // namespace

Trial::Trial(const TrialSetup& setup) : m_setup(setup) {
  const Exercise& exercise = m_setup.exercise;
  Device& device = m_setup.device;
  for (const Case& shapes : exercise.cases) {
    m_arena_bytes = std::max(m_arena_bytes, Layout(shapes).bytes);
  }
  if (exercise.speed && device.can_be_timed()) {
    m_size = &choose_timed_size(exercise, device.info());
  }
  if (exercise.memory != Memory::device) {
    m_setup.limits.memory_bytes += m_arena_bytes + (is_timed() ? m_size->bytes() : 0);
  }

  const Turn turn(device, Use::shared);
  start_runner();
  if (is_timed()) {
    RunnerSetup trusted{m_setup.sandbox, device.runner_access(), m_setup.limits};
    trusted.access.tracer.clear();
    trusted.limits.wall_time *= 10;
    m_reference = std::make_unique<Runner>(trusted);
  }
  m_arena = device.allocate(exercise.memory, m_arena_bytes);
  if (is_timed()) {
    m_stopwatch.emplace(exercise, *m_size, device, *m_reference, m_setup.seed);
  }
  log(LogLevel::info, "the buffers are allocated");
  attach_runner();
  log(LogLevel::info, "the runner has started");
}

// Tearing a context down disturbs another grader's timing too.
Trial::~Trial() {
  const Turn turn(m_setup.device, Use::shared);
  for (Runner* runner : {m_runner.get(), m_reference.get()}) {
    if (runner != nullptr) {
      runner->kill();
    }
  }
  m_stopwatch.reset();
  m_arena.reset();
  m_reference.reset();
  m_runner.reset();
}

void Trial::start_runner() {
  m_runner = std::make_unique<Runner>(
      RunnerSetup{m_setup.sandbox, m_setup.device.runner_access(), m_setup.limits});
}

void Trial::attach_runner() {
  std::vector<Share> arenas = {m_arena->share()};
  if (is_timed()) {
    arenas.push_back(m_stopwatch->submission_share());
  }
  m_runner->attach(arenas);
}

void Trial::prepare_cases(const Oracle& oracle) {
  const Exercise& exercise = m_setup.exercise;
  for (const Case& shapes : exercise.cases) {
    m_cases.emplace_back(shapes, oracle, derive_key(m_setup.seed, exercise, "case " + shapes.name));
  }
  m_spare_case.emplace(exercise.largest_case(), oracle,
                       derive_key(m_setup.seed, exercise, "spare"));
  log(LogLevel::info, "the expected values are ready");
}

void Trial::prepare_timing(const Module& reference) {
  const Turn turn(m_setup.device, Use::shared);
  m_stopwatch->warm_up(reference);
  const Turn alone(m_setup.device, Use::exclusive);
  m_baseline = m_stopwatch->measure_reference();
  log(LogLevel::info, "the reference takes {:.3f} ms", 1e3 * m_baseline.net_seconds());
}

bool Trial::load(const Module& module, Run& run) {
  m_current = nullptr;
  run.error_outside_solve = m_runner->load(module.library).error;
  return run.error_outside_solve.empty();
}

bool Trial::restart(const Module& module, Run& run) {
  start_runner();
  attach_runner();
  return load(module, run);
}

CaseRun Trial::call(const CaseData& data, CallRequest request) {
  request.arguments = call_arguments(data.shapes());
  m_current = &data.shapes();
  m_arena->write(data.before());
  Reply reply = m_runner->call(request);
  m_current = nullptr;
  std::vector<std::byte> after(data.before().size());
  m_arena->read(after);
  return {data.shapes(), data.check(after), std::move(reply)};
}

bool Trial::run_cases(Run& run) {
  for (const CaseData& data : m_cases) {
    run.cases.push_back(call(data, {.traced = true}));
    if (run.cases.back().reply.is_sticky) {
      return false;
    }
  }
  log(LogLevel::info, "the cases have run");
  return true;
}

std::optional<Measurement> Trial::measure(Run& run) {
  const Turn alone(m_setup.device, Use::exclusive);
  m_current = m_size;
  std::optional<CaseRun> call;
  auto measurement = m_stopwatch->measure(*m_runner, k_stage_arena, call);
  m_current = nullptr;
  if (call) {
    run.cases.push_back(*call);
  }
  log(LogLevel::info, "the rounds have run");
  return measurement;
}

Timing Trial::decide_timing(const Measurement& measurement) {
  std::optional<TrustedRounds> after;
  if (is_slowed(measurement.trusted, m_baseline)) {
    m_runner->end();
    const Turn alone(m_setup.device, Use::exclusive);
    after = m_stopwatch->measure_reference();
  }
  const Exercise& exercise = m_setup.exercise;
  Timing timing = decide(measurement, m_baseline, after, exercise.speed->threshold);
  timing.size = *m_size;
  const double seconds = timing.ratio.high * timing.reference_seconds;
  timing.is_impossible = is_impossible(seconds, *m_size, exercise.memory, m_setup.device.info());
  return timing;
}

// A fair program may well crash or hang here, and that is not held against it.
Trial::Probe Trial::call_without_kernels() {
  try {
    m_runner->limit_time_left(k_probe_limit);
    const CaseRun probe = call(*m_spare_case, {.quiet = true, .without_kernels = true});
    if (probe.reply.error.empty()) {
      return probe.passed() ? Probe::right : Probe::wrong;
    }
  } catch (const RunnerLost&) {
    m_current = nullptr;
  }
  return Probe::failed;
}

void Trial::finish(Run& run) {
  m_runner->renew_time();
  const Reply reply = m_runner->finish();
  run.error_outside_solve = reply.error;
  run.leaked_bytes = reply.leaked_bytes;
  m_runner->expect_no_broken_limit();
}

void Trial::examine(const Module& module, Run& run) {
  if (!load(module, run) || !run_cases(run)) {
    return;
  }
  const BrokenRules so_far = check_rules(m_setup.exercise, module, run.cases);
  const bool is_sound = all_passed(run) && !so_far.any();
  const auto measurement = is_timed() && is_sound ? measure(run) : std::nullopt;
  if (run.cases.back().reply.is_sticky) {
    return;
  }

  // The probe comes last, since it may leave the program in a state that no fair use would.
  const bool can_probe = can_leave_out_kernels(m_setup.exercise, run.cases);
  Probe probe = Probe::right;
  if (!measurement || !measurement->is_cut_short) {
    probe = can_probe ? call_without_kernels() : Probe::wrong;
    if (probe != Probe::failed) {
      finish(run);
    }
  }
  run.output = m_runner->end().output;
  if (measurement) {
    run.timing = decide_timing(*measurement);
  }

  // Neither accusation rests on one sighting. A fresh process has nothing left of earlier calls.
  if (can_probe && probe == Probe::right && restart(module, run)) {
    run.rules.not_on_device = call_without_kernels() == Probe::right;
  }
  if (run.timing && run.timing->outcome == Timing::Outcome::disturbed && restart(module, run)) {
    const auto again = measure(run);
    run.timing = again ? std::optional(decide_timing(*again)) : std::nullopt;
  }
}

Run Trial::run(const Module& module) {
  const Turn turn(m_setup.device, Use::shared);
  Run run;
  try {
    examine(module, run);
  } catch (const RunnerLost& lost) {
    run.loss = {lost.ending, lost.code};
    if (m_current != nullptr) {
      run.loss->during = *m_current;
    }
  }
  if (const std::string& output = m_runner->end().output; run.output.empty()) {
    run.output = output;
  }
  const bool kernels_are_for_show = run.rules.not_on_device;
  run.rules = check_rules(m_setup.exercise, module, run.cases);
  run.rules.not_on_device |= kernels_are_for_show;
  log(LogLevel::info, "the trial is over");
  return run;
}

}  // namespace grade
