#pragma once

#include "grader/device/device.hpp"
#include "grader/judge/observations.hpp"

namespace grade {

Work work_of(const Case& size, Memory memory, const DeviceInfo& device);

// The least time that the device's data sheet allows.
double least_seconds(const Case& size, Memory memory, const DeviceInfo& device);

bool is_impossible(double seconds, const Case& size, Memory memory, const DeviceInfo& device);

// It depends on the device's model alone, never on its load.
const Case& choose_timed_size(const Exercise& exercise, const DeviceInfo& device);

}  // namespace grade
