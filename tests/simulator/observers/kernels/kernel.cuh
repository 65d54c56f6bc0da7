#pragma once

// Most kernels here take the same two arrays: see Trial.
#define KERNEL(name) extern "C" __global__ void name(int* out, int* in)

__device__ inline int global_index() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}
