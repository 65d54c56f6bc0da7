#pragma once

#include "grader/device/host_arena.hpp"
#include "grader/gpu/device_memory.hpp"

namespace grade {

class DeviceArena : public Arena {
 public:
  DeviceArena(CUdevice device, std::uint64_t bytes)
      : m_memory(DeviceMemory::create(device, bytes)), m_descriptor(m_memory.export_descriptor()) {}

  void write(std::span<const std::byte> bytes) override {
    GRADE_CUDA(cuMemcpyHtoD, address(), bytes.data(), bytes.size());
    // A copy from pageable memory may return before the data has arrived.
    GRADE_CUDA(cuStreamSynchronize, nullptr);
  }
  void read(std::span<std::byte> bytes) const override {
    GRADE_CUDA(cuMemcpyDtoH, bytes.data(), address(), bytes.size());
  }
  [[nodiscard]] Share share() const override {
    return {m_descriptor.get(), m_memory.bytes(), Memory::device};
  }

  [[nodiscard]] CUdeviceptr address() const {
    return m_memory.address();
  }

 private:
  DeviceMemory m_memory;
  sandbox::Descriptor m_descriptor;
};

// Host memory that the judge's kernels can reach.
class MappedHostArena : public HostArena {
 public:
  MappedHostArena(Memory memory, std::uint64_t bytes) : HostArena(memory, bytes) {
    GRADE_CUDA(cuMemHostRegister, data(), bytes, CU_MEMHOSTREGISTER_DEVICEMAP);
    GRADE_CUDA(cuMemHostGetDevicePointer, &m_address, data(), 0);
  }
  ~MappedHostArena() override {
    driver().cuMemHostUnregister(data());
  }

  [[nodiscard]] CUdeviceptr address() const {
    return m_address;
  }

 private:
  CUdeviceptr m_address = 0;
};

}  // namespace grade
