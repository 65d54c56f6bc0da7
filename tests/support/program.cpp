#include "tests/support/program.hpp"

#include <grp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace grade::test {

namespace {

[[noreturn]] void become_grade(const Invocation& invocation,
                               const std::filesystem::path& data_folder) {
  setpgid(0, 0);
  setenv("LC_ALL", "C.UTF-8", 1);
  setenv("XDG_CONFIG_HOME", "/nonexistent", 1);
  setenv("XDG_DATA_HOME", data_folder.c_str(), 1);
  for (const auto& [name, value] : invocation.environment) {
    setenv(name.c_str(), value.c_str(), 1);
  }
  std::vector<std::string> words = invocation.arguments;
  words.insert(words.begin(),
               std::filesystem::read_symlink("/proc/self/exe").replace_filename("grade"));
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) {
    pointers[index] = words[index].data();
  }
  const auto user = invocation.user;
  const bool is_user =
      !user || (setgroups(0, nullptr) == 0 && setgid(*user) == 0 && setuid(*user) == 0);
  if (is_user && (invocation.folder.empty() || chdir(invocation.folder.c_str()) == 0)) {
    execv(pointers[0], pointers.data());
  }
  _exit(127);
}

}  // namespace

Program::Program(const Invocation& invocation)
    : m_out(sandbox::make_memory_file()),
      m_err(sandbox::make_memory_file()),
      m_id(sandbox::checked(fork(), "fork")) {
  if (m_id == 0) {
    dup2(m_out.get(), STDOUT_FILENO);
    dup2(m_err.get(), STDERR_FILENO);
    become_grade(invocation, m_data_folder.path());
  }
}

Program::~Program() {
  if (m_id != 0) {
    kill(m_id, SIGKILL);
    waitpid(m_id, nullptr, 0);
  }
}

Ending Program::wait() {
  int status = 0;
  waitpid(std::exchange(m_id, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          sandbox::read_from_start(m_out.get()), sandbox::read_from_start(m_err.get())};
}

Ending run_grade(const Invocation& invocation) {
  return Program(invocation).wait();
}

}  // namespace grade::test
