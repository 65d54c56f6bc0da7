// Creates a cuBLAS handle, but multiplies with a kernel of its own.
#include <cublas_v2.h>
#include <cuda_runtime.h>

cublasHandle_t handle;

__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < m && col < n) {
    float sum = 0.0f;
    for (int i = 0; i < k; ++i) {
      sum += a[row * k + i] * b[i * n + col];
    }
    c[row * n + col] = sum;
  }
}

extern "C" void setup() {
  cublasCreate(&handle);
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  dim3 block(32, 8);
  dim3 grid((n + 31) / 32, (m + 7) / 8);
  multiply<<<grid, block>>>(a, b, c, m, n, k);
}

extern "C" void teardown() {
  cublasDestroy(handle);
}
