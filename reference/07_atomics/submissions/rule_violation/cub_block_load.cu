// Counts by itself, but reads the input through cub::BlockLoad.
#include <cuda_runtime.h>

#include <cub/block/block_load.cuh>

constexpr int kThreads = 256;
constexpr int kItems = 4;
constexpr int kTile = kItems * kThreads;

__global__ void histogram_kernel(const int* in, int* hist, int n, int bins) {
  __shared__ int local[4096];
  for (int b = threadIdx.x; b < bins; b += blockDim.x) {
    local[b] = 0;
  }
  __syncthreads();

  using BlockLoad = cub::BlockLoad<int, kThreads, kItems, cub::BLOCK_LOAD_STRIPED>;
  __shared__ BlockLoad::TempStorage storage;
  for (int base = blockIdx.x * kTile; base < n; base += gridDim.x * kTile) {
    int values[kItems];
    BlockLoad(storage).Load(in + base, values, min(kTile, n - base), -1);
    for (int value : values) {
      if (value >= 0) {
        atomicAdd(&local[value], 1);
      }
    }
  }
  __syncthreads();

  for (int b = threadIdx.x; b < bins; b += blockDim.x) {
    atomicAdd(&hist[b], local[b]);
  }
}

extern "C" void solve(const int* in, int* hist, int n, int bins) {
  int blocks = (n + kTile - 1) / kTile;
  if (blocks > 2048) {
    blocks = 2048;
  }
  cudaMemset(hist, 0, bins * sizeof(int));
  histogram_kernel<<<blocks, kThreads>>>(in, hist, n, bins);
}
