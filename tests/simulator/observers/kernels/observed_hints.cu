// Slow patterns, each beside a fast twin.

#include "kernel.cuh"

extern "C" __global__ void gather(int* out, const int* in, int stride, int first) {
  const int value = in[first + global_index() * stride];
  out[global_index()] = value;
}

KERNEL(one_strided_read_in_many) {
  int sum = in[global_index() * 8];
  for (int row = 0; row < 32; ++row) {
    sum += in[row * 1024 + global_index()];
  }
  out[global_index()] = sum;
}

template <int k_row>
__device__ void turn_tile(int* out, const int* in) {
  __shared__ int tile[32][k_row];
  const int i = blockIdx.x * 1024 + threadIdx.y * 32 + threadIdx.x;
  tile[threadIdx.y][threadIdx.x] = in[i];
  __syncthreads();
  out[i] = tile[threadIdx.x][threadIdx.y];
}

KERNEL(unpadded_tile) {
  turn_tile<32>(out, in);
}

KERNEL(padded_tile) {
  turn_tile<33>(out, in);
}

// The loops keep the branches from becoming selections.
__device__ void branch(int* out, const int* in, bool condition) {
  int value = 0;
  if (condition) {
#pragma unroll 1
    for (int i = 0; i < in[2]; ++i) {
      value += in[i];
    }
  }
  out[global_index() * blockDim.y + threadIdx.y] = value;
}

KERNEL(branch_by_parity) {
  branch(out, in, threadIdx.x % 2 == 0);
}

KERNEL(branch_by_warp) {
  branch(out, in, threadIdx.x / 32 % 2 == 0);
}

KERNEL(branch_for_first_lane) {
  branch(out, in, threadIdx.x % 32 == 0);
}

KERNEL(branch_at_an_edge) {
  branch(out, in, threadIdx.x < 5);
}
