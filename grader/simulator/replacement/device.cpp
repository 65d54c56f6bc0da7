// The runtime's functions for errors and for the device as a whole.

#include <atomic>

#include "grader/simulator/protocol/error_texts.hpp"
#include "grader/simulator/replacement/link.hpp"
#include "grader/simulator/replacement/streams.hpp"

using namespace grade::simulator;
using namespace grade::simulator::replacement;

namespace {

// They change nothing here, but can be read back.
std::atomic<unsigned> g_device_flags = 0;
std::atomic<cudaFuncCache> g_cache_preference = cudaFuncCachePreferNone;

cudaError_t check_device(const char* function, int device) {
  return ask(function, call::Attribute{device, cudaDevAttrWarpSize});
}

}  // namespace

// NOLINTBEGIN(readability-*,bugprone-reserved-identifier): the names are CUDA's.
extern "C" {

const char* cudaGetErrorName(cudaError_t error) {
  return error_text(error).name;
}

const char* cudaGetErrorString(cudaError_t error) {
  return error_text(error).description;
}

cudaError_t cudaPeekAtLastError() {
  return last_error();
}

cudaError_t cudaGetLastError() {
  const cudaError_t error = last_error();
  last_error() = cudaSuccess;
  return error;
}

cudaError_t cudaRuntimeGetVersion(int* version) {
  return give(__func__, version, CUDART_VERSION);
}

cudaError_t cudaDriverGetVersion(int* version) {
  return give(__func__, version, CUDART_VERSION);
}

cudaError_t cudaGetDeviceCount(int* count) {
  return give(__func__, count, 1);
}

cudaError_t cudaGetDevice(int* device) {
  return give(__func__, device, 0);
}

cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp* /*wishes*/) {
  return give(__func__, device, 0);
}

cudaError_t cudaSetDevice(int device) {
  return check_device(__func__, device);
}

cudaError_t cudaInitDevice(int device, unsigned /*device_flags*/, unsigned /*flags*/) {
  return check_device(__func__, device);
}

cudaError_t cudaDeviceCanAccessPeer(int* can_access, int device, int peer) {
  const cudaError_t error = check_device(__func__, device | peer);
  return error != cudaSuccess ? error : give(__func__, can_access, 0);
}

cudaError_t cudaDeviceEnablePeerAccess(int /*peer*/, unsigned /*flags*/) {
  return refuse(__func__, cudaErrorInvalidDevice);
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  return ask_for_structure(__func__, properties, call::Properties{device});
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return ask_for(__func__, value, call::Attribute{device, attribute});
}

cudaError_t cudaSetDeviceFlags(unsigned flags) {
  if ((flags & ~cudaDeviceMask) != 0) {
    return refuse(__func__);
  }
  g_device_flags = flags;
  return cudaSuccess;
}

cudaError_t cudaGetDeviceFlags(unsigned* flags) {
  return give(__func__, flags, g_device_flags | cudaDeviceMapHost);
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference) {
  g_cache_preference = preference;
  return cudaSuccess;
}

cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference) {
  return give(__func__, preference, g_cache_preference.load());
}

cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig /*banks*/) {
  return cudaSuccess;
}

cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks) {
  return give(__func__, banks, cudaSharedMemBankSizeFourByte);
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
  return ask_for(__func__, value, call::Limit{limit});
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  return ask(__func__, call::Limit{limit, 1, value});
}

cudaError_t cudaDeviceSynchronize() {
  return ask(__func__, call::Synchronize{});
}

cudaError_t cudaDeviceReset() {
  forget_thread_streams();
  return ask(__func__, call::Reset{});
}

cudaError_t cudaCtxResetPersistingL2Cache() {
  return cudaSuccess;
}

cudaError_t cudaProfilerStart() {
  return cudaSuccess;
}

cudaError_t cudaProfilerStop() {
  return cudaSuccess;
}
}
// NOLINTEND(readability-*,bugprone-reserved-identifier)
