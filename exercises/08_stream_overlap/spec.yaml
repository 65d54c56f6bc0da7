format: 1
title: {en: Overlapping copies with streams, zh: 用流重叠数据传输}
level: 2
prerequisites: [03_memory_transfer]
topics: [streams, pinned_memory, overlap]
arguments:
  - {name: in, type: float, shape: [n], role: input, memory: pinned, fill: {uniform: [-1, 1]}}
  - {name: out, type: float, shape: [n], role: output, memory: pinned}
  - {name: n, type: int}
# 3x^2 + 2x + 1 lies in [2/3, 6]. Fused or not, expanded or by Horner's rule, float arithmetic is
# within 1e-6 of the true value, so two right answers are within 2e-6 of each other.
compare: {absolute: 2.0e-6}
cases:
  - {name: one_element, n: 1}
  - {name: two_elements, n: 2}
  - {name: three_elements, n: 3}
  - {name: under_a_warp, n: 31}
  - {name: over_a_warp, n: 33}
  - {name: under_a_block, n: 255}
  - {name: over_a_block, n: 257}
  - {name: equal_chunks, n: 8192}
  - {name: ragged_chunks, n: 10007}
  - {name: one_left_over, n: 65537}
  - {name: large, n: 1048579}
speed:
  # 2^25, which is also the statement's limit on n: setup() allocates for it.
  sizes: [{n: 33554432}]
  # The copies bound the time. With c chunks overlapped, it is ideally (c + 1) / c of one copy: 8 to
  # 32 chunks are within a tenth of each other. Without overlap it is two copies.
  threshold: 1.4
  # How much overlap gains depends on the host: of two H100 hosts, one stream took 1.8 times as long
  # on one, and 1.25 on the other. Where it gains nothing, one stream passes, as it should.
  serial_threshold: 1.1
points: {correctness: 60, speed: 40}
hints:
  - en: >-
      Almost all the time goes into the two copies. While one part of the array is on its way back,
      what could the link be carrying in the other direction?
    zh: 时间几乎全花在两次拷贝上。当数组的一部分正在传回主机时，反方向的通道可以同时传些什么？
  - en: >-
      Create the streams and device buffers in setup(). Cut the array into about 16 chunks, and give
      each chunk's two copies and its kernel the same stream. Different chunks take the streams in
      turn. Wait only once, after the loop.
    zh: 在 setup() 里创建流和设备缓冲区。把数组切成 16 段左右，同一段的两次拷贝和核函数放进同一个流，不同的段轮流使用各个流。循环结束后再统一等待。
  - en: >-
      Take chunk = (n + 15) / 16, and step offset from 0 by chunk while offset < n, with
      count = min(chunk, n - offset). Queue cudaMemcpyAsync of count * sizeof(float) bytes to the
      device, the kernel with <<<blocks, 256, 0, stream>>>, and cudaMemcpyAsync back. Add offset to
      every host and device pointer. End with cudaDeviceSynchronize().
    zh: 令 chunk = (n + 15) / 16，offset 从 0 开始、每次加 chunk，只要 offset < n 就继续，并取 count = min(chunk, n - offset)。依次提交：用 cudaMemcpyAsync 把 count * sizeof(float) 个字节拷到设备，用 <<<blocks, 256, 0, stream>>> 启动核函数，再用 cudaMemcpyAsync 拷回。主机指针和设备指针都要加上 offset。最后调用 cudaDeviceSynchronize()。
