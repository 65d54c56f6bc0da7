// Allocate, copy in, launch, copy back, free. The result overwrites the device's copy of y.

#include <cstdio>
#include <cstdlib>

constexpr int kThreads = 256;

// solve cannot return an error, so a failure ends the program.
static void check(cudaError_t status, const char* step) {
  if (status != cudaSuccess) {
    std::fprintf(stderr, "%s: %s\n", step, cudaGetErrorString(status));
    std::abort();
  }
}

__global__ void saxpy(float alpha, const float* __restrict__ x, float* __restrict__ y, int n) {
  const int i = blockIdx.x * kThreads + threadIdx.x;
  if (i < n) {
    y[i] = fmaf(alpha, x[i], y[i]);
  }
}

extern "C" void solve(float alpha, const float* x, const float* y, float* out, int n) {
  const size_t bytes = n * sizeof(float);
  float* device_x = nullptr;
  float* device_y = nullptr;
  check(cudaMalloc(&device_x, bytes), "allocate x");
  check(cudaMalloc(&device_y, bytes), "allocate y");

  check(cudaMemcpy(device_x, x, bytes, cudaMemcpyHostToDevice), "copy x");
  check(cudaMemcpy(device_y, y, bytes, cudaMemcpyHostToDevice), "copy y");

  saxpy<<<(n + kThreads - 1) / kThreads, kThreads>>>(alpha, device_x, device_y, n);
  check(cudaGetLastError(), "launch saxpy");

  // This copy waits for the kernel, and reports any fault in it.
  check(cudaMemcpy(out, device_y, bytes, cudaMemcpyDeviceToHost), "copy the result");

  check(cudaFree(device_x), "free x");
  check(cudaFree(device_y), "free y");
}
