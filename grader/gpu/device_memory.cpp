#include "grader/gpu/device_memory.hpp"

#include <fcntl.h>

namespace grade {

namespace {

// Unmapped addresses on both sides, so that an access far out of bounds faults.
constexpr std::size_t k_margin = std::size_t{1} << 30;
constexpr auto k_handle_type = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;

CUmemLocation location_of(CUdevice device) {
  CUmemLocation location{};
  location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  location.id = device;
  return location;
}

}  // namespace

DeviceMemory DeviceMemory::create(CUdevice device, std::size_t bytes) {
  CUmemAllocationProp properties{};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.requestedHandleTypes = k_handle_type;
  properties.location = location_of(device);
  std::size_t page = 0;
  GRADE_CUDA(cuMemGetAllocationGranularity, &page, &properties,
             CU_MEM_ALLOC_GRANULARITY_RECOMMENDED);
  bytes = (bytes / page + 1) * page;
  CUmemGenericAllocationHandle handle = 0;
  GRADE_CUDA(cuMemCreate, &handle, bytes, &properties, 0);
  DeviceMemory memory(handle, bytes);
  memory.map(device);
  return memory;
}

DeviceMemory DeviceMemory::import(CUdevice device, int descriptor, std::size_t bytes) {
  CUmemGenericAllocationHandle handle = 0;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the driver takes the number as a pointer.
  void* number = reinterpret_cast<void*>(static_cast<std::intptr_t>(descriptor));
  GRADE_CUDA(cuMemImportFromShareableHandle, &handle, number, k_handle_type);
  DeviceMemory memory(handle, bytes);
  memory.map(device);
  return memory;
}

DeviceMemory::DeviceMemory(DeviceMemory&& other) noexcept
    : m_handle(other.m_handle),
      m_bytes(std::exchange(other.m_bytes, 0)),
      m_reserved(std::exchange(other.m_reserved, 0)) {}

DeviceMemory::~DeviceMemory() {
  if (m_reserved != 0) {
    driver().cuMemUnmap(address(), m_bytes);
    driver().cuMemAddressFree(m_reserved, m_bytes + 2 * k_margin);
  }
  if (m_bytes != 0) {
    driver().cuMemRelease(m_handle);
  }
}

void DeviceMemory::map(CUdevice device) {
  GRADE_CUDA(cuMemAddressReserve, &m_reserved, m_bytes + 2 * k_margin, 0, 0, 0);
  GRADE_CUDA(cuMemMap, address(), m_bytes, 0, m_handle, 0);
  const CUmemAccessDesc access{location_of(device), CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  GRADE_CUDA(cuMemSetAccess, address(), m_bytes, &access, 1);
}

CUdeviceptr DeviceMemory::address() const {
  return m_reserved + k_margin;
}

sandbox::Descriptor DeviceMemory::export_descriptor() const {
  int number = -1;
  GRADE_CUDA(cuMemExportToShareableHandle, &number, m_handle, k_handle_type, 0);
  fcntl(number, F_SETFD, FD_CLOEXEC);
  return sandbox::Descriptor(number);
}

}  // namespace grade
