#pragma once

#include <sys/types.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/descriptor.hpp"
#include "tests/support/folder.hpp"

namespace grade::test {

struct Invocation {
  std::vector<std::string> arguments;
  // Added to this process's own. The user's settings, progress and language never apply.
  std::map<std::string, std::string> environment;
  // Empty for the current one.
  std::filesystem::path folder;
  // Only root can ask for this.
  std::optional<uid_t> user;
};

struct Ending {
  // 128 and up for a signal.
  int status = 0;
  std::string out;
  std::string err;
};

// The real `grade`, leading a process group of its own.
class Program {
 public:
  explicit Program(const Invocation& invocation);
  Program(const Program&) = delete;
  ~Program();

  [[nodiscard]] pid_t id() const {
    return m_id;
  }
  Ending wait();

 private:
  TemporaryFolder m_data_folder;
  sandbox::Descriptor m_out;
  sandbox::Descriptor m_err;
  pid_t m_id = 0;
};

Ending run_grade(const Invocation& invocation);

}  // namespace grade::test
