#include "grader/runner/runner.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <thread>

#include "grader/base/error.hpp"
#include "grader/base/installation.hpp"

namespace grade {

namespace {

// A cold driver on a busy machine.
constexpr Seconds k_start_limit{120};
// What starting and timing may take beyond the calls' budget, should the judge fail to end them.
constexpr std::chrono::seconds k_backstop{180};
// A process that has closed its descriptors may still be tearing its GPU context down.
constexpr int k_exit_wait_ms = 3000;

sandbox::Command runner_command(const RunnerSetup& setup, int channel, int signals) {
  const auto program = installation::helper_program("grade-runner");
  sandbox::Command command{{program},
                           setup.access.environment,
                           setup.access.readable,
                           setup.access.devices,
                           {channel, signals},
                           setup.limits};
  command.readable.push_back(program);
  command.limits.wall_time += k_backstop;
  return command;
}

Clock::time_point after(Seconds wait) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
}

}  // namespace

RunnerLost::RunnerLost(const sandbox::Outcome& outcome)
    : std::runtime_error(fmt::format("the runner ended ({}, {}) {}",
                                     static_cast<int>(outcome.ending), outcome.code,
                                     outcome.output.substr(0, 1000))),
      ending(outcome.ending),
      code(outcome.code) {}

Runner::Runner(const RunnerSetup& setup) : Runner(setup, sandbox::make_socket_pair()) {}

Runner::Runner(const RunnerSetup& setup,
               std::pair<sandbox::Descriptor, sandbox::Descriptor> sockets)
    : m_signals_file(sandbox::make_shared_memory(sizeof(Signals))),
      m_signals(m_signals_file.get(), sizeof(Signals)),
      m_channel(std::move(sockets.first)),
      m_process(
          setup.sandbox.start(runner_command(setup, sockets.second.get(), m_signals_file.get()))),
      m_budget(setup.limits.wall_time),
      m_time_left(k_start_limit) {
  m_channel.send(encode(StartRequest{setup.access.runtime, setup.access.tracer}),
                 after(k_start_limit));
}

Signals& Runner::signals() const {
  return *reinterpret_cast<Signals*>(m_signals.data());
}

void Runner::attach(const std::vector<Share>& arenas) {
  std::string problem;
  try {
    problem = exchange(std::nullopt).error;
    for (auto arena = arenas.begin(); arena != arenas.end() && problem.empty(); ++arena) {
      problem = exchange(AttachRequest{arena->bytes, arena->memory}, arena->descriptor).error;
    }
  } catch (const RunnerLost& lost) {
    problem = lost.what();
  }
  if (!problem.empty()) {
    throw MachineError({"machine.cannot_start", {{"detail", problem}}});
  }
  m_process.pause();
  renew_time();
}

Reply Runner::load(const std::string& library) {
  return ask(LoadRequest{}, sandbox::make_sealed_file(library).get());
}

Reply Runner::call(const CallRequest& request) {
  return ask(request);
}

Reply Runner::finish() {
  return ask(FinishRequest{});
}

void Runner::arm(CallRequest request) {
  request.timed = true;
  signals().go = 0;
  m_process.resume();
  exchange(request);
}

bool Runner::run_armed(Seconds limit) {
  // News, such as a crash, is looked for rarely, so that the wait stays sharp.
  constexpr unsigned k_spins_between_looks = 256;
  const auto deadline = after(limit);
  signals().done = 0;
  signals().go = 1;
  for (unsigned spins = 1; signals().done == 0; ++spins) {
    if (spins % k_spins_between_looks == 0) {
      if (m_channel.has_news()) {
        return true;
      }
      if (Clock::now() > deadline && signals().done == 0) {
        kill();
        return false;
      }
    }
    std::this_thread::yield();
  }
  return true;
}

Reply Runner::collect() {
  Reply reply = exchange(std::nullopt);
  m_process.pause();
  return reply;
}

Reply Runner::ask(const Request& request, int descriptor) {
  m_process.resume();
  Reply reply = exchange(request, descriptor);
  m_process.pause();
  return reply;
}

Reply Runner::exchange(const std::optional<Request>& request, int descriptor) {
  const auto deadline = after(m_time_left);
  std::string answer;
  try {
    if (request) {
      m_channel.send(encode(*request), deadline, descriptor);
    }
    answer = m_channel.receive(deadline);
  } catch (const Channel::Broken& broken) {
    give_up(broken.fault);
  }
  m_time_left = deadline - Clock::now();
  try {
    return decode_reply(answer);
  } catch (const std::exception&) {
    give_up(Channel::Fault::garbled);
  }
}

void Runner::give_up(Channel::Fault fault) {
  if (fault == Channel::Fault::closed) {
    pollfd ending{m_process.ending_descriptor(), POLLIN, 0};
    poll(&ending, 1, k_exit_wait_ms);
  }
  sandbox::Outcome outcome = end();
  if (fault == Channel::Fault::timed_out && outcome.ending == sandbox::Ending::stopped_by_caller) {
    outcome.ending = sandbox::Ending::time_limit;
  }
  throw RunnerLost(outcome);
}

void Runner::limit_time_left(Seconds most) {
  m_time_left = std::min(m_time_left, most);
}

void Runner::renew_time() {
  m_time_left = m_budget;
}

void Runner::expect_no_broken_limit() {
  using enum sandbox::Ending;
  const sandbox::Outcome& outcome = end();
  if (outcome.ending != stopped_by_caller && outcome.ending != exited &&
      outcome.ending != signalled) {
    throw RunnerLost(outcome);
  }
}

void Runner::kill() {
  m_process.kill();
}

const sandbox::Outcome& Runner::end() {
  kill();
  return m_process.wait();
}

}  // namespace grade
