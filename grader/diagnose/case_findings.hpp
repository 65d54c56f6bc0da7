#pragma once

#include "grader/base/finding.hpp"
#include "grader/judge/observations.hpp"

namespace grade {

// At least one error if the call failed, and nothing if it passed.
std::vector<Finding> case_findings(const CaseRun& call);

// "case ragged_tiles (rows=33, cols=70)"
Message name_of(const Case& shapes);

}  // namespace grade
