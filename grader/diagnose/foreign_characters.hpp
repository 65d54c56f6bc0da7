#pragma once

#include "grader/base/finding.hpp"

namespace grade {

// Full-width punctuation and invisible spaces outside comments and strings, one for each line. The
// compiler's own words for these name neither the character nor the remedy.
std::vector<Finding> find_foreign_characters(const std::string& source);

}  // namespace grade
