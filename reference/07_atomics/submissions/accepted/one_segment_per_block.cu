// Each block counts one long run of the input, eight loads at a time; a kernel zeroes the result.
#include <cuda_runtime.h>

constexpr int kThreads = 256;
constexpr int kBatch = 8;
constexpr int kSegment = 16 * kBatch * kThreads;

__global__ void clear(int* hist, int bins) {
  int bin = blockIdx.x * blockDim.x + threadIdx.x;
  if (bin < bins) {
    hist[bin] = 0;
  }
}

__global__ void count_segment(const int* in, int* hist, int n, int bins) {
  extern __shared__ int counts[];
  for (int bin = threadIdx.x; bin < bins; bin += kThreads) {
    counts[bin] = 0;
  }
  __syncthreads();

  int begin = blockIdx.x * kSegment;
  int end = min(begin + kSegment, n);
  for (int base = begin + threadIdx.x; base < end; base += kBatch * kThreads) {
    // All loads come before the first atomic, so that they are in flight together.
    int values[kBatch];
    for (int j = 0; j < kBatch; ++j) {
      int i = base + j * kThreads;
      values[j] = i < end ? in[i] : -1;
    }
    for (int j = 0; j < kBatch; ++j) {
      if (values[j] >= 0) {
        atomicAdd(&counts[values[j]], 1);
      }
    }
  }
  __syncthreads();

  for (int bin = threadIdx.x; bin < bins; bin += kThreads) {
    atomicAdd(&hist[bin], counts[bin]);
  }
}

void solve(const int* in, int* hist, int n, int bins) {
  clear<<<(bins + kThreads - 1) / kThreads, kThreads>>>(hist, bins);
  count_segment<<<(n + kSegment - 1) / kSegment, kThreads, bins * sizeof(int)>>>(in, hist, n, bins);
}
