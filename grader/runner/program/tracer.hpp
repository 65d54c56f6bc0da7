#pragma once

#include <filesystem>

#include "grader/device/trace.hpp"

// Records device activity with CUPTI, which allows one user to a process.
namespace grade::tracer {

// Tracing stays off if CUPTI is missing, or sees nothing on this machine.
void start(const std::filesystem::path& cupti);

void begin();
// The device must be idle.
Trace end();

}  // namespace grade::tracer
