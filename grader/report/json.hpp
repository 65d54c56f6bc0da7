#pragma once

#include "grader/judge/result.hpp"

namespace grade {

// One object on one line, as docs/results.md describes it.
std::string json_report(const Result& result, const Catalogue& catalogue);

}  // namespace grade
