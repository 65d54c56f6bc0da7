// One GEMM, with the operands swapped so that no data has to move.
#include <cublas_v2.h>

#include <cstdio>
#include <cstdlib>

namespace {

cublasHandle_t handle = nullptr;

void check(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) {
    std::fprintf(stderr, "cuBLAS error %d\n", static_cast<int>(status));
    std::abort();
  }
}

}  // namespace

extern "C" void setup() {
  check(cublasCreate(&handle));
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  const float alpha = 1.0f;
  const float beta = 0.0f;
  // A row-major matrix read as column-major is its transpose, so ask for C^T = B^T * A^T.
  check(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &alpha, b, n, a, k, &beta, c, n));
}

extern "C" void teardown() {
  check(cublasDestroy(handle));
}
