#include <cuda_runtime.h>

constexpr int kThreads = 256;

__global__ void histogram_kernel(const int* in, int* hist, int n, int bins) {
  // TODO 1: Declare the block's histogram in shared memory, and zero it. bins can exceed kThreads.
  //         在共享内存中声明本线程块的直方图并清零。注意 bins 可能大于 kThreads。

  // TODO 2: Count this thread's elements into it, with a grid-stride loop.
  //         用网格跨步循环，把本线程负责的元素统计进去。

  // TODO 3: Add the block's histogram to hist. Where must the threads wait for each other?
  //         把本线程块的直方图加到 hist 上。想一想：哪些地方需要同步？
}

// in and hist are device pointers. hist arrives holding garbage.
// in 和 hist 都是设备指针。hist 的初始内容是垃圾值。
extern "C" void solve(const int* in, int* hist, int n, int bins) {
  // TODO 4: Zero hist, and choose the number of blocks.
  //         把 hist 清零，并确定线程块的数量。
  int blocks = 1;
  histogram_kernel<<<blocks, kThreads>>>(in, hist, n, bins);
}
