#include "grader/simulator/runtime/card.hpp"

#include <map>
#include <string_view>

#include "grader/simulator/runtime/address_space.hpp"

namespace grade::simulator::runtime {

namespace {

constexpr int k_kibibyte = 1024;

struct Multiprocessor {
  int threads;
  int blocks;
  int shared_kibibytes;
};

Multiprocessor multiprocessor_of(int architecture) {
  // Each entry holds from that architecture up to the next.
  static const std::map<int, Multiprocessor> generations = {
      {0, {2048, 32, 64}},    {70, {2048, 32, 96}},  {75, {1024, 16, 64}},  {80, {2048, 32, 164}},
      {86, {1536, 16, 100}},  {87, {1536, 16, 164}}, {89, {1536, 24, 100}}, {90, {2048, 32, 228}},
      {110, {1536, 24, 228}}, {120, {1536, 24, 100}}};
  return std::prev(generations.upper_bound(architecture))->second;
}

void set_launch_limits(cudaDeviceProp& card, int architecture) {
  const Multiprocessor multiprocessor = multiprocessor_of(architecture);
  card.multiProcessorCount = 4;
  card.warpSize = k_warp_size;
  card.maxThreadsPerBlock = 1024;
  std::ranges::copy(std::array{1024, 1024, 64}, card.maxThreadsDim);
  std::ranges::copy(std::array{0x7fff'ffff, 0xffff, 0xffff}, card.maxGridSize);
  card.maxThreadsPerMultiProcessor = multiprocessor.threads;
  card.maxBlocksPerMultiProcessor = multiprocessor.blocks;
  card.regsPerBlock = 64 * k_kibibyte;
  card.regsPerMultiprocessor = card.regsPerBlock;
  card.sharedMemPerBlock = std::size_t{48} * k_kibibyte;
  card.sharedMemPerMultiprocessor = std::size_t{k_kibibyte} * multiprocessor.shared_kibibytes;
  card.reservedSharedMemPerBlock = architecture >= 80 ? k_kibibyte : 0;
  card.sharedMemPerBlockOptin = card.sharedMemPerMultiprocessor - card.reservedSharedMemPerBlock;
}

}  // namespace

cudaDeviceProp make_card(int architecture) {
  cudaDeviceProp card{};
  std::string_view("Simulated GPU").copy(card.name, sizeof card.name);
  card.major = architecture / 10;
  card.minor = architecture % 10;
  set_launch_limits(card, architecture);
  card.totalGlobalMem = k_card_bytes;
  card.totalConstMem = std::size_t{64} * k_kibibyte;
  card.memPitch = 0x7fff'ffff;
  card.textureAlignment = 512;
  card.texturePitchAlignment = 32;
  card.memoryBusWidth = 128;
  card.l2CacheSize = k_kibibyte * k_kibibyte;
  card.asyncEngineCount = 2;
  for (int* feature :
       {&card.canMapHostMemory, &card.concurrentKernels, &card.unifiedAddressing,
        &card.streamPrioritiesSupported, &card.globalL1CacheSupported, &card.localL1CacheSupported,
        &card.managedMemory, &card.concurrentManagedAccess, &card.computePreemptionSupported,
        &card.canUseHostPointerForRegisteredMem, &card.cooperativeLaunch,
        &card.hostRegisterSupported, &card.hostRegisterReadOnlySupported,
        &card.memoryPoolsSupported}) {
    *feature = 1;
  }
#if CUDART_VERSION < 13000
  card.deviceOverlap = 1;
  card.clockRate = *attribute_of(card, cudaDevAttrClockRate);
  card.memoryClockRate = *attribute_of(card, cudaDevAttrMemoryClockRate);
#endif
  return card;
}

std::optional<int> attribute_of(const cudaDeviceProp& card, long attribute) {
  constexpr int k_kilohertz = 1'000'000;
  const std::map<long, long> values = {
      {cudaDevAttrMaxThreadsPerBlock, card.maxThreadsPerBlock},
      {cudaDevAttrMaxBlockDimX, card.maxThreadsDim[0]},
      {cudaDevAttrMaxBlockDimY, card.maxThreadsDim[1]},
      {cudaDevAttrMaxBlockDimZ, card.maxThreadsDim[2]},
      {cudaDevAttrMaxGridDimX, card.maxGridSize[0]},
      {cudaDevAttrMaxGridDimY, card.maxGridSize[1]},
      {cudaDevAttrMaxGridDimZ, card.maxGridSize[2]},
      {cudaDevAttrMaxSharedMemoryPerBlock, card.sharedMemPerBlock},
      {cudaDevAttrTotalConstantMemory, card.totalConstMem},
      {cudaDevAttrWarpSize, card.warpSize},
      {cudaDevAttrMaxPitch, card.memPitch},
      {cudaDevAttrMaxRegistersPerBlock, card.regsPerBlock},
      {cudaDevAttrClockRate, k_kilohertz},
      {cudaDevAttrTextureAlignment, card.textureAlignment},
      {cudaDevAttrTexturePitchAlignment, card.texturePitchAlignment},
      {cudaDevAttrGpuOverlap, 1},
      {cudaDevAttrMultiProcessorCount, card.multiProcessorCount},
      {cudaDevAttrCanMapHostMemory, card.canMapHostMemory},
      {cudaDevAttrConcurrentKernels, card.concurrentKernels},
      {cudaDevAttrMemoryClockRate, k_kilohertz},
      {cudaDevAttrGlobalMemoryBusWidth, card.memoryBusWidth},
      {cudaDevAttrL2CacheSize, card.l2CacheSize},
      {cudaDevAttrMaxThreadsPerMultiProcessor, card.maxThreadsPerMultiProcessor},
      {cudaDevAttrAsyncEngineCount, card.asyncEngineCount},
      {cudaDevAttrUnifiedAddressing, card.unifiedAddressing},
      {cudaDevAttrComputeCapabilityMajor, card.major},
      {cudaDevAttrComputeCapabilityMinor, card.minor},
      {cudaDevAttrStreamPrioritiesSupported, card.streamPrioritiesSupported},
      {cudaDevAttrGlobalL1CacheSupported, card.globalL1CacheSupported},
      {cudaDevAttrLocalL1CacheSupported, card.localL1CacheSupported},
      {cudaDevAttrMaxSharedMemoryPerMultiprocessor, card.sharedMemPerMultiprocessor},
      {cudaDevAttrMaxRegistersPerMultiprocessor, card.regsPerMultiprocessor},
      {cudaDevAttrManagedMemory, card.managedMemory},
      {cudaDevAttrSingleToDoublePrecisionPerfRatio, 2},
      {cudaDevAttrConcurrentManagedAccess, card.concurrentManagedAccess},
      {cudaDevAttrComputePreemptionSupported, card.computePreemptionSupported},
      {cudaDevAttrCanUseHostPointerForRegisteredMem, card.canUseHostPointerForRegisteredMem},
      {cudaDevAttrCooperativeLaunch, card.cooperativeLaunch},
      {cudaDevAttrMaxSharedMemoryPerBlockOptin, card.sharedMemPerBlockOptin},
      {cudaDevAttrHostRegisterSupported, card.hostRegisterSupported},
      {cudaDevAttrHostRegisterReadOnlySupported, card.hostRegisterReadOnlySupported},
      {cudaDevAttrMaxBlocksPerMultiprocessor, card.maxBlocksPerMultiProcessor},
      {cudaDevAttrReservedSharedMemoryPerBlock, card.reservedSharedMemPerBlock},
      {cudaDevAttrMemoryPoolsSupported, card.memoryPoolsSupported}};
  if (attribute <= 0 || attribute >= cudaDevAttrMax) {
    return std::nullopt;
  }
  // The others are of features that the card lacks.
  return values.contains(attribute) ? values.at(attribute) : 0;
}

}  // namespace grade::simulator::runtime
