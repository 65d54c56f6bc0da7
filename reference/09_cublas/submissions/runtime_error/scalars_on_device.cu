// Keeps alpha and beta in device memory, where the default pointer mode has the CPU read them.
#include <cublas_v2.h>
#include <cuda_runtime.h>

cublasHandle_t handle;
float* scalars;

extern "C" void setup() {
  cublasCreate(&handle);
  const float values[] = {1.0f, 0.0f};
  cudaMalloc(&scalars, sizeof(values));
  cudaMemcpy(scalars, values, sizeof(values), cudaMemcpyHostToDevice);
}

extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, scalars, b, n, a, k, scalars + 1, c, n);
}

extern "C" void teardown() {
  cudaFree(scalars);
  cublasDestroy(handle);
}
