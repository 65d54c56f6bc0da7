#pragma once

#include "grader/cli/arguments.hpp"

namespace grade {

// Each prints its answer and returns the exit status.
int grade_command(const Arguments& arguments, const Catalogue& catalogue);
int run_command(const Arguments& arguments, const Catalogue& catalogue);
int list_command(const Catalogue& catalogue);
int doctor_command(const Arguments& arguments, const Catalogue& catalogue);
int verify_command(const Arguments& arguments, const Catalogue& catalogue);

}  // namespace grade
