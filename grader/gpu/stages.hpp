#pragma once

#include "grader/device/device.hpp"
#include "grader/gpu/kernels.hpp"

namespace grade {

std::unique_ptr<Stage> make_gpu_stage(CUdevice device, const Kernels& kernels, Memory memory,
                                      const Layout& layout);

}  // namespace grade
