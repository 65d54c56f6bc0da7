format: 1
title: {en: To the GPU and back, zh: 主机与设备之间的数据传输}
level: 1
prerequisites: [02_vector_add]
topics: [device_memory, memory_transfer, error_checking]
arguments:
  - {name: alpha, type: float}
  - {name: x, type: float, shape: [n], role: input, memory: pageable, fill: {uniform: [-1, 1]}}
  - {name: y, type: float, shape: [n], role: input, memory: pageable, fill: {uniform: [-1, 1]}}
  - {name: out, type: float, shape: [n], role: output, memory: pageable}
  - {name: n, type: int}
# With |alpha| <= 4, rounding the product costs at most 1.2e-7, and rounding the sum 2.4e-7 each
# in the submission and the oracle: 6e-7 in all. So fused and unfused multiply-add both pass, and
# half precision (errors near 1e-3) does not.
compare: {absolute: 1.0e-6}
cases:
  - {name: one_element, alpha: 2, n: 1}
  - {name: two_elements, alpha: -1.5, n: 2}
  - {name: three_elements, alpha: 0.3, n: 3}
  - {name: under_a_warp, alpha: 4, n: 31}
  - {name: over_a_warp, alpha: -0.7, n: 33}
  - {name: under_a_block, alpha: 1.1, n: 255}
  - {name: one_block, alpha: -4, n: 256}
  - {name: over_a_block, alpha: 2.6, n: 257}
  - {name: over_the_largest_block, alpha: -3.3, n: 1025}
  - {name: many_blocks, alpha: 0.05, n: 65538}
  - {name: large, alpha: 3.9, n: 1000003}
rules: {forbid: [cublas, thrust, cub]}
points: {correctness: 100}
hints:
  - en: >-
      The kernel needs arrays in GPU memory, and x, y and out are not. Make a twin of each on the
      GPU. Which twins need filling before the launch, and which is read after it?
    zh: 核函数需要显存里的数组，而 x、y、out 都不在显存里。给它们各建一个 GPU 上的副本：哪些要在启动前填好，哪个要在启动后取回？
  - en: >-
      cudaMalloc and cudaMemcpy count bytes, so use n * sizeof(float). cudaMalloc takes the address
      of your pointer; cudaMemcpy takes the pointers themselves, destination first.
    zh: cudaMalloc 和 cudaMemcpy 的大小都以字节为单位，所以要写 n * sizeof(float)。cudaMalloc 要的是指针的地址；cudaMemcpy 要的是指针本身，而且目标在前。
  - en: >-
      Call cudaMalloc for d_x, d_y and d_out. Copy x and y with cudaMemcpyHostToDevice. Launch
      saxpy<<<(n + 255) / 256, 256>>> on the three d_ pointers. Copy d_out to out with
      cudaMemcpyDeviceToHost, then cudaFree all three.
    zh: 用 cudaMalloc 分配 d_x、d_y、d_out；用 cudaMemcpyHostToDevice 复制 x 和 y；把这三个 d_ 指针传给 saxpy<<<(n + 255) / 256, 256>>>；用 cudaMemcpyDeviceToHost 把 d_out 复制到 out；最后逐个 cudaFree。
