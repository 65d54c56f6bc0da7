// The fewest chunks that the statement advises, a stream for each, and no fused arithmetic.
#include <cuda_runtime.h>

constexpr int kMaxN = 1 << 25;
constexpr int kChunks = 8;
constexpr int kStreams = kChunks;

cudaStream_t streams[kStreams];
float* d_in;
float* d_out;

__global__ void polynomial(const float* in, float* out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    float x = in[i];
    float square_term = __fmul_rn(__fmul_rn(3.0f, x), x);
    out[i] = __fadd_rn(__fadd_rn(square_term, __fmul_rn(2.0f, x)), 1.0f);
  }
}

extern "C" void setup() {
  cudaMalloc(&d_in, kMaxN * sizeof(float));
  cudaMalloc(&d_out, kMaxN * sizeof(float));
  for (int s = 0; s < kStreams; ++s) {
    cudaStreamCreate(&streams[s]);
  }
}

extern "C" void solve(const float* in, float* out, int n) {
  int chunk = (n + kChunks - 1) / kChunks;
  for (int c = 0; c * chunk < n; ++c) {
    int offset = c * chunk;
    int count = min(chunk, n - offset);
    size_t bytes = count * sizeof(float);
    cudaStream_t stream = streams[c];
    cudaMemcpyAsync(d_in + offset, in + offset, bytes, cudaMemcpyHostToDevice, stream);
    polynomial<<<(count + 255) / 256, 256, 0, stream>>>(d_in + offset, d_out + offset, count);
    cudaMemcpyAsync(out + offset, d_out + offset, bytes, cudaMemcpyDeviceToHost, stream);
  }
  cudaDeviceSynchronize();
}

extern "C" void teardown() {
  for (int s = 0; s < kStreams; ++s) {
    cudaStreamDestroy(streams[s]);
  }
  cudaFree(d_in);
  cudaFree(d_out);
}
