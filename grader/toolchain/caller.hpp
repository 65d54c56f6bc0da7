#pragma once

#include <string>

#include "grader/spec/exercise.hpp"

namespace grade {

// A source that includes `file` and exports grade_solve(void** arguments), grade_setup() and
// grade_teardown(). It compiles only if `function` has the exercise's signature.
std::string make_caller(const Exercise& exercise, const std::string& file,
                        const std::string& function);

}  // namespace grade
