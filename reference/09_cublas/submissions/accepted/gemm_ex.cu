// Any GEMM call meets the rule: this is cublasGemmEx, in full float precision.
#include <cublas_v2.h>
#include <cuda_runtime.h>

cublasHandle_t handle;

extern "C" void setup() {
  cublasCreate(&handle);
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  float alpha = 1.0f;
  float beta = 0.0f;
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &alpha, b, CUDA_R_32F, n, a, CUDA_R_32F,
               k, &beta, c, CUDA_R_32F, n, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
}

extern "C" void teardown() {
  cublasDestroy(handle);
}
