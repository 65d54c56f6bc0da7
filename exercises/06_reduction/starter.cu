#include <cuda_runtime.h>

constexpr int kThreads = 256;

__global__ void sum_kernel(const float* in, float* out, int n) {
  // TODO 1: Add this thread's elements into a local variable, with a grid-stride loop.
  //         用网格跨步循环，把本线程负责的元素累加到局部变量里。

  // TODO 2: Combine the block's totals with a tree in shared memory.
  //         在共享内存中做树形归约，求出整个线程块的和。

  // TODO 3: Let one thread add the block's total to out[0].
  //         由一个线程把线程块的和加到 out[0] 上。
}

// in and out are device pointers. out[0] arrives holding garbage.
// in 和 out 都是设备指针。out[0] 的初始内容是垃圾值。
extern "C" void solve(const float* in, float* out, int n) {
  // TODO 4: Zero out[0], and choose the number of blocks.
  //         把 out[0] 清零，并确定线程块的数量。
  int blocks = 1;
  sum_kernel<<<blocks, kThreads>>>(in, out, n);
}
