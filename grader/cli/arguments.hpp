#pragma once

#include <string>
#include <vector>

#include "grader/base/settings.hpp"

namespace grade {

enum class Command {
  grade,
  run,
  start,
  show,
  hint,
  watch,
  progress,
  list,
  doctor,
  verify,
  help,
  version
};

struct Arguments {
  Command command = Command::grade;
  // What follows the command's name.
  std::vector<std::string> operands;
  // For the program that `run` runs: what follows its file and "--".
  std::vector<std::string> passed_on;
  bool json = false;
  std::optional<std::string> html;
  bool timings = false;
  bool no_cache = false;
  std::optional<std::uint64_t> seed;
  Settings settings;
};

// Reads the settings too, since flags override them. `language` is set as soon as it is known, for
// the sake of errors. Throws InputError.
Arguments parse_arguments(int count, const char* const* words, Language& language);

}  // namespace grade
