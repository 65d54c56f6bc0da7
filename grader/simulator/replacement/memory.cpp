// The runtime's functions that allocate memory, free it or tell about it.

#include "grader/simulator/replacement/streams.hpp"

using namespace grade::simulator;
using namespace grade::simulator::replacement;

namespace {

// There is one pool, and its settings change nothing.
constexpr Word k_default_pool = 0x9001;

cudaError_t allocate_pitched(const char* function, void** address, size_t* pitch, Word width,
                             Word rows) {
  if (address == nullptr || pitch == nullptr) {
    return refuse(function);
  }
  Values values{};
  const cudaError_t error =
      ask(function, call::Allocate{call::device_pool, width, 0, 1, rows}, values);
  *address = std::bit_cast<void*>(values[0]);
  *pitch = values[1];
  return error;
}

cudaError_t allocate_in_stream(const char* function, void** address, size_t bytes,
                               cudaStream_t stream) {
  const cudaError_t error = ask(function, call::DescribeStream{grade_stream(stream)});
  return error != cudaSuccess
             ? error
             : ask_for(function, address, call::Allocate{call::device_pool, bytes});
}

cudaError_t check_mapped(const char* function, const void* address) {
  cudaMemoryType type = cudaMemoryTypeUnregistered;
  const cudaError_t error = ask_for(function, &type, call::Classify{word(address)});
  const bool is_mapped = type == cudaMemoryTypeHost || type == cudaMemoryTypeManaged;
  return error != cudaSuccess || is_mapped ? error : refuse(function);
}

#if CUDART_VERSION >= 13000
int device_at(cudaMemLocation location) {
  return location.type == cudaMemLocationTypeDevice ? location.id : cudaCpuDeviceId;
}
#endif

}  // namespace

// NOLINTBEGIN(readability-*,bugprone-reserved-identifier): the names are CUDA's.
extern "C" {

cudaError_t cudaMalloc(void** address, size_t bytes) {
  return ask_for(__func__, address, call::Allocate{call::device_pool, bytes});
}

cudaError_t cudaMallocManaged(void** address, size_t bytes, unsigned flags) {
  return ask_for(__func__, address, call::Allocate{call::managed_pool, bytes, flags});
}

cudaError_t cudaMallocHost(void** address, size_t bytes) {
  return ask_for(__func__, address, call::Allocate{call::pinned_pool, bytes});
}

cudaError_t cudaHostAlloc(void** address, size_t bytes, unsigned flags) {
  return ask_for(__func__, address, call::Allocate{call::pinned_pool, bytes, flags});
}

cudaError_t cudaMallocPitch(void** address, size_t* pitch, size_t width, size_t height) {
  return allocate_pitched(__func__, address, pitch, width, height);
}

cudaError_t cudaMalloc3D(cudaPitchedPtr* pitched, cudaExtent extent) {
  Word rows = 0;
  if (pitched == nullptr || __builtin_mul_overflow(extent.height, extent.depth, &rows)) {
    return refuse(__func__);
  }
  pitched->xsize = extent.width;
  pitched->ysize = extent.height;
  return allocate_pitched(__func__, &pitched->ptr, &pitched->pitch, extent.width, rows);
}

cudaError_t cudaMallocAsync(void** address, size_t bytes, cudaStream_t stream) {
  return allocate_in_stream(__func__, address, bytes, stream);
}

cudaError_t cudaMallocFromPoolAsync(void** address, size_t bytes, cudaMemPool_t /*pool*/,
                                    cudaStream_t stream) {
  return allocate_in_stream(__func__, address, bytes, stream);
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device) {
  return device != 0 ? refuse(__func__, cudaErrorInvalidDevice)
                     : give(__func__, pool, std::bit_cast<cudaMemPool_t>(k_default_pool));
}

cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device) {
  return cudaDeviceGetDefaultMemPool(pool, device);
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr /*name*/, void* /*value*/) {
  return word(pool) == k_default_pool ? cudaSuccess : refuse(__func__);
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t /*bytes*/) {
  return word(pool) == k_default_pool ? cudaSuccess : refuse(__func__);
}

cudaError_t cudaFree(void* address) {
  return ask(__func__, call::Free{word(address)});
}

cudaError_t cudaFreeHost(void* address) {
  return ask(__func__, call::Free{word(address), 1});
}

cudaError_t cudaFreeAsync(void* address, cudaStream_t stream) {
  return ask(__func__, call::FreeAsync{word(address), grade_stream(stream)});
}

cudaError_t cudaHostRegister(void* address, size_t bytes, unsigned flags) {
  return ask(__func__, call::Register{word(address), bytes, flags});
}

cudaError_t cudaHostUnregister(void* address) {
  return ask(__func__, call::Unregister{word(address)});
}

cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned flags) {
  const cudaError_t error = flags != 0 ? refuse(__func__) : check_mapped(__func__, on_host);
  return error != cudaSuccess ? error : give(__func__, on_device, on_host);
}

cudaError_t cudaHostGetFlags(unsigned* flags, void* address) {
  const cudaError_t error = check_mapped(__func__, address);
  return error != cudaSuccess ? error : give(__func__, flags, cudaHostAllocMapped);
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* address) {
  cudaMemoryType type = cudaMemoryTypeUnregistered;
  const cudaError_t error = ask_for(__func__, &type, call::Classify{word(address)});
  if (error != cudaSuccess) {
    return error;
  }
  const bool is_known = type != cudaMemoryTypeUnregistered;
  void* same = const_cast<void*>(address);
  return give(
      __func__, attributes,
      cudaPointerAttributes{type, is_known ? 0 : cudaInvalidDeviceId, is_known ? same : nullptr,
                            type != cudaMemoryTypeDevice ? same : nullptr});
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  Values values{};
  const cudaError_t error = ask(__func__, call::MemoryInfo{}, values);
  if (free != nullptr) {
    *free = values[0];
  }
  if (total != nullptr) {
    *total = values[1];
  }
  return error;
}

#if CUDART_VERSION >= 13000
cudaError_t cudaMemPrefetchAsync(const void* address, size_t bytes, cudaMemLocation location,
                                 unsigned /*flags*/, cudaStream_t stream) {
  return ask(__func__,
             call::Advise{word(address), bytes, device_at(location), grade_stream(stream)});
}

cudaError_t cudaMemAdvise(const void* address, size_t bytes, cudaMemoryAdvise /*advice*/,
                          cudaMemLocation location) {
  return ask(__func__, call::Advise{word(address), bytes, device_at(location)});
}
#else
cudaError_t cudaMemPrefetchAsync(const void* address, size_t bytes, int device,
                                 cudaStream_t stream) {
  return ask(__func__, call::Advise{word(address), bytes, device, grade_stream(stream)});
}

cudaError_t cudaMemAdvise(const void* address, size_t bytes, cudaMemoryAdvise /*advice*/,
                          int device) {
  return ask(__func__, call::Advise{word(address), bytes, device});
}
#endif

cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* address, size_t bytes,
                                     unsigned /*flags*/) {
  return ask(__func__, call::Advise{word(address), bytes, 0, grade_stream(stream)});
}

GRADE_PER_THREAD(cudaMallocAsync, ptsz);
GRADE_PER_THREAD(cudaMallocFromPoolAsync, ptsz);
GRADE_PER_THREAD(cudaFreeAsync, ptsz);
GRADE_PER_THREAD(cudaMemPrefetchAsync, ptsz);
GRADE_PER_THREAD(cudaStreamAttachMemAsync, ptsz);
}
// NOLINTEND(readability-*,bugprone-reserved-identifier)
