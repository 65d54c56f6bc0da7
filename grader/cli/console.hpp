#pragma once

#include <unistd.h>

#include <cstdio>

#include "grader/base/files.hpp"
#include "grader/base/text.hpp"
#include "grader/report/terminal.hpp"
#include "sandbox/descriptor.hpp"

namespace grade {

constexpr int k_exit_input_error = 2;
constexpr int k_exit_grader_error = 3;

inline void print(const std::string& text) {
  sandbox::write_all(STDOUT_FILENO, text);
}

inline void print_error(const std::string& text) {
  std::fputs(("grade: " + printable(text) + "\n").c_str(), stderr);
}

inline Colour colour_for(int descriptor) {
  const bool is_wanted =
      !environment_variable("NO_COLOR") && environment_variable("TERM") != "dumb";
  return is_wanted && isatty(descriptor) != 0 ? Colour::on : Colour::off;
}

}  // namespace grade
