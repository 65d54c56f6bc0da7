// Races, each beside its repaired twin.

#include "kernel.cuh"

template <bool k_has_first, bool k_has_second>
__device__ void multiply_tiles(int* out, const int* in) {
  __shared__ int tile[16][16];
  int sum = 0;
#pragma unroll 1
  for (int round = 0; round < 2; ++round) {
    tile[threadIdx.y][threadIdx.x] = in[round * 256 + threadIdx.y * 16 + threadIdx.x];
    if (k_has_first) {
      __syncthreads();
    }
    for (int k = 0; k < 16; ++k) {
      sum += tile[threadIdx.y][k] * tile[k][threadIdx.x];
    }
    if (k_has_second) {
      __syncthreads();
    }
  }
  out[blockIdx.x * 256 + threadIdx.y * 16 + threadIdx.x] = sum;
}

KERNEL(tiles) {
  multiply_tiles<true, true>(out, in);
}

KERNEL(tiles_without_first_barrier) {
  multiply_tiles<false, true>(out, in);
}

KERNEL(tiles_without_second_barrier) {
  multiply_tiles<true, false>(out, in);
}

KERNEL(plain_sum) {
  in[0] += threadIdx.x + 1;
}

KERNEL(plain_count) {
  in[0] += 1;
}

KERNEL(plain_maximum) {
  if (global_index() > in[0]) {
    in[0] = global_index();
  }
}

KERNEL(atomic_sum) {
  atomicAdd(in, threadIdx.x + 1);
}

KERNEL(zeroed_by_first_block) {
  if (global_index() == 0) {
    in[5] = 0;
  }
  __syncthreads();
  atomicAdd(&in[5], 1);
}

template <bool k_has_barrier, bool k_has_syncwarp, class Cell>
__device__ void reduce(int* out, const int* in) {
  __shared__ int partial[128];
  const int t = threadIdx.x;
  partial[t] = in[global_index()];
  __syncthreads();
  for (int step = blockDim.x / 2; step > 16; step /= 2) {
    if (t < step) {
      partial[t] += partial[t + step];
    }
    if (k_has_barrier) {
      __syncthreads();
    }
  }
  Cell* last = partial;
  for (int step = min(16, blockDim.x / 2); t < 32 && step > 0; step /= 2) {
    if (t < step) {
      last[t] += last[t + step];
    }
    if (k_has_syncwarp) {
      __syncwarp();
    }
  }
  if (t == 0) {
    out[blockIdx.x] = last[0];
  }
}

KERNEL(tree) {
  reduce<true, true, int>(out, in);
}

KERNEL(tree_without_barriers) {
  reduce<false, true, int>(out, in);
}

KERNEL(tree_without_syncwarp) {
  reduce<true, false, int>(out, in);
}

KERNEL(volatile_tree) {
  reduce<true, false, volatile int>(out, in);
}

KERNEL(barrier_for_the_grid) {
  out[global_index()] = in[global_index()];
  __syncthreads();
  out[1024 + global_index()] = out[(global_index() + blockDim.x) % (gridDim.x * blockDim.x)];
}

KERNEL(barrier_for_the_block) {
  out[global_index()] = in[global_index()];
  __syncthreads();
  out[1024 + global_index()] = out[global_index() ^ 32];
}

KERNEL(stencil_in_place) {
  const int i = global_index() + 1;
  in[i] = in[i - 1] + in[i + 1];
}

KERNEL(stencil) {
  const int i = global_index() + 1;
  out[i] = in[i - 1] + in[i + 1];
}

KERNEL(different_values) {
  out[0] = threadIdx.x;
}

KERNEL(same_value) {
  __shared__ int base[2];
  base[in[0] & 1] = in[blockIdx.x];
  out[4000] = 7;
  out[global_index()] = base[in[2] & 1];
}

KERNEL(idle_write) {
  const int i = global_index();
  out[i] = in[i + 1];
  in[i] = i;
}

KERNEL(neighbouring_bytes) {
  __shared__ char bytes[64];
  __shared__ short halves[64];
  bytes[threadIdx.x] = in[threadIdx.x];
  halves[threadIdx.x] = in[threadIdx.x];
  reinterpret_cast<char*>(out)[global_index()] = bytes[threadIdx.x + in[0]];
  reinterpret_cast<short*>(out + 1024)[global_index()] = halves[threadIdx.x + in[0]];
}

KERNEL(repeated_bytes) {
  __shared__ char bytes[4];
  bytes[threadIdx.x % 4] = threadIdx.x % 4;
  out[global_index()] = bytes[threadIdx.x % 4 + in[0]];
}

KERNEL(same_byte) {
  reinterpret_cast<char*>(out)[threadIdx.x / 2] = threadIdx.x;
}

template <bool k_has_first, bool k_has_second>
__device__ void count(int* out, const int* in) {
  __shared__ int bins[128];
  bins[threadIdx.x] = 0;
  if (k_has_first) {
    __syncthreads();
  }
  for (int i = threadIdx.x; i < 1024; i += 128) {
    atomicAdd(&bins[in[i] * 37 % 128], 1);
  }
  if (k_has_second) {
    __syncthreads();
  }
  out[global_index()] = bins[threadIdx.x];
}

KERNEL(histogram) {
  count<true, true>(out, in);
}

KERNEL(histogram_without_first_barrier) {
  count<false, true>(out, in);
}

KERNEL(histogram_without_second_barrier) {
  count<true, false>(out, in);
}

// Atomics in shared memory do nothing to order the blocks.
KERNEL(histogram_merged_without_atomics) {
  count<true, true>(out, in);
  in[2048 + threadIdx.x] += out[global_index()];
}

KERNEL(volatile_tree_merged_without_atomics) {
  reduce<true, false, volatile int>(out, in);
  if (threadIdx.x == 0) {
    in[2048] += out[blockIdx.x];
  }
}

// The plan has, for each round and thread, an offset and a code: see race_property_test.cpp.
extern "C" __global__ void follow_plan(char* memory, int* out, const int2* plan, int rounds) {
  __shared__ __align__(16) char scratch[1024];
  int sum = 0;
  for (int round = 0; round < rounds; ++round) {
    const int2 step = plan[round * gridDim.x * blockDim.x + global_index()];
    char* place = ((step.y & 16) != 0 ? scratch : memory) + step.x;
    const int value = global_index() + 1;
    switch (step.y & 15) {
      case 1:
        sum += *place;
        break;
      case 2:
        sum += *reinterpret_cast<short*>(place);
        break;
      case 3:
        sum += *reinterpret_cast<int*>(place);
        break;
      case 4:
        sum += __popcll(*reinterpret_cast<long long*>(place));
        break;
      case 5:
        *place = value;
        break;
      case 6:
        *reinterpret_cast<short*>(place) = value;
        break;
      case 7:
        *reinterpret_cast<int*>(place) = value + (round << 16);
        break;
      case 8:
        *reinterpret_cast<long long*>(place) = value * 0x100000001LL;
        break;
      case 9:
        atomicAdd(reinterpret_cast<int*>(place), 1);
        break;
      default:
        break;
    }
    if (round % 4 == 3) {
      __syncthreads();
    } else if (round % 2 == 1) {
      __syncwarp();
    }
  }
  out[global_index()] = sum;
}
