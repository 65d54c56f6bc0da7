#include <cublas_v2.h>
#include <cuda_runtime.h>

cublasHandle_t handle;

// Runs once, before the first solve, and is not timed.
// 在第一次调用 solve 之前运行一次，不计入耗时。
extern "C" void setup() {
  // TODO 1: Create the handle.
  //         创建句柄。
}

// a (m x k), b (k x n) and c (m x n) are row-major matrices in device memory.
// a（m x k）、b（k x n）和 c（m x n）都是设备内存中的行主序矩阵。
extern "C" void solve(const float* a, const float* b, float* c, int m, int n, int k) {
  // TODO 2: Compute C = A * B with one call of cublasSgemm, which expects column-major matrices.
  //         调用一次 cublasSgemm 算出 C = A * B。注意它把矩阵当作列主序。
}

// Runs once, after the last solve, and is not timed.
// 在最后一次调用 solve 之后运行一次，不计入耗时。
extern "C" void teardown() {
  // TODO 3: Destroy the handle.
  //         销毁句柄。
}
