format: 1
title: {en: Matrix product with cuBLAS, zh: 用 cuBLAS 做矩阵乘法}
level: 3
prerequisites: [04_matrix_add]
topics: [libraries, cublas, column_major]
needs: [cublas]
arguments:
  - {name: a, type: float, shape: [m, k], role: input, fill: {uniform: [-1, 1]}}
  - {name: b, type: float, shape: [k, n], role: input, fill: {uniform: [-1, 1]}}
  - {name: c, type: float, shape: [m, n], role: output}
  - {name: m, type: int}
  - {name: n, type: int}
  - {name: k, type: int}
# Each element is a sum of k terms in [-1, 1]: four float roundings a term pass any order. TF32 and
# half round the inputs to 11 bits, which is off by about 1e-4 * sqrt(k), and fail.
compare: {absolute: 2.4e-7 * k}
cases:
  - {name: one_element, m: 1, n: 1, k: 1}
  - {name: two_by_two, m: 2, n: 2, k: 2}
  - {name: tiny, m: 2, n: 3, k: 4}
  - {name: dot_product, m: 1, n: 1, k: 257}
  - {name: outer_product, m: 33, n: 31, k: 1}
  - {name: one_row, m: 1, n: 65, k: 33}
  - {name: one_column, m: 129, n: 1, k: 31}
  - {name: square, m: 64, n: 64, k: 64}
  - {name: tall, m: 257, n: 33, k: 65}
  - {name: wide, m: 31, n: 255, k: 129}
  - {name: large, m: 300, n: 257, k: 190}
speed:
  sizes:
    - {m: 1024, n: 1024, k: 1024}
    - {m: 1536, n: 1536, k: 1536}
    - {m: 2048, n: 2048, k: 2048}
    - {m: 3072, n: 3072, k: 3072}
    - {m: 4096, n: 4096, k: 4096}
  flops: 2 * m * n * k
  # Any single GEMM does the reference's arithmetic. The margin leaves room for transposed operands
  # and a transpose of the result. A call for each row reads all of B m times, and is far slower.
  threshold: 1.5
rules: {require: [cublas_gemm]}
points: {correctness: 60, speed: 40}
hints:
  - en: >-
      cuBLAS reads matrices column by column. Write out the memory of a 2 x 3 row-major matrix, and
      read it back as columns of length 3. Which matrix do you get?
    zh: cuBLAS 按列读取矩阵。把一个 2 x 3 的行主序矩阵在内存中的样子写出来，再按每列 3 个元素读回去，得到的是什么矩阵？
  - en: >-
      cuBLAS sees your buffers as the transposes of A, B and C. The transpose of A·B is the
      transpose of B times the transpose of A, so pass b first and a second, both with CUBLAS_OP_N.
    zh: 在 cuBLAS 看来，你的三个缓冲区分别是 A、B、C 的转置。A·B 的转置等于 B 的转置乘以 A 的转置，所以先传 b、再传 a，两个都用 CUBLAS_OP_N。
  - en: >-
      The three sizes go in the order n, m, k. Each leading dimension is the length of a row of your
      own matrix: n for b, k for a and n for c. Pass the addresses of two host floats, alpha = 1 and
      beta = 0.
    zh: 三个尺寸按 n、m、k 的顺序传入。主维度就是你自己的矩阵一行的长度：b 是 n，a 是 k，c 是 n。再定义两个主机上的 float 变量 alpha = 1 和 beta = 0，传入它们的地址。
