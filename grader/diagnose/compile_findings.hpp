#pragma once

#include "grader/base/finding.hpp"
#include "grader/toolchain/module.hpp"

namespace grade {

// `signature` is that of the function that the file must define.
std::vector<Finding> compile_findings(const Compilation& compilation, const std::string& source,
                                      const std::string& signature);

}  // namespace grade
