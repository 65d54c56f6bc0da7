// Stray, misaligned and uninitialised accesses and divergent barriers, each beside a sound twin.

#include "kernel.cuh"

extern "C" __global__ void fill(int* out, int first, int n) {
  if (global_index() < n) {
    out[first + global_index()] = 1;
  }
}

extern "C" __global__ void load_vector(int* out, const int* in, int first) {
  const int4 vector = *reinterpret_cast<const int4*>(in + first);
  out[0] = vector.x + vector.y + vector.z + vector.w;
}

KERNEL(static_shared) {
  __shared__ int cells[32];
  cells[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = cells[in[0]];
}

KERNEL(dynamic_shared) {
  extern __shared__ int cells[];
  cells[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = cells[in[0]];
}

// Only the first block fills all of it.
KERNEL(half_filled_shared) {
  __shared__ int cells[64];
  if (blockIdx.x == 0 || threadIdx.x < 40) {
    cells[threadIdx.x] = in[threadIdx.x];
  }
  __syncthreads();
  out[global_index()] = cells[63 - threadIdx.x];
}

KERNEL(add_to_output) {
  out[global_index()] += in[global_index()];
}

KERNEL(count_into_output) {
  atomicAdd(out, 1);
}

KERNEL(barrier_in_both_arms) {
  if (threadIdx.x < in[32]) {
    out[threadIdx.x] = 1;
    __syncthreads();  // first
    out[threadIdx.x + 64] = 2;
  } else {
    atomicAdd(&in[threadIdx.x + 64], 1);
    __syncthreads();  // second
    atomicAdd(&in[threadIdx.x + 128], 1);
  }
}

KERNEL(barrier_by_block) {
  if (blockIdx.x == 0) {
    out[threadIdx.x] = 1;
    __syncthreads();
    out[threadIdx.x + 64] = 2;
  } else {
    __syncthreads();
    atomicAdd(&in[threadIdx.x], 1);
  }
}

KERNEL(return_before_barrier) {
  if (threadIdx.x >= in[40]) {
    return;
  }
  out[threadIdx.x] = 1;
  __syncthreads();
  out[64 + threadIdx.x] = out[0];
}
