// Lets cuBLAS do the transpose.

#include <cublas_v2.h>

static cublasHandle_t handle;

void setup() {
  cublasCreate(&handle);
}

void teardown() {
  cublasDestroy(handle);
}

extern "C" void solve(const float* in, float* out, int rows, int cols) {
  const float one = 1.0f;
  const float zero = 0.0f;
  cublasSgeam(handle, CUBLAS_OP_T, CUBLAS_OP_T, rows, cols, &one, in, cols, &zero, in, cols, out,
              rows);
}
