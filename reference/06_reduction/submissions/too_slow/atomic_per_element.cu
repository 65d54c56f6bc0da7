// Every element queues for the same address.
#include <cuda_runtime.h>

constexpr int kThreads = 256;

__global__ void sum_kernel(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    atomicAdd(out, in[i]);
  }
}

extern "C" void solve(const float* in, float* out, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  cudaMemset(out, 0, sizeof(float));
  sum_kernel<<<blocks, kThreads>>>(in, out, n);
}
