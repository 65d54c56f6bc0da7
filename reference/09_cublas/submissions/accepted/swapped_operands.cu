// Follows the statement: one cublasSgemm with B first, and a look at its status.
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <stdio.h>

cublasHandle_t handle;

extern "C" void setup() {
  cublasCreate(&handle);
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  float alpha = 1.0f;
  float beta = 0.0f;
  cublasStatus_t status =
      cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &alpha, b, n, a, k, &beta, c, n);
  if (status != CUBLAS_STATUS_SUCCESS) {
    printf("cublasSgemm failed: %d\n", (int)status);
  }
  cudaDeviceSynchronize();
}

extern "C" void teardown() {
  cublasDestroy(handle);
}
