// Cooperative groups are allowed: each warp reduces its totals and adds them to the result.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_runtime.h>

namespace cg = cooperative_groups;

constexpr int kThreads = 256;

__global__ void sum_kernel(const float* in, float* out, int n) {
  int stride = gridDim.x * blockDim.x;
  float sum = 0.0f;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride) {
    sum += in[i];
  }

  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  sum = cg::reduce(warp, sum, cg::plus<float>());
  if (warp.thread_rank() == 0) {
    atomicAdd(out, sum);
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
