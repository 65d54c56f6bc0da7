#pragma once

#include "grader/gpu/probe.hpp"
#include "grader/toolchain/toolkit.hpp"

namespace grade {

// The context is made on first use.
std::unique_ptr<Device> open_gpu(const GpuCard& card, const Toolkit& toolkit);

}  // namespace grade
