// Works through cuBLAS, but with matrix-vector products and no GEMM.
#include <cublas_v2.h>
#include <cuda_runtime.h>

cublasHandle_t handle;

extern "C" void setup() {
  cublasCreate(&handle);
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  float alpha = 1.0f;
  float beta = 0.0f;
  for (int row = 0; row < m; ++row) {
    cublasSgemv(handle, CUBLAS_OP_N, n, k, &alpha, b, n, a + row * k, 1, &beta, c + row * n, 1);
  }
}

extern "C" void teardown() {
  cublasDestroy(handle);
}
