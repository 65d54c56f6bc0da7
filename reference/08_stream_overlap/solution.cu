// Chunks take the streams in turn, so that one uploads while an earlier one downloads.
#include <cuda_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int kMaxElements = 1 << 25;
constexpr int kThreads = 256;
constexpr int kStreams = 4;
// More chunks shorten the first upload and last download, which overlap nothing, but add calls.
constexpr int kChunks = 16;

cudaStream_t streams[kStreams];
float* device_values = nullptr;

void check(cudaError_t error) {
  if (error != cudaSuccess) {
    std::fprintf(stderr, "CUDA error: %s\n", cudaGetErrorString(error));
    std::abort();
  }
}

int divide_up(int count, int divisor) {
  return (count + divisor - 1) / divisor;
}

__global__ void polynomial_in_place(float* values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    const float x = values[i];
    values[i] = (3.0f * x + 2.0f) * x + 1.0f;
  }
}

}  // namespace

extern "C" void setup() {
  check(cudaMalloc(&device_values, kMaxElements * sizeof(float)));
  for (cudaStream_t& stream : streams) {
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  }
}

extern "C" void solve(const float* in, float* out, int n) {
  // Whole blocks keep the start of every chunk aligned.
  const int chunk = divide_up(n, kChunks * kThreads) * kThreads;
  for (int offset = 0; offset < n; offset += chunk) {
    const int count = std::min(chunk, n - offset);
    const size_t bytes = count * sizeof(float);
    const cudaStream_t stream = streams[offset / chunk % kStreams];
    float* values = device_values + offset;
    check(cudaMemcpyAsync(values, in + offset, bytes, cudaMemcpyHostToDevice, stream));
    polynomial_in_place<<<divide_up(count, kThreads), kThreads, 0, stream>>>(values, count);
    check(cudaGetLastError());
    check(cudaMemcpyAsync(out + offset, values, bytes, cudaMemcpyDeviceToHost, stream));
  }
  for (cudaStream_t stream : streams) {
    check(cudaStreamSynchronize(stream));
  }
}

extern "C" void teardown() {
  for (cudaStream_t stream : streams) {
    check(cudaStreamDestroy(stream));
  }
  check(cudaFree(device_values));
}
