format: 1
title: {en: Matrix transpose, zh: 矩阵转置}
level: 1
prerequisites: [04_matrix_add]
topics: [shared_memory, coalescing, bank_conflicts]
arguments:
  - {name: in, type: float, shape: [rows, cols], role: input, fill: {uniform: [-1, 1]}}
  - {name: out, type: float, shape: [cols, rows], role: output}
  - {name: rows, type: int}
  - {name: cols, type: int}
# Values are only moved, never computed.
compare: exact
cases:
  - {name: one_element, rows: 1, cols: 1}
  - {name: tiny, rows: 2, cols: 3}
  - {name: one_row, rows: 1, cols: 257}
  - {name: one_column, rows: 129, cols: 1}
  - {name: under_a_tile, rows: 31, cols: 31}
  - {name: one_tile, rows: 32, cols: 32}
  - {name: ragged_tiles, rows: 33, cols: 70}
  - {name: whole_tiles, rows: 128, cols: 64}
  - {name: wide, rows: 65, cols: 1025}
  - {name: large, rows: 1000, cols: 517}
speed:
  sizes:
    - {rows: 4096, cols: 4096}
    - {rows: 8192, cols: 8192}
    - {rows: 16384, cols: 16384}
  # On an H100, a swizzled tile or 32 x 4 threads take 1.01 times as long as the reference, and
  # 32 x 16 threads 1.17. No tile takes 1.4 to 7.3, no padding 1.5 to 2.8, and one element a
  # thread 1.5 to 1.7.
  threshold: 1.3
rules: {forbid: [cublas]}
points: {correctness: 60, speed: 40}
hints:
  - en: >-
      A direct transpose must either read or write down a column of global memory. Let each block
      turn a 32 x 32 tile in shared memory, so that both its reads and its writes run along rows.
    zh: 直接转置时，读和写总有一个要沿着全局内存的列走。让每个线程块在共享内存里翻转一个 32 x 32 的分块，读和写就都能沿着行走了。
  - en: >-
      Two things swap: the tile's place in the matrix, and the two indices into the tile.
      threadIdx.x runs along a row both times. Right but slow? Pad the tile's rows to 33 floats,
      and move four elements a thread in a loop with constant bounds.
    zh: 要交换的有两处：分块在矩阵中的位置，以及访问分块时的两个下标。无论读还是写，threadIdx.x 都沿着行走。结果对了但太慢？把分块的每行填充到 33 个 float，并用边界为常量的循环让每个线程搬 4 个元素。
  - en: >-
      Use float tile[32][33] and 32 x 8 threads (tx, ty). Let r0 = blockIdx.y * 32 and
      c0 = blockIdx.x * 32. For j = 0, 8, 16, 24, load row r0 + ty + j, column c0 + tx of in into
      tile[ty + j][tx]. After __syncthreads(), store tile[tx][ty + j] at row c0 + ty + j, column
      r0 + tx of out. Check the bounds of each load and of each store.
    zh: 使用 float tile[32][33] 和 32 x 8 个线程 (tx, ty)。令 r0 = blockIdx.y * 32，c0 = blockIdx.x * 32。对 j = 0、8、16、24，把 in 的第 r0 + ty + j 行、第 c0 + tx 列读入 tile[ty + j][tx]；__syncthreads() 之后，把 tile[tx][ty + j] 写到 out 的第 c0 + ty + j 行、第 r0 + tx 列。每次读和每次写都要检查边界。
