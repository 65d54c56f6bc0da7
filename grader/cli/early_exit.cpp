#include "grader/cli/early_exit.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "grader/cli/console.hpp"

namespace grade {

namespace {

[[noreturn]] void follow(pid_t child, int pipe) {
  unsigned char status = 0;
  if (TEMP_FAILURE_RETRY(read(pipe, &status, 1)) == 1) {
    _exit(status);
  }
  int ending = 0;
  const bool has_exited = waitpid(child, &ending, 0) == child && WIFEXITED(ending);
  _exit(has_exited ? WEXITSTATUS(ending) : k_exit_grader_error);
}

}  // namespace

EarlyExit::EarlyExit() {
  auto [from_child, to_parent] = sandbox::make_pipe();
  const pid_t parent = getpid();
  // A caller that ignores this signal would leave no status to wait for.
  signal(SIGCHLD, SIG_DFL);
  const pid_t child = sandbox::checked(fork(), "fork");
  if (child != 0) {
    to_parent = {};
    follow(child, from_child.get());
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) {
    _exit(k_exit_grader_error);
  }
  m_pipe = std::move(to_parent);
}

void EarlyExit::release(int status) {
  const sandbox::Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    dup2(nothing.get(), stream);
  }
  prctl(PR_SET_PDEATHSIG, 0);
  sandbox::write_all(m_pipe.get(), std::string(1, static_cast<char>(status)));
}

}  // namespace grade
