// Sizes the block by the bin count, which fails to launch above 1024 bins.
#include <cuda_runtime.h>

__global__ void histogram_kernel(const int* in, int* hist, int n, int bins) {
  __shared__ int local[4096];
  for (int b = threadIdx.x; b < bins; b += blockDim.x) {
    local[b] = 0;
  }
  __syncthreads();

  int stride = gridDim.x * blockDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride) {
    atomicAdd(&local[in[i]], 1);
  }
  __syncthreads();

  for (int b = threadIdx.x; b < bins; b += blockDim.x) {
    atomicAdd(&hist[b], local[b]);
  }
}

extern "C" void solve(const int* in, int* hist, int n, int bins) {
  int blocks = (n + bins - 1) / bins;
  if (blocks > 2048) {
    blocks = 2048;
  }
  cudaMemset(hist, 0, bins * sizeof(int));
  histogram_kernel<<<blocks, bins>>>(in, hist, n, bins);
}
