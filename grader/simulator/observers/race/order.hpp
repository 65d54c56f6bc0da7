#pragma once

// Which accesses of a launch surely happen before which.
//
// Vector clocks would cost time and memory for every pair of threads. This keeps a few times of the
// run's one clock instead, and errs only towards "ordered". Any chain of synchronisation from an
// access at time T starts with a release after T in the access's block, and ends where the other
// warp sees a value that was written after T. So where either is lacking, there is no chain.

#include <limits>

#include "grader/simulator/observers/common/lanes.hpp"
#include "grader/simulator/observers/common/shadow.hpp"
#include "grader/simulator/observers/race/stamp.hpp"

namespace grade::simulator {

struct WarpOrder {
  // By lane: its last __syncwarp, shuffle or vote.
  std::array<Time, k_warp_size> joined{};
  // The newest write that it has seen through an atomic or a volatile read.
  Time horizon = 0;
  // The lanes that have used an atomic or a fence.
  Lanes signalling = 0;
};

struct BlockOrder {
  Time start = 0;
  // Named barriers count as the whole block's.
  Time barrier = 0;
  // The newest of its warps' horizons: as it was at the last barrier, and as it is now.
  Time shared_horizon = 0;
  Time newest_horizon = 0;
  std::vector<WarpOrder> warps;
};

class Order {
 public:
  Order() : m_releases(k_table_size), m_updates(k_table_size) {}

  // The clock stops at its end. Nothing may be judged after that.
  Time tick() {
    return m_now += has_run_out() ? 0 : 1;
  }

  [[nodiscard]] bool has_run_out() const {
    return m_now == std::numeric_limits<Time>::max();
  }

  [[nodiscard]] bool is_half_spent() const {
    return m_now > std::numeric_limits<Time>::max() / 2;
  }

  [[nodiscard]] Time launch_start() const {
    return m_launch_start;
  }

  BlockOrder& of(const Block& block) {
    return m_blocks.get(block.slot);
  }

  void start_launch(const Launch& launch);
  void start_block(const Block& block);
  void pass_barrier(const Block& block);
  void join(const Warp& warp, Lanes lanes);

  // What the block has done so far may from now on be seen by others.
  void release(std::uint32_t block_id) {
    m_releases[block_id % k_table_size] = m_now;
  }

  // The warp has seen a write of that time.
  void acquire(const Warp& warp, Time written);

  // When an atomic last changed the word, or another that shares its entry.
  Time& last_update(std::uint64_t word) {
    return m_updates[word % k_table_size];
  }

  // Whether atomics, fences or flags may have put `past` before what the warp does now.
  [[nodiscard]] bool is_signalled(const Stamp& past, const BlockOrder& block,
                                  const WarpOrder& warp) const {
    return std::max(warp.horizon, block.shared_horizon) >= past.time() &&
           m_releases[past.block() % k_table_size] >= past.time();
  }

 private:
  // A prime, so that strides do not gather in a few entries.
  static constexpr std::uint32_t k_table_size = 16381;

  Time m_now = 0;
  Time m_launch_start = 0;
  std::size_t m_warps_in_block = 0;
  Records<BlockOrder> m_blocks;
  // By block and by word. Those that share an entry only seem more ordered than they are.
  std::vector<Time> m_releases;
  std::vector<Time> m_updates;
};

}  // namespace grade::simulator
