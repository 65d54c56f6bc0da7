// Has cuBLAS transpose both operands, then turns the column-major product into rows.
#include <cublas_v2.h>
#include <cuda_runtime.h>

constexpr int kMaxSide = 4096;

cublasHandle_t handle;
float* product;

extern "C" void setup() {
  cublasCreate(&handle);
  cudaMalloc(&product, sizeof(float) * kMaxSide * kMaxSide);
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  float alpha = 1.0f;
  float beta = 0.0f;
  cublasSgemm(handle, CUBLAS_OP_T, CUBLAS_OP_T, m, n, k, &alpha, a, k, b, n, &beta, product, m);
  cublasSgeam(handle, CUBLAS_OP_T, CUBLAS_OP_T, n, m, &alpha, product, m, &beta, product, m, c, n);
}

extern "C" void teardown() {
  cudaFree(product);
  cublasDestroy(handle);
}
