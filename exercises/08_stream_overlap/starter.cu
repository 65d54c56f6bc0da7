#include <cuda_runtime.h>

// The kernel is complete. Its pointers are device pointers to the start of one chunk.
// 核函数已经写好。它的两个指针都是设备指针，指向某一段的开头。
__global__ void polynomial(const float* in, float* out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    float x = in[i];
    out[i] = 3.0f * x * x + 2.0f * x + 1.0f;
  }
}

// TODO 1: Declare the streams and device pointers here, where all three functions can see them.
//         在这里声明流和设备指针，让下面三个函数都能用到。

// Runs once, before the first solve, and is not timed.
// 在第一次调用 solve 之前运行一次，不计入耗时。
extern "C" void setup() {
  // TODO 2: Create the streams, and allocate device buffers for the largest n, 1 << 25.
  //         创建流，并按 n 的上限 1 << 25 分配设备缓冲区。
}

// in and out point to pinned host memory.
// in 和 out 指向主机上的锁页内存。
extern "C" void solve(const float* in, float* out, int n) {
  // TODO 3: For each chunk, queue the copy in, the kernel and the copy out on one stream.
  //         对每一段，把拷入、核函数、拷出依次提交到同一个流。

  // TODO 4: Wait for all streams.
  //         等待所有流完成。
}

// Runs once, after the last solve, and is not timed.
// 在最后一次调用 solve 之后运行一次，不计入耗时。
extern "C" void teardown() {
  // TODO 5: Release what setup created.
  //         释放 setup 创建的资源。
}
