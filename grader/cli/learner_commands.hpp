#pragma once

#include "grader/cli/arguments.hpp"
#include "grader/judge/result.hpp"

namespace grade {

// Each prints its answer and returns the exit status.
int start_command(const Arguments& arguments, const Catalogue& catalogue);
int show_command(const Arguments& arguments, const Catalogue& catalogue);
int hint_command(const Arguments& arguments, const Catalogue& catalogue);
int progress_command(const Catalogue& catalogue);
[[noreturn]] void watch_command(const Arguments& arguments, const Catalogue& catalogue);

// Says so on standard error if it cannot, since the verdict stands anyway.
void record_progress(const Result& result, const Catalogue& catalogue);

}  // namespace grade
