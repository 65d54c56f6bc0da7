#include "grader/simulator/interpreter/machine/grid_runner.hpp"

#include <algorithm>

#include "grader/simulator/interpreter/code/costs.hpp"
#include "grader/simulator/interpreter/machine/block_runner.hpp"

namespace grade::simulator {

namespace {

constexpr std::uint64_t k_most_threads_in_block = 1024;
constexpr std::uint64_t k_most_shared_bytes = 1 << 20;
constexpr std::uint32_t k_dynamic_shared_alignment = 1024;
// Blocks that wait for each other get as much room as on a large card, whatever this one reports.
constexpr std::uint64_t k_fewest_multiprocessors = 144;
constexpr std::uint64_t k_warps_per_multiprocessor = 64;
constexpr std::uint64_t k_blocks_per_multiprocessor = 32;
// A size, then the counter.
constexpr std::uint64_t k_grid_workspace_bytes = 8;

[[noreturn]] void refuse(const Program& program) {
  throw KernelStop{
      Stop::unsupported,
      Finding{.kind = "unsupported", .message = {"kernel.too_large", {{"kernel", program.name}}}}};
}

std::vector<std::array<Row, 3>> thread_indices(const Dimensions& block) {
  std::vector<std::array<Row, 3>> warps(round_up(block.count(), k_warp_size) / k_warp_size);
  for (std::uint32_t thread = 0; thread < block.count(); ++thread) {
    auto& [x, y, z] = warps[thread / k_warp_size];
    const unsigned lane = thread % k_warp_size;
    x[lane] = thread % block.x;
    y[lane] = thread / block.x % block.y;
    z[lane] = thread / block.x / block.y;
  }
  return warps;
}

void prepare_grid_workspace(LaunchState& launch) {
  const Region*& workspace = launch.device.grid_workspace;
  if (workspace == nullptr) {
    workspace = launch.device.memory.allocate({.origin = Origin::variable,
                                               .bytes = k_grid_workspace_bytes,
                                               .name = "grid.sync()",
                                               .is_initialised = true});
  }
  if (workspace == nullptr) {
    refuse(launch.program);
  }
  std::fill_n(workspace->data, workspace->bytes, std::byte{0});
}

void prepare(LaunchState& launch) {
  const Program& program = launch.program;
  const LaunchRequest& request = launch.request;
  if (request.block.count() - 1 >= k_most_threads_in_block ||
      program.shared.bytes() > k_most_shared_bytes ||
      request.dynamic_shared_bytes > k_most_shared_bytes) {
    refuse(program);
  }
  launch.spent = costs::k_launch + request.block.count() * costs::k_path;
  launch.shared = program.shared;
  Region dynamic = program.dynamic_shared;
  dynamic.bytes = request.dynamic_shared_bytes;
  if (!dynamic.name.empty()) {
    launch.dynamic_shared_address =
        launch.shared.add(dynamic, k_dynamic_shared_alignment).region.address;
  }
  launch.parameters = request.parameters;
  launch.parameters.resize(round_up(program.info.parameter_bytes, sizeof(std::uint32_t)));
  launch.parameter_region = {.space = Space::parameter,
                             .origin = Origin::variable,
                             .bytes = launch.parameters.size(),
                             .is_initialised = true};
  launch.thread_indices = thread_indices(request.block);
  if (request.is_cooperative) {
    prepare_grid_workspace(launch);
  }
}

class GridRunner {
 public:
  explicit GridRunner(LaunchState& launch)
      : m_launch(launch), m_block_count(launch.request.grid.count()) {}

  void run() {
    for (admit(1); !m_running.empty();) {
      bool has_ended_any = false;
      // Not erase_if: the order in which blocks run must not depend on the library.
      std::size_t kept = 0;
      for (BlockRunner* block : m_running) {
        if (give_turn(*block)) {
          m_idle.push_back(block);
          has_ended_any = true;
        } else {
          m_running[kept++] = block;
        }
      }
      m_running.resize(kept);
      // Doubling reaches any block that is waited for in few rounds.
      admit(has_ended_any ? static_cast<std::size_t>(m_running.empty()) : m_running.size());
    }
  }

 private:
  // Whether the block has ended.
  bool give_turn(BlockRunner& block) {
    const std::uint64_t before = m_launch.spent;
    const bool has_ended = block.run();
    if (m_running.size() > costs::k_cached_blocks) {
      m_launch.spent += (m_launch.spent - before) * (costs::k_cold_factor - 1);
    }
    return has_ended;
  }

  [[nodiscard]] bool has_room() const {
    if (!m_idle.empty() || m_launch.request.is_cooperative) {
      return true;
    }
    const std::uint64_t blocks = std::min(
        k_blocks_per_multiprocessor, k_warps_per_multiprocessor / m_launch.thread_indices.size());
    const std::uint64_t multiprocessors =
        std::max<std::uint64_t>(m_launch.device.setup.multiprocessors, k_fewest_multiprocessors);
    return m_slots.size() < blocks * multiprocessors && m_launch.held_bytes < k_most_held_bytes / 4;
  }

  void admit(std::size_t count) {
    for (; count > 0 && m_next_block < m_block_count && has_room(); --count) {
      if (m_idle.empty()) {
        m_idle.push_back(&m_slots.emplace_back(m_launch, m_slots.size()));
      }
      if (m_launch.held_bytes > k_most_held_bytes) {
        refuse(m_launch.program);
      }
      m_running.push_back(m_idle.back());
      m_idle.pop_back();
      m_running.back()->start(m_next_block++);
    }
  }

  LaunchState& m_launch;
  std::uint64_t m_block_count;
  std::uint64_t m_next_block = 0;
  std::deque<BlockRunner> m_slots;
  std::vector<BlockRunner*> m_running;
  std::vector<BlockRunner*> m_idle;
};

}  // namespace

LaunchResult run_grid(DeviceState& device, const Program& program, const LaunchRequest& request,
                      std::span<Observer* const> observers, std::uint64_t& budget) {
  LaunchState launch{device, program, request, observers, budget};
  LaunchResult result;
  launch.notify(&Observer::on_launch,
                Launch{program.name, request.grid, request.block,
                       program.info.static_shared_bytes + request.dynamic_shared_bytes});
  try {
    prepare(launch);
    GridRunner(launch).run();
  } catch (KernelStop& stop) {
    result.stop = stop.stop;
    result.finding = std::move(stop.finding);
  }
  launch.notify(&Observer::on_launch_end);
  budget -= std::min(budget, launch.spent);
  device.time += launch.spent;
  ++device.launch_count;
  result.output = std::move(launch.output);
  result.thread_instructions = launch.thread_instructions;
  return result;
}

}  // namespace grade::simulator
