// Threads that order their accesses by other means than __syncthreads().

#include <cooperative_groups.h>

#include "kernel.cuh"

namespace cg = cooperative_groups;

__device__ int counter;
__device__ int mutex;
__device__ volatile int flags[64];

KERNEL(last_block) {
  __shared__ bool is_last;
  out[global_index()] = in[global_index()];
  __threadfence();
  __syncthreads();
  if (threadIdx.x == 0) {
    is_last = atomicAdd(&counter, 1) == gridDim.x - 1;
  }
  __syncthreads();
  if (is_last) {
    int sum = 0;
    for (int block = 0; block < gridDim.x; ++block) {
      sum += out[block * blockDim.x + (threadIdx.x ^ 33)];
    }
    __syncthreads();
    out[threadIdx.x] = sum;
    if (threadIdx.x == 0) {
      counter = 0;
    }
  }
}

KERNEL(fence_for_a_barrier) {
  out[global_index()] = in[global_index()];
  __threadfence();
  out[1024 + global_index()] = out[(global_index() + blockDim.x) % (gridDim.x * blockDim.x)];
}

KERNEL(lock_with_fences) {
  while (atomicCAS(&mutex, 0, 1) != 0) {
  }
  __threadfence();
  in[0] += 1;
  __threadfence();
  atomicExch(&mutex, 0);
}

KERNEL(lock_without_fences) {
  while (atomicCAS(&mutex, 0, 1) != 0) {
  }
  in[0] += 1;
  atomicExch(&mutex, 0);
}

KERNEL(lock_opened_by_a_store) {
  while (atomicCAS(&mutex, 0, 1) != 0) {
  }
  in[0] += 1;
  mutex = 0;
}

KERNEL(lock_for_the_block) {
  if (threadIdx.x == 0) {
    while (atomicCAS(&mutex, 0, 1) != 0) {
    }
  }
  __syncthreads();
  in[threadIdx.x] += 1;
  __syncthreads();
  if (threadIdx.x == 0) {
    atomicExch(&mutex, 0);
  }
}

KERNEL(shared_lock) {
  __shared__ int lock;
  __shared__ int total;
  if (threadIdx.x == 0) {
    lock = 0;
    total = 0;
  }
  __syncthreads();
  for (bool is_done = false; !is_done;) {
    if (atomicExch(&lock, 1) == 0) {
      total += in[threadIdx.x];
      __threadfence_block();
      atomicExch(&lock, 0);
      is_done = true;
    }
  }
  __syncthreads();
  out[global_index()] = total;
}

// Each block waits for the one that took the ticket before it.
KERNEL(volatile_chain) {
  __shared__ int ticket;
  if (threadIdx.x == 0) {
    ticket = atomicAdd(&counter, 1);
    while (ticket > 0 && flags[ticket - 1] == 0) {
    }
  }
  __syncthreads();
  in[(threadIdx.x + ticket) % blockDim.x] += 1;
  __threadfence();
  __syncthreads();
  if (threadIdx.x == 0) {
    flags[ticket] = 1;
  }
}

// One warp sees the other block's flag, and tells the next warp through shared memory.
KERNEL(relayed_flag) {
  __shared__ volatile int relay;
  if (threadIdx.x == 0) {
    relay = 0;
  }
  __syncthreads();
  if (global_index() == 0) {
    out[0] = in[9];
    __threadfence();
    flags[0] = 1;
  } else if (blockIdx.x > 0 && threadIdx.x == 0) {
    while (flags[0] == 0) {
    }
    __threadfence();
    relay = 1;
  } else if (blockIdx.x > 0 && threadIdx.x == 32) {
    while (relay == 0) {
    }
    __threadfence();
    out[blockIdx.x] = out[0];
  }
}

KERNEL(release_and_acquire) {
  if (global_index() == 0) {
    out[0] = in[9];
    asm volatile("st.release.gpu.s32 [%0], 1;" ::"l"(&counter) : "memory");
  } else if (threadIdx.x % 32 == 1) {
    for (int seen = 0; seen == 0;) {
      asm volatile("ld.acquire.gpu.s32 %0, [%1];" : "=r"(seen) : "l"(&counter) : "memory");
    }
    out[global_index()] = out[0];
  }
}

KERNEL(grid_sync) {
  const int count = gridDim.x * blockDim.x;
  for (int round = 0; round < 3; ++round) {
    out[global_index()] = in[(global_index() + 70) % count];
    cg::this_grid().sync();
    in[global_index()] = out[(global_index() + 70) % count];
    cg::this_grid().sync();
  }
}

KERNEL(compare_and_swap_loop) {
  int seen = in[0];
  int assumed = 0;
  do {
    assumed = seen;
    seen = atomicCAS(in, assumed, assumed + 2);
  } while (seen != assumed);
}

KERNEL(test_before_atomic) {
  if (in[global_index() + 1] > in[0]) {
    atomicMax(in, in[global_index() + 1]);
  }
}

template <int k_partner>
__device__ void swap_in_half_warps(int* out, const int* in) {
  __shared__ int cells[64];
  cells[threadIdx.x] = in[threadIdx.x];
  if (threadIdx.x % 32 < 16) {
    __syncwarp(0x0000ffff);
    out[global_index()] = cells[threadIdx.x ^ k_partner];
  } else {
    __shfl_xor_sync(0xffff0000, 1, 1);
    out[global_index()] = cells[threadIdx.x ^ 1];
  }
}

KERNEL(half_warps) {
  swap_in_half_warps<1>(out, in);
}

KERNEL(syncwarp_between_warps) {
  swap_in_half_warps<32>(out, in);
}

KERNEL(named_barriers) {
  __shared__ int cells[32];
  if (threadIdx.x < 32) {
    cells[threadIdx.x] = in[threadIdx.x];
    asm volatile("bar.arrive 1, 64;" ::: "memory");
    asm volatile("bar.sync 2, 64;" ::: "memory");
    cells[threadIdx.x] = 0;
  } else {
    asm volatile("bar.sync 1, 64;" ::: "memory");
    out[global_index()] = cells[63 - threadIdx.x];
    asm volatile("bar.sync 2, 64;" ::: "memory");
  }
}
