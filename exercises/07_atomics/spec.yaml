format: 1
title: {en: Histogram with atomics, zh: 用原子操作统计直方图}
level: 2
prerequisites: [06_reduction]
topics: [atomics, shared_memory, histogram]
arguments:
  - {name: in, type: int, shape: [n], role: input, fill: {integers: [0, bins - 1]}}
  - {name: hist, type: int, shape: [bins], role: output}
  - {name: n, type: int}
  - {name: bins, type: int}
# Counts are whole numbers, the same in any order.
compare: exact
cases:
  - {name: one_element, n: 1, bins: 1}
  - {name: two_elements, n: 2, bins: 5}
  - {name: three_elements, n: 3, bins: 2}
  - {name: under_a_warp, n: 31, bins: 7}
  - {name: more_bins_than_elements, n: 33, bins: 4096}
  - {name: under_a_block, n: 255, bins: 33}
  - {name: one_block, n: 256, bins: 256}
  - {name: over_a_block, n: 257, bins: 255}
  - {name: one_bin, n: 1025, bins: 1}
  - {name: ragged_bins, n: 5002, bins: 257}
  - {name: skewed, n: 10007, bins: 256, fill: {in: {integers: [0, bins - 1], skew: 8}}}
  - {name: many_bins, n: 20011, bins: 1025}
  - {name: most_bins, n: 65537, bins: 4096}
  - {name: large_skewed, n: 1000003, bins: 100, fill: {in: {integers: [0, bins - 1], skew: 4}}}
speed:
  sizes:
    - {n: 25000000, bins: 256}
    - {n: 50000000, bins: 256}
    - {n: 100000000, bins: 256}
    - {n: 200000000, bins: 256}
    - {n: 400000000, bins: 256}
  # On an H100, shared bins with a grid-stride loop take about 1.4 times the time of the same with
  # int4 loads; one element a thread takes about 28 times, and global atomics alone 190 or more.
  threshold: 2
rules: {forbid: [thrust, cub]}
points: {correctness: 60, speed: 40}
hints:
  - en: >-
      Get it right first: zero hist, then count with atomicAdd. To make it fast, ask how fewer
      threads could compete for each counter.
    zh: 先写对：把 hist 清零，再用 atomicAdd 计数。要想更快，就想一想怎样减少争抢同一个计数器的线程。
  - en: >-
      Give each block its own histogram in shared memory, and add it to hist once, at the end.
      That pays only if a block counts many elements, so launch at most 2048 blocks and use a
      grid-stride loop.
    zh: 让每个线程块在共享内存里维护自己的直方图，最后一次性加到 hist 上。只有每块统计的元素足够多，这样做才划算，所以最多启动 2048 个线程块，并使用网格跨步循环。
  - en: >-
      Write three loops, with __syncthreads() between them. The first sets local[b] = 0 for
      b = threadIdx.x, threadIdx.x + blockDim.x, ... below bins. The second is the grid-stride loop,
      with atomicAdd(&local[in[i]], 1). The third visits the same b as the first, with
      atomicAdd(&hist[b], local[b]). Before the launch, zero bins * sizeof(int) bytes of hist.
    zh: 写三个循环，中间用 __syncthreads() 隔开。第一个循环让 b 从 threadIdx.x 开始、每次加 blockDim.x，只要小于 bins 就令 local[b] = 0。第二个是网格跨步循环，执行 atomicAdd(&local[in[i]], 1)。第三个遍历同样的 b，执行 atomicAdd(&hist[b], local[b])。启动前把 hist 的 bins * sizeof(int) 个字节清零。
