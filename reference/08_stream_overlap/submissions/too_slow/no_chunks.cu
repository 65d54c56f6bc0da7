// Uploads everything, computes, then downloads everything: nothing overlaps.
#include <cuda_runtime.h>

constexpr int kMaxN = 1 << 25;

float* d_in;
float* d_out;

__global__ void polynomial(const float* in, float* out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    float x = in[i];
    out[i] = 3.0f * x * x + 2.0f * x + 1.0f;
  }
}

extern "C" void setup() {
  cudaMalloc(&d_in, kMaxN * sizeof(float));
  cudaMalloc(&d_out, kMaxN * sizeof(float));
}

extern "C" void solve(const float* in, float* out, int n) {
  cudaMemcpy(d_in, in, n * sizeof(float), cudaMemcpyHostToDevice);
  polynomial<<<(n + 255) / 256, 256>>>(d_in, d_out, n);
  cudaMemcpy(out, d_out, n * sizeof(float), cudaMemcpyDeviceToHost);
}

extern "C" void teardown() {
  cudaFree(d_in);
  cudaFree(d_out);
}
