#pragma once

#include "sandbox/command.hpp"

namespace sandbox {

// Denies this process and its descendants every path that the command does not name.
void restrict_with_landlock(const Command& command, const std::filesystem::path& scratch);

}  // namespace sandbox
