#pragma once

#include "grader/report/summary.hpp"

namespace grade {

// One page with no script and no outside asset.
std::string html_report(const Result& result, const SourceFile& source, const Catalogue& catalogue);

}  // namespace grade
