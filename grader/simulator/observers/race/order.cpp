#include "grader/simulator/observers/race/order.hpp"

namespace grade::simulator {

void Order::start_launch(const Launch& launch) {
  m_launch_start = tick();
  m_warps_in_block = (launch.block.count() + k_warp_size - 1) / k_warp_size;
}

void Order::start_block(const Block& block) {
  BlockOrder& order = of(block);
  order.start = tick();
  order.barrier = 0;
  order.release = 0;
  order.common_horizon = {};
  order.newest_horizon = {};
  order.warps.assign(m_warps_in_block, {});
}

void Order::pass_barrier(const Block& block) {
  BlockOrder& order = of(block);
  order.barrier = tick();
  order.common_horizon = order.newest_horizon;
}

void Order::join(const Warp& warp, Lanes lanes) {
  auto& joined = of(warp.block).warps[warp.number].joined;
  const Time now = tick();
  if (lanes == k_all_lanes) {
    joined.fill(now);
  } else {
    for_each_lane(lanes, [&](unsigned lane) { joined[lane] = now; });
  }
}

void Order::fence(const Warp& warp, Lanes lanes) {
  tick();
  release(warp.block, Space::global);
  WarpOrder& order = of(warp.block).warps[warp.number];
  order.signalling_in_shared |= lanes;
  order.signalling_in_global |= lanes;
}

void Order::release(const Block& block, Space space) {
  of(block).release = m_now;
  if (space != Space::shared) {
    m_releases[Stamp::block_id(block) % k_table_size] = m_now;
  }
}

void Order::acquire(const Warp& warp, Space space, Time written) {
  BlockOrder& order = of(warp.block);
  // Through shared memory, another warp may pass on what it has seen of other blocks.
  const Horizon seen{written, space == Space::shared ? order.newest_horizon.global : written};
  order.warps[warp.number].horizon.raise(seen);
  order.newest_horizon.raise(seen);
}

void Order::hand_over(const Stamp& write, const Warp& warp, Space space) {
  release(warp.block, space);
  if (space != Space::shared) {
    m_releases[write.block() % k_table_size] = m_now;
  }
  acquire(warp, space, write.time());
}

bool Order::is_signalled(const Stamp& past, const Warp& warp) {
  const BlockOrder& order = of(warp.block);
  Horizon horizon = order.warps[warp.number].horizon;
  horizon.raise(order.common_horizon);
  if (past.block() == Stamp::block_id(warp.block)) {
    return std::min(order.release, horizon.any) >= past.time();
  }
  return std::min(m_releases[past.block() % k_table_size], horizon.global) >= past.time();
}

}  // namespace grade::simulator
