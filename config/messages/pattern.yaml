count_not_bytes:
  en: "Only as many bytes are right as the output has elements. cudaMalloc, cudaMemcpy and cudaMemset count bytes, so multiply the count by sizeof."
  zh: "输出中正确的字节数恰好等于元素个数。cudaMalloc、cudaMemcpy 和 cudaMemset 的大小都以字节为单位，请把元素个数乘以 sizeof。"
end_missing:
  en: "Everything is right except the end of the output, which was never written. Round the number of blocks up, and check that the last elements, or the last chunk, are handled."
  zh: "除了末尾从未被写入之外，输出都是正确的。请把线程块数向上取整，并检查最后几个元素（或最后一段）是否得到了处理。"
ragged_only:
  en: "Every case whose sizes are multiples of 32 passes. Look at the partial block or tile at the edge: guard both its loads and its stores, and round the grid up."
  zh: "各个尺寸都是 32 的倍数的用例全部通过了。请检查边缘处不完整的线程块或分块：读和写都要判断边界，网格大小要向上取整。"
not_square_only:
  en: "Every square case passes, so rows and columns are probably mixed up somewhere. Multiply a row by that matrix's own number of columns, and check which size each axis of the grid covers."
  zh: "方阵用例全部通过了，因此很可能是某处把行和列弄反了。行号要乘以该矩阵自己的列数，并请检查网格的每个方向对应的是哪个尺寸。"
