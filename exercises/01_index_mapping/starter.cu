#include <cuda_runtime.h>

// Runs on the GPU, once in every thread.
// 在 GPU 上运行，每个线程各执行一遍。
__global__ void write_owner(int* owner, int width, int height) {
  // TODO 1: Find this thread's cell (x, y). If it lies outside the table, do nothing.
  //         求出本线程对应的格子 (x, y)；如果它在表格之外，就什么也不做。

  // TODO 2: Write this thread's global number into that cell.
  //         把本线程的全局编号写进这个格子。
}

// Runs on the CPU. owner already points to GPU memory.
// 在 CPU 上运行。owner 已经指向显存。
extern "C" void solve(int* owner, int width, int height, int block_x, int block_y) {
  const dim3 block(block_x, block_y);

  // TODO 3: Use the fewest blocks that cover width x height cells.
  //         用最少的线程块覆盖 width x height 个格子。
  const dim3 grid(1, 1);

  write_owner<<<grid, block>>>(owner, width, height);
}
