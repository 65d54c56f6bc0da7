#pragma once

#include <map>
#include <set>
#include <string>

namespace grade {

// For each kernel in the PTX, by its mangled name: the files that its line information names,
// and that of the functions that it calls.
std::map<std::string, std::set<std::string>> kernel_sources(const std::string& ptx);

}  // namespace grade
