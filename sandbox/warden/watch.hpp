#pragma once

#include "sandbox/wire.hpp"

namespace sandbox {

// Runs the request to its end, leaves nothing of it behind, and sends the Report.
void watch(const Request& request, int request_file);

}  // namespace sandbox
