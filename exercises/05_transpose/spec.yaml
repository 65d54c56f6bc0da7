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
  threshold: 1.3
rules: {forbid: [cublas]}
points: {correctness: 60, speed: 40}
