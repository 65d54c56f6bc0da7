#pragma once

#include "sandbox/command.hpp"

namespace sandbox {

// Whether there is an unprivileged user to change to. The root of a user namespace that maps no
// other user is an ordinary user already.
bool can_leave_root();

// Lets the user that the command will run as write to a folder.
void share_with_command(const std::filesystem::path& folder);

// Gives up all privileges; root becomes `nobody`.
void leave_root(const Command& command);

}  // namespace sandbox
