#pragma once

#include <optional>
#include <string>
#include <vector>

namespace grade {

// The names under which the compiler sees the two files.
constexpr const char* k_submission_file = "submission.cu";
constexpr const char* k_caller_file = "grade_caller.cu";

struct Diagnostic {
  enum class Kind { error, warning, undefined_symbol };

  Kind kind = Kind::error;
  // In the submission.
  std::optional<int> line;
  bool in_caller = false;
  // The compiler's words, or the symbol.
  std::string text;
};

// Reads what nvcc, g++, ptxas and the linker printed.
std::vector<Diagnostic> parse_diagnostics(const std::string& output);

}  // namespace grade
