#pragma once

#include "grader/judge/observations.hpp"

namespace grade {

// From the module's imports and the kernels that ran, never from the source's text.
BrokenRules check_rules(const Exercise& exercise, const Module& module,
                        const std::vector<CaseRun>& cases);

// Whether the largest case was right, and all its kernels came from launches that the runner can
// leave out. If it is right without them too, they were only for show.
bool can_leave_out_kernels(const Exercise& exercise, const std::vector<CaseRun>& cases);

}  // namespace grade
