#include "grader/simulator/interpreter/machine/block_runner.hpp"

#include <algorithm>

#include "grader/simulator/interpreter/code/costs.hpp"
#include "grader/simulator/interpreter/machine/stops.hpp"

namespace grade::simulator {

BlockRunner::BlockRunner(LaunchState& launch, std::uint32_t slot)
    : m_launch(launch),
      m_state{.id = {.slot = slot}, .shared = std::vector<std::byte>(launch.shared.bytes())},
      m_kernel(std::make_shared<const Frame>(Frame{launch.program.kernel})) {
  for (std::uint32_t number = 0; number < launch.thread_indices.size(); ++number) {
    m_order.push_back(&m_warps.emplace_back(launch, m_state, m_barriers, number));
  }
  launch.held_bytes +=
      m_state.shared.size() + m_warps.size() * (sizeof(WarpRunner) + k_warp_size * sizeof(Path));
}

void BlockRunner::start(std::uint64_t number) {
  const Dimensions& grid = m_launch.request.grid;
  m_state.id.number = number;
  m_state.index = {static_cast<std::uint32_t>(number % grid.x),
                   static_cast<std::uint32_t>(number / grid.x % grid.y),
                   static_cast<std::uint32_t>(number / grid.x / grid.y)};
  std::ranges::fill(m_state.shared, k_garbage);
  if (const auto& reserved = m_launch.program.reserved_shared) {
    std::fill_n(m_state.shared.data() + reserved->offset, reserved->region.bytes, std::byte{0});
  }
  m_launch.spent += costs::k_block + costs::k_warp * m_warps.size() +
                    m_state.shared.size() / costs::k_filled_bytes_per_unit;
  m_barriers.reset(m_warps.size());
  // Not std::shuffle, whose result differs between libraries.
  std::uint64_t random = mix(m_launch.device.setup.seed, number);
  for (std::size_t index = 0; index < m_warps.size(); ++index) {
    m_warps[index].start(m_kernel);
    random = mix(random, index);
    m_order[index] = &m_warps[index];
    std::swap(m_order[index], m_order[((random >> 32) * (index + 1)) >> 32]);
  }
  m_launch.notify(&Observer::on_block, m_state.id);
}

bool BlockRunner::run() {
  while (true) {
    Turn busiest = Turn::stopped;
    bool has_opened = false;
    bool is_finished = true;
    for (WarpRunner* warp : m_order) {
      busiest = std::max(busiest, warp->run());
      has_opened = open_barriers() || has_opened;
      is_finished = is_finished && warp->paths().empty();
    }
    if (is_finished) {
      m_launch.notify(&Observer::on_block_end, m_state.id);
      return true;
    }
    if (busiest == Turn::stuck) {
      return false;
    }
    if (busiest == Turn::stopped && !has_opened) {
      report_deadlock();
    }
    m_launch.spent += costs::k_path * m_warps.size();
  }
}

bool BlockRunner::open_barriers() {
  bool has_opened = false;
  m_barriers.open_complete(m_state.id, [&](const Barriers::Gate& gate, const Barrier& event) {
    m_launch.notify(&Observer::on_barrier, event);
    for_each_lane(gate.waiting, [&](unsigned warp) { m_warps[warp].resume(gate.votes); });
    has_opened = true;
  });
  return has_opened;
}

void BlockRunner::report_deadlock() {
  std::set<std::uint32_t> lines;
  bool has_collective = false;
  for (const WarpRunner& warp : m_warps) {
    for (const Path& path : warp.paths()) {
      lines.insert(line_of(path.waits_at(), path.frame.get()));
      has_collective = has_collective || path.status == Path::Status::at_collective;
    }
  }
  lines.erase(0);
  std::string list;
  for (const std::uint32_t line : lines) {
    list += (list.empty() ? "" : ", ") + std::to_string(line);
  }
  const auto waiting =
      std::ranges::find_if(m_warps, [](const WarpRunner& warp) { return !warp.paths().empty(); });
  waiting->stop(Stop::deadlock, has_collective ? "warp_deadlock" : "barrier_deadlock",
                {{"lines", list.empty() ? "?" : list}});
}

}  // namespace grade::simulator
