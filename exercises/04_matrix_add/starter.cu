#include <cuda_runtime.h>

__global__ void add(const float* a, const float* b, float* c, int rows, int cols) {
  // TODO 1: Find this thread's row and column. Which of them should come from x?
  //         求出本线程对应的行号和列号。想一想：哪一个应该由 x 决定？

  // TODO 2: If that element exists, compute it.
  //         如果这个元素存在，就把它算出来。
}

// a, b and c point to row-major matrices in GPU memory.
// a、b、c 指向显存中按行优先存储的矩阵。
extern "C" void solve(const float* a, const float* b, float* c, int rows, int cols) {
  // TODO 3: Choose a two-dimensional block, then a grid that covers the matrix.
  //         选一个二维线程块，再算出能覆盖整个矩阵的网格。
  const dim3 block(1, 1);
  const dim3 grid(1, 1);

  add<<<grid, block>>>(a, b, c, rows, cols);
}
