#pragma once

#include "grader/gpu/driver.hpp"
#include "sandbox/descriptor.hpp"

namespace grade {

// Device memory that can pass between processes as a descriptor. Unlike a cudaIpc handle, that
// crosses namespaces and users, and exposes nothing but this block.
class DeviceMemory {
 public:
  // Rounds the size up to whole pages of the device.
  static DeviceMemory create(CUdevice device, std::size_t bytes);
  static DeviceMemory import(CUdevice device, int descriptor, std::size_t bytes);

  DeviceMemory(DeviceMemory&& other) noexcept;
  ~DeviceMemory();

  [[nodiscard]] sandbox::Descriptor export_descriptor() const;

  [[nodiscard]] CUdeviceptr address() const;
  [[nodiscard]] std::size_t bytes() const {
    return m_bytes;
  }

 private:
  DeviceMemory(CUmemGenericAllocationHandle handle, std::size_t bytes)
      : m_handle(handle), m_bytes(bytes) {}
  void map(CUdevice device);

  CUmemGenericAllocationHandle m_handle;
  std::size_t m_bytes;
  CUdeviceptr m_reserved = 0;
};

}  // namespace grade
