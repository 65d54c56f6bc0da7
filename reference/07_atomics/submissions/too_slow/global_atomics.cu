// Every element is an atomic on one of a few counters in global memory.
#include <cuda_runtime.h>

constexpr int kThreads = 256;

__global__ void histogram_kernel(const int* in, int* hist, int n, int bins) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    atomicAdd(&hist[in[i]], 1);
  }
}

extern "C" void solve(const int* in, int* hist, int n, int bins) {
  int blocks = (n + kThreads - 1) / kThreads;
  cudaMemset(hist, 0, bins * sizeof(int));
  histogram_kernel<<<blocks, kThreads>>>(in, hist, n, bins);
}
