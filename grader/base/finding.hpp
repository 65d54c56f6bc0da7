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

}  // namespace grade
