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
  order.shared_horizon = 0;
  order.newest_horizon = 0;
  order.warps.assign(m_warps_in_block, {});
}

void Order::pass_barrier(const Block& block) {
  BlockOrder& order = of(block);
  order.barrier = tick();
  order.shared_horizon = order.newest_horizon;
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

void Order::acquire(const Warp& warp, Time written) {
  BlockOrder& order = of(warp.block);
  Time& horizon = order.warps[warp.number].horizon;
  horizon = std::max(horizon, written);
  order.newest_horizon = std::max(order.newest_horizon, written);
}

}  // namespace grade::simulator
