#include "grader/base/installation.hpp"

namespace grade::installation {

namespace {

namespace fs = std::filesystem;

const fs::path& root() {
  static const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
  return folder;
}

}  // namespace

fs::path helper_program(const char* name) {
  return root() / "libexec/grade" / name;
}

fs::path config_file(const char* name) {
  return root() / "share/grade/config" / name;
}

fs::path exercises_folder() {
  return root() / "share/grade/exercises";
}

std::string identity() {
  std::string text = version();
  for (const fs::path& program : {root() / "bin/grade", helper_program("grade-simulator")}) {
    std::error_code missing;
    text += " " + std::to_string(fs::last_write_time(program, missing).time_since_epoch().count());
  }
  return text;
}

const char* version() {
  return GRADE_VERSION;
}

}  // namespace grade::installation
