// Wide loads into registers, shuffles within a block, and one atomic for each block.
#include <cuda_runtime.h>

#include <algorithm>

namespace {

constexpr int kWarpSize = 32;
constexpr int kThreads = 256;
constexpr int kWarps = kThreads / kWarpSize;

int resident_blocks = 1;

// Lane 0 gets the total. All lanes must call it.
__device__ float warp_sum(float value) {
  for (int offset = kWarpSize / 2; offset > 0; offset /= 2) {
    value += __shfl_down_sync(0xffffffffu, value, offset);
  }
  return value;
}

__global__ void __launch_bounds__(kThreads)
    sum_kernel(const float* __restrict__ in, float* __restrict__ out, int n) {
  const int first = blockIdx.x * kThreads + threadIdx.x;
  const int stride = gridDim.x * kThreads;

  // The buffer is 256-byte aligned, so only its last n % 4 elements need narrow loads.
  const float4* quads = reinterpret_cast<const float4*>(in);
  const int quad_count = n / 4;
  float sum = 0.0f;
  for (int i = first; i < quad_count; i += stride) {
    const float4 quad = quads[i];
    sum += (quad.x + quad.y) + (quad.z + quad.w);
  }
  if (first < n % 4) {
    sum += in[4 * quad_count + first];
  }

  __shared__ float warp_totals[kWarps];
  const int lane = threadIdx.x % kWarpSize;
  const int warp = threadIdx.x / kWarpSize;
  sum = warp_sum(sum);
  if (lane == 0) {
    warp_totals[warp] = sum;
  }
  __syncthreads();
  if (warp == 0) {
    sum = warp_sum(lane < kWarps ? warp_totals[lane] : 0.0f);
    if (lane == 0) {
      atomicAdd(out, sum);
    }
  }
}

}  // namespace

// One full wave of blocks keeps the memory busy with the fewest atomics.
extern "C" void setup() {
  int device = 0;
  int multiprocessors = 0;
  int threads_each = 0;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device);
  cudaDeviceGetAttribute(&threads_each, cudaDevAttrMaxThreadsPerMultiProcessor, device);
  resident_blocks = std::max(1, multiprocessors * (threads_each / kThreads));
}

extern "C" void solve(const float* in, float* out, int n) {
  constexpr int kElementsPerPass = 4 * kThreads;
  const int blocks = std::min((n + kElementsPerPass - 1) / kElementsPerPass, resident_blocks);
  cudaMemsetAsync(out, 0, sizeof(float));
  sum_kernel<<<blocks, kThreads>>>(in, out, n);
}
