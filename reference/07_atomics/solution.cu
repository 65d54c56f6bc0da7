// Each block counts wide loads into shared memory, then adds its counts to the result once.
#include <cuda_runtime.h>

#include <algorithm>

namespace {

constexpr int kThreads = 512;

int resident_blocks = 1;

__global__ void __launch_bounds__(kThreads)
    histogram_kernel(const int* __restrict__ in, int* __restrict__ hist, int n, int bins) {
  extern __shared__ int counts[];
  for (int bin = threadIdx.x; bin < bins; bin += kThreads) {
    counts[bin] = 0;
  }
  __syncthreads();

  const int first = blockIdx.x * kThreads + threadIdx.x;
  const int stride = gridDim.x * kThreads;

  // The buffer is 256-byte aligned, so only its last n % 4 elements need narrow loads.
  const int4* quads = reinterpret_cast<const int4*>(in);
  const int quad_count = n / 4;
  for (int i = first; i < quad_count; i += stride) {
    const int4 quad = quads[i];
    atomicAdd(&counts[quad.x], 1);
    atomicAdd(&counts[quad.y], 1);
    atomicAdd(&counts[quad.z], 1);
    atomicAdd(&counts[quad.w], 1);
  }
  if (first < n % 4) {
    atomicAdd(&counts[in[4 * quad_count + first]], 1);
  }
  __syncthreads();

  for (int bin = threadIdx.x; bin < bins; bin += kThreads) {
    if (counts[bin] != 0) {
      atomicAdd(&hist[bin], counts[bin]);
    }
  }
}

}  // namespace

// One full wave of blocks keeps the memory busy with the fewest histograms to merge.
extern "C" void setup() {
  int device = 0;
  int multiprocessors = 0;
  int threads_each = 0;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device);
  cudaDeviceGetAttribute(&threads_each, cudaDevAttrMaxThreadsPerMultiProcessor, device);
  resident_blocks = std::max(1, multiprocessors * (threads_each / kThreads));
}

extern "C" void solve(const int* in, int* hist, int n, int bins) {
  constexpr int kElementsPerPass = 4 * kThreads;
  const int blocks = std::min((n + kElementsPerPass - 1) / kElementsPerPass, resident_blocks);
  const size_t hist_bytes = bins * sizeof(int);
  cudaMemsetAsync(hist, 0, hist_bytes);
  histogram_kernel<<<blocks, kThreads, hist_bytes>>>(in, hist, n, bins);
}
