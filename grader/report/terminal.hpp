#pragma once

#include "grader/report/summary.hpp"

namespace grade {

enum class Colour { off, on };

// Both are safe to print: they have no control characters but our own colours.
std::string terminal_report(const Result& result, const SourceFile& source,
                            const Catalogue& catalogue, Colour colour);
// For a program with its own main(), without what it printed.
std::string program_report(const Result& result, const SourceFile& source,
                           const Catalogue& catalogue, Colour colour);

}  // namespace grade
