// Sound uses of the toolkit's libraries.

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <thrust/execution_policy.h>
#include <thrust/sort.h>

#include <cub/agent/single_pass_scan_operators.cuh>
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>

#include "kernel.cuh"

namespace cg = cooperative_groups;

constexpr int k_threads = 128;

KERNEL(cub_reduce) {
  using Reduce = cub::BlockReduce<int, k_threads, cub::BLOCK_REDUCE_RAKING>;
  __shared__ Reduce::TempStorage storage;
  const int sum = Reduce(storage).Sum(in[global_index()], 100);
  if (threadIdx.x == 0) {
    out[blockIdx.x] = sum;
  }
}

KERNEL(cub_sort) {
  using Load = cub::BlockLoad<int, k_threads, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Sort = cub::BlockRadixSort<int, k_threads, 4>;
  __shared__ union {
    Load::TempStorage load;
    Sort::TempStorage sort;
  } storage;
  int keys[4];
  Load(storage.load).Load(in + blockIdx.x * k_threads * 4, keys);
  __syncthreads();
  Sort(storage.sort).SortDescending(keys, 0, 12);
  out[global_index()] = keys[0];
}

KERNEL(cub_histogram) {
  using Histogram = cub::BlockHistogram<unsigned char, k_threads, 2, 256>;
  __shared__ Histogram::TempStorage storage;
  __shared__ unsigned bins[256];
  unsigned char samples[2] = {static_cast<unsigned char>(in[threadIdx.x]), 3};
  Histogram(storage).Histogram(samples, bins);
  __syncthreads();
  out[global_index()] = bins[threadIdx.x];
}

// The two kernels of a scan with decoupled look-back.
using TileState = cub::ScanTileState<int>;
__device__ TileState::TxnWord descriptors[128];

__device__ TileState tile_state() {
  TileState state;
  state.d_tile_descriptors = descriptors;
  return state;
}

KERNEL(cub_prepare_scan) {
  tile_state().InitializeStatus(in[16]);
}

KERNEL(cub_scan) {
  using Scan = cub::BlockScan<int, k_threads>;
  const auto add = [](int a, int b) {
    return a + b;
  };
  using Prefix = cub::TilePrefixCallbackOp<int, decltype(add), TileState>;
  __shared__ Scan::TempStorage scan_storage;
  __shared__ Prefix::TempStorage prefix_storage;
  TileState state = tile_state();
  int value = in[global_index()];
  if (blockIdx.x == 0) {
    int total = 0;
    Scan(scan_storage).InclusiveSum(value, value, total);
    if (threadIdx.x == 0) {
      state.SetInclusive(0, total);
    }
  } else {
    Prefix prefix(state, prefix_storage, add, blockIdx.x);
    Scan(scan_storage).InclusiveSum(value, value, prefix);
  }
  out[global_index()] = value;
}

KERNEL(thrust_sort) {
  int* own = in + global_index() * 8;
  thrust::sort(thrust::seq, own, own + 8, [](int a, int b) { return a > b; });
}

KERNEL(groups_reduce) {
  const auto tile = cg::tiled_partition<64>(cg::this_thread_block());
  out[global_index()] = cg::reduce(tile, in[global_index()], cg::plus<int>());
}
