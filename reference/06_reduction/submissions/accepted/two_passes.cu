// No atomics: the blocks store their totals, and a second launch of one block adds those up.
#include <cuda_runtime.h>

constexpr int kThreads = 512;
constexpr int kBlocks = 1024;

static float* block_totals;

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
    out[blockIdx.x] = partial[0];
  }
}

void setup() {
  cudaMalloc(&block_totals, kBlocks * sizeof(float));
}

void teardown() {
  cudaFree(block_totals);
}

void solve(const float* in, float* out, int n) {
  int blocks = min((n + kThreads - 1) / kThreads, kBlocks);
  sum_kernel<<<blocks, kThreads>>>(in, block_totals, n);
  sum_kernel<<<1, kThreads>>>(block_totals, out, blocks);
}
