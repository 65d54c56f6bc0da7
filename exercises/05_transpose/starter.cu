#include <cuda_runtime.h>

// A block moves one kTile x kTile tile, with kTile x kBlockRows threads.
// 一个线程块有 kTile x kBlockRows 个线程，负责搬运一个 kTile x kTile 的分块。
constexpr int kTile = 32;
constexpr int kBlockRows = 8;

__global__ void transpose(const float* in, float* out, int rows, int cols) {
  // TODO 1: Declare the tile in shared memory.
  //         在共享内存中声明分块数组。

  // TODO 2: Copy this block's part of in to the tile, several elements a thread.
  //         把 in 中归本线程块的部分读入分块，每个线程读多个元素。

  // TODO 3: Wait for the whole block.
  //         等待线程块中的所有线程。

  // TODO 4: Write the tile's columns as rows of out.
  //         把分块的各列写成 out 的各行。
}

// in is rows x cols and out is cols x rows. Both are row-major, in GPU memory.
// in 是 rows 行 cols 列，out 是 cols 行 rows 列，都按行优先存储在显存中。
extern "C" void solve(const float* in, float* out, int rows, int cols) {
  const dim3 block(kTile, kBlockRows);

  // TODO 5: Launch one block for each tile of in.
  //         为 in 的每个分块启动一个线程块。
  const dim3 grid(1, 1);

  transpose<<<grid, block>>>(in, out, rows, cols);
}
