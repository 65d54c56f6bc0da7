#pragma once

#include <array>
#include <vector>

#include "grader/gpu/device_memory.hpp"
#include "grader/gpu/kernel_arguments.hpp"

namespace grade {

// Launches the kernels of kernels.cu, which is built into this program for every architecture.
class Kernels {
 public:
  Kernels(CUdevice device, std::uint64_t cache_bytes);
  ~Kernels();

  // `items` is the number of threads that have work.
  template <class... Arguments>
  void launch(const char* name, std::uint64_t items, Arguments... arguments) const {
    std::array<void*, sizeof...(Arguments)> pointers = {&arguments...};
    launch_with(name, items, pointers.data());
  }

  // For a kernel whose last parameter is a Tally.
  template <class Argument>
  [[nodiscard]] Tally count(const char* name, std::uint64_t items, const Argument& argument) const {
    Tally tally;
    GRADE_CUDA(cuMemcpyHtoD, m_scratch.address(), &tally, sizeof tally);
    launch(name, items, argument, m_scratch.address());
    GRADE_CUDA(cuMemcpyDtoH, &tally, m_scratch.address(), sizeof tally);
    return tally;
  }

  void flush_cache() const;
  static void wait();

 private:
  void launch_with(const char* name, std::uint64_t items, void** arguments) const;

  CUmodule m_module = nullptr;
  DeviceMemory m_scratch;
};

}  // namespace grade
