#pragma once

#include "grader/base/mapping.hpp"
#include "grader/device/device.hpp"
#include "grader/runner/channel.hpp"
#include "grader/runner/protocol.hpp"
#include "sandbox/sandbox.hpp"

namespace grade {

// The runner is gone. `stopped_by_caller` means that it broke the protocol.
struct RunnerLost : std::runtime_error {
  explicit RunnerLost(const sandbox::Outcome& outcome);

  sandbox::Ending ending;
  int code;
};

struct RunnerSetup {
  const sandbox::Sandbox& sandbox;
  RunnerAccess access;
  // `wall_time` is for all untimed calls together.
  sandbox::Limits limits;
};

// The judge's end of one sandboxed process that hosts a module. The process is paused whenever it
// has not been asked to do something. Each request throws RunnerLost if it ends the process.
class Runner {
 public:
  // Returns while the process is still starting.
  explicit Runner(const RunnerSetup& setup);

  // No submitted code has run yet, so a failure here is the machine's, and no RunnerLost.
  void attach(const std::vector<Share>& arenas);
  Reply load(const std::string& library);
  Reply call(const CallRequest& request);
  Reply finish();

  // A timed call, in three steps. run_armed() is false, and the process killed, after `limit`.
  void arm(CallRequest request);
  bool run_armed(Seconds limit);
  Reply collect();

  void limit_time_left(Seconds most);
  void renew_time();
  // Ends the process, which may have passed a limit since the sandbox last looked.
  void expect_no_broken_limit();
  // Returns at once.
  void kill();
  // Kills the process, and waits until it is gone.
  const sandbox::Outcome& end();

 private:
  Runner(const RunnerSetup& setup, std::pair<sandbox::Descriptor, sandbox::Descriptor> sockets);

  Reply ask(const Request& request, int descriptor = -1);
  // Sends the request, if there is one, and waits for a reply on the runner's own time.
  Reply exchange(const std::optional<Request>& request, int descriptor = -1);
  [[noreturn]] void give_up(Channel::Fault fault);
  [[nodiscard]] Signals& signals() const;

  sandbox::Descriptor m_signals_file;
  Mapping m_signals;
  Channel m_channel;
  sandbox::Process m_process;
  Seconds m_budget;
  Seconds m_time_left;
};

}  // namespace grade
