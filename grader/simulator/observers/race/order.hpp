#pragma once

// Which accesses of a launch surely happen before which.
//
// Vector clocks would cost time and memory for every pair of threads. This keeps a few times of the
// run's one clock instead, and errs only towards "ordered". Any chain of synchronisation from an
// access at time T starts with a release after T in the access's block, and ends where the other
// warp sees a value that was written after T. So where either is lacking, there is no chain. Shared
// memory carries nothing between blocks, so what has come through global memory is kept apart.

#include <limits>

#include "grader/simulator/observers/common/lanes.hpp"
#include "grader/simulator/observers/common/shadow.hpp"
#include "grader/simulator/observers/race/stamp.hpp"

namespace grade::simulator {

// The newest write that has been seen through an atomic or a volatile read.
struct Horizon {
  Time any = 0;
  Time global = 0;

  void raise(const Horizon& other) {
    any = std::max(any, other.any);
    global = std::max(global, other.global);
  }
};

struct WarpOrder {
  // By lane: its last __syncwarp, shuffle or vote.
  std::array<Time, k_warp_size> joined{};
  Horizon horizon;
  // The lanes that have used a fence, or an atomic in that space.
  Lanes signalling_in_shared = 0;
  Lanes signalling_in_global = 0;

  Lanes& signalling(Space space) {
    return space == Space::shared ? signalling_in_shared : signalling_in_global;
  }
};

struct BlockOrder {
  Time start = 0;
  // Named barriers count as the whole block's.
  Time barrier = 0;
  // The last in either space.
  Time release = 0;
  // The newest of its warps' horizons: as it was at the last barrier, and as it is now.
  Horizon common_horizon;
  Horizon newest_horizon;
  std::vector<WarpOrder> warps;
};

class Order {
 public:
  Order() : m_releases(k_table_size), m_updates(2 * std::size_t{k_table_size}) {}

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

  void fence(const Warp& warp, Lanes lanes);

  // What the block has done so far may from now on be seen by others, through that space.
  void release(const Block& block, Space space);
  // The warp has seen a write of that time.
  void acquire(const Warp& warp, Space space, Time written);
  // The same for a write that was not meant as a release when it was made.
  void hand_over(const Stamp& write, const Warp& warp, Space space);

  // When an atomic last changed the word, or another that shares its entry.
  Time& last_update(Space space, std::uint64_t word) {
    return m_updates[word % k_table_size + (space == Space::shared ? k_table_size : 0)];
  }

  // Whether atomics, fences or flags may have put `past` before what the warp does now.
  [[nodiscard]] bool is_signalled(const Stamp& past, const Warp& warp);

 private:
  // A prime, so that strides do not gather in a few entries.
  static constexpr std::uint32_t k_table_size = 16381;

  Time m_now = 0;
  Time m_launch_start = 0;
  std::size_t m_warps_in_block = 0;
  Records<BlockOrder> m_blocks;
  // Through global memory, by block; and by word. Those that share an entry only seem more ordered
  // than they are.
  std::vector<Time> m_releases;
  std::vector<Time> m_updates;
};

}  // namespace grade::simulator
