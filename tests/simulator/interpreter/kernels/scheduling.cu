#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>

#include <cuda/barrier>

namespace cg = cooperative_groups;

extern "C" __global__ void count_under_lock(int* lock, volatile int* count) {
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  __threadfence();
  *count = *count + 1;
  __threadfence();
  atomicExch(lock, 0);
}

// Each thread waits for the one after it, in its warp, its block or the next block.
extern "C" __global__ void wait_for_next(volatile int* turn, int* order) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  const int own_turn = gridDim.x * blockDim.x - 1 - thread;
  while (*turn != own_turn) {
    __nanosleep(20);
  }
  order[own_turn] = thread;
  *turn = own_turn + 1;
}

extern "C" __global__ void wait_through_barriers(volatile int* flag) {
  __shared__ int seen;
  if (blockIdx.x == gridDim.x - 1) {
    *flag = 1;
  }
  do {
    __syncthreads();
    if (threadIdx.x == 0) {
      seen = *flag;
    }
    __syncthreads();
  } while (seen == 0);
}

extern "C" __global__ void wait_for_ever(volatile int* flag) {
  while (*flag == 0) {  // endless wait
  }
}

extern "C" __global__ void loop_for_ever(unsigned* out, unsigned step) {
  for (unsigned i = 0; i != 1; i += step) {
    out[i % 4] += i;
  }
}

extern "C" __global__ void do_nothing() {}

extern "C" __global__ void sum_in_lockstep(const int* in, int* out) {
  __shared__ volatile int partial[64];
  const int thread = threadIdx.x;
  partial[thread] = in[thread];
  __syncthreads();
  if (thread < 32) {
    for (int stride = 32; stride > 0; stride /= 2) {
      if (thread < stride) {
        partial[thread] += partial[thread + stride];
      }
    }
    *out = partial[0];
  }
}

__device__ __noinline__ int collatz_steps(int value) {
  int steps = 0;
  for (; value != 1; ++steps) {
    value = value % 2 == 0 ? value / 2 : 3 * value + 1;
  }
  return steps;
}

extern "C" __global__ void reconverge(unsigned* masks, int* steps, int rounds) {
  const int lane = threadIdx.x;
  unsigned common = ~0U;
  for (int round = 0; round < rounds; ++round) {
    common &= __activemask();
    if (__builtin_expect(lane % 8 == round, 0)) {
      steps[lane] = collatz_steps(lane + 1);
      masks[32 + lane] = __activemask();
      continue;
    }
    if (lane % 3 == 0) {
      steps[32 + lane] += round;
    }
  }
  masks[lane] = common & __activemask();
}

extern "C" __global__ void cross_wait(int* out) {
  if (threadIdx.x < 16) {
    out[threadIdx.x] = __shfl_xor_sync(~0U, threadIdx.x, 1);  // the shuffle
  }
  __syncthreads();  // the barrier
}

extern "C" __global__ void split_barriers() {
  if (threadIdx.x < 32) {
    asm volatile("bar.sync 1;");  // the first barrier
  } else {
    asm volatile("bar.sync 2;");  // the second barrier
  }
}

extern "C" __global__ void leave_early(int* out, int staying) {
  if (threadIdx.x >= staying) {
    return;
  }
  const int count = __syncthreads_count(1);
  out[threadIdx.x] = count + __popc(__ballot_sync(~0U, 1));
}

extern "C" __global__ void take_tickets(int* next, int* tickets) {
  tickets[blockIdx.x * blockDim.x + threadIdx.x] = atomicAdd(next, 1);
}

extern "C" __global__ void rotate_grid(int* values, int rounds) {
  const cg::grid_group grid = cg::this_grid();
  for (int round = 0; round < rounds; ++round) {
    const int next = values[(grid.thread_rank() + blockDim.x) % grid.size()];
    grid.sync();
    values[grid.thread_rank()] = next;
    grid.sync();
  }
}

extern "C" __global__ void sum_in_groups(int* out) {
  const cg::thread_block block = cg::this_thread_block();
  const int thread = threadIdx.x;
  out[thread] = cg::reduce(cg::tiled_partition<8>(block), thread, cg::plus<int>());
  out[128 + thread] = cg::reduce(cg::tiled_partition<64>(block), thread, cg::plus<int>());
  if (thread % 4 == 1) {
    out[256 + thread] = cg::reduce(cg::coalesced_threads(), thread, cg::plus<int>());
  }
}

extern "C" __global__ void reverse_after_copies(const int* in, int* out) {
  __shared__ alignas(16) int first[64];
  __shared__ alignas(16) int second[64];
#pragma nv_diag_suppress static_var_with_dynamic_init
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  const cg::thread_block block = cg::this_thread_block();
  if (threadIdx.x == 0) {
    init(&barrier, block.size());
  }
  cg::memcpy_async(block, first, in, sizeof(first));
  cg::wait(block);
  cuda::memcpy_async(block, second, in + 64, cuda::aligned_size_t<16>(sizeof(second)), barrier);
  barrier.arrive_and_wait();
  out[threadIdx.x] = second[63 - threadIdx.x];
  out[64 + threadIdx.x] = first[63 - threadIdx.x];
}

extern "C" __global__ void wait_for_clock(long long* waited, long long ticks) {
  const long long start = clock64();
  while (clock64() - start < ticks) {
  }
  *waited = clock64() - start;
}
