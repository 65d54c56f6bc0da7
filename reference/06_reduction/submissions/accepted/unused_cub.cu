// Includes CUB and keeps a kernel that uses it, but never launches that kernel: no rule is broken.
#include <cuda_runtime.h>

#include <cub/block/block_reduce.cuh>

constexpr int kThreads = 256;

__global__ void earlier_attempt(const float* in, float* out, int n) {
  using BlockReduce = cub::BlockReduce<float, kThreads>;
  __shared__ BlockReduce::TempStorage storage;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float total = BlockReduce(storage).Sum(i < n ? in[i] : 0.0f);
  if (threadIdx.x == 0) {
    atomicAdd(out, total);
  }
}

__global__ void sum_kernel(const float* in, float* out, int n) {
  int stride = gridDim.x * blockDim.x;
  float sum = 0.0f;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride) {
    sum += in[i];
  }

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
  if (blocks > 2048) {
    blocks = 2048;
  }
  cudaMemset(out, 0, sizeof(float));
  sum_kernel<<<blocks, kThreads>>>(in, out, n);
}
