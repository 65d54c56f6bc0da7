// One call for each row of C, and each call reads the whole of B again.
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
    cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, 1, k, &alpha, b, n, a + row * k, k, &beta,
                c + row * n, n);
  }
}

extern "C" void teardown() {
  cublasDestroy(handle);
}
