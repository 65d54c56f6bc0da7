#pragma once

#include <optional>
#include <string>

#include "grader/base/messages.hpp"

namespace grade {

enum class Severity { error, warning, hint };

// One thing that a report says about a submission.
struct Finding {
  // A stable id: "out_of_bounds".
  std::string kind;
  Severity severity = Severity::error;
  // In the learner's file.
  std::optional<int> line;
  Message message;
};

inline Finding error(std::string kind, Message message) {
  return {std::move(kind), Severity::error, std::nullopt, std::move(message)};
}

inline Finding warning(std::string kind, Message message) {
  return {std::move(kind), Severity::warning, std::nullopt, std::move(message)};
}

inline const char* id_of(Severity severity) {
  if (severity == Severity::error) {
    return "error";
  }
  return severity == Severity::warning ? "warning" : "hint";
}

}  // namespace grade
