#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>

constexpr int k_threads = 128;
constexpr int k_items = 4;

extern "C" __global__ void sort_scan_and_sum(int* keys, int* prefixes, int* total) {
  using Sort = cub::BlockRadixSort<int, k_threads, k_items>;
  using Scan = cub::BlockScan<int, k_threads>;
  using Reduce = cub::BlockReduce<int, k_threads>;
  __shared__ Sort::TempStorage sort_storage;
  __shared__ Scan::TempStorage scan_storage;
  __shared__ Reduce::TempStorage reduce_storage;
  auto& own_keys = reinterpret_cast<int(*)[k_items]>(keys)[threadIdx.x];
  auto& own_prefixes = reinterpret_cast<int(*)[k_items]>(prefixes)[threadIdx.x];
  Sort(sort_storage).Sort(own_keys);
  Scan(scan_storage).ExclusiveSum(own_keys, own_prefixes);
  const int sum = Reduce(reduce_storage).Sum(own_keys);
  if (threadIdx.x == 0) {
    *total = sum;
  }
}
