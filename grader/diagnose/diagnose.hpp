#pragma once

#include "grader/base/finding.hpp"
#include "grader/base/settings.hpp"
#include "grader/judge/observations.hpp"

namespace grade {

// Every fault in the observations gives an error, since the verdict is read from these.
std::vector<Finding> diagnose(const Exercise& exercise, const Observations& observations,
                              const Settings& settings);

// For a program with its own main().
std::vector<Finding> diagnose_program(const Observations& observations, const Settings& settings);

}  // namespace grade
