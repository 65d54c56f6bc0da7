#include <cuda_runtime.h>

__global__ void add(const float* a, const float* b, float* c, int n) {
  // TODO 1: Find this thread's index i. If element i exists, compute c[i].
  //         求出本线程的下标 i；如果第 i 个元素存在，就算出 c[i]。
}

// a, b and c already point to GPU memory.
// a、b、c 已经指向显存。
extern "C" void solve(const float* a, const float* b, float* c, int n) {
  // TODO 2: Choose a block size, then enough blocks for n elements.
  //         选好线程块的大小，再算出覆盖 n 个元素需要多少个线程块。
  const int threads = 1;
  const int blocks = 1;

  add<<<blocks, threads>>>(a, b, c, n);
}
