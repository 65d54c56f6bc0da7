// Transposes both operands, but forgets that the result is column-major too.
#include <cublas_v2.h>
#include <cuda_runtime.h>

cublasHandle_t handle;

extern "C" void setup() {
  cublasCreate(&handle);
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  float alpha = 1.0f;
  float beta = 0.0f;
  cublasSgemm(handle, CUBLAS_OP_T, CUBLAS_OP_T, m, n, k, &alpha, a, k, b, n, &beta, c, m);
}

extern "C" void teardown() {
  cublasDestroy(handle);
}
