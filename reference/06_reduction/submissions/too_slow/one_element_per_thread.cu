// The textbook tree: each block pays for nine barriers to add only 256 elements.
#include <cuda_runtime.h>

constexpr int kThreads = 256;

__global__ void sum_kernel(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = i < n ? in[i] : 0.0f;

  __shared__ float partial[kThreads];
  int t = threadIdx.x;
  partial[t] = sum;
  __syncthreads();
  for (int step = kThreads / 2; step > 0; step /= 2) {
    if (t < step) {
      partial[t] += partial[t + step];
    }
    __syncthreads();
  }
  if (t == 0) {
    atomicAdd(out, partial[0]);
  }
}

extern "C" void solve(const float* in, float* out, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  cudaMemset(out, 0, sizeof(float));
  sum_kernel<<<blocks, kThreads>>>(in, out, n);
}
