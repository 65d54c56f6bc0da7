// Steps by the block size, not the grid size, so blocks count the same elements again.
#include <cuda_runtime.h>

constexpr int kThreads = 256;

__global__ void histogram_kernel(const int* in, int* hist, int n, int bins) {
  __shared__ int local[4096];
  for (int b = threadIdx.x; b < bins; b += blockDim.x) {
    local[b] = 0;
  }
  __syncthreads();

  int stride = blockDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride) {
    atomicAdd(&local[in[i]], 1);
  }
  __syncthreads();

  for (int b = threadIdx.x; b < bins; b += blockDim.x) {
    atomicAdd(&hist[b], local[b]);
  }
}

extern "C" void solve(const int* in, int* hist, int n, int bins) {
  int blocks = (n + kThreads - 1) / kThreads;
  if (blocks > 8) {
    blocks = 8;
  }
  cudaMemset(hist, 0, bins * sizeof(int));
  histogram_kernel<<<blocks, kThreads>>>(in, hist, n, bins);
}
