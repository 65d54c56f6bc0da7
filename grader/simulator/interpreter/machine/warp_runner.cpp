#include "grader/simulator/interpreter/machine/warp_runner.hpp"

#include <algorithm>
#include <utility>

#include "grader/simulator/interpreter/code/costs.hpp"
#include "grader/simulator/interpreter/machine/stops.hpp"

namespace grade::simulator {

namespace {

// A loop whose polls see the same again and again gives way: first within the block, then beyond.
constexpr std::uint32_t k_idle_rounds_to_yield = 2;
constexpr std::uint32_t k_idle_rounds_to_be_stuck = 6;
// Other loops give way after so many rounds: to other warps, then to all if they might be waiting,
// and then in any case.
constexpr std::uint64_t k_rounds_per_turn = 1 << 12;
constexpr std::uint64_t k_rounds_to_suspect = 1 << 16;
constexpr std::uint64_t k_rounds_to_yield = 1 << 21;

bool is_behind(const Path& path, const Path& other) {
  if (path.frame == other.frame) {
    return path.next < other.next;
  }
  return path.frame->depth > other.frame->depth;
}

}  // namespace

WarpRunner::WarpRunner(LaunchState& launch, BlockState& block, Barriers& barriers,
                       std::uint32_t number)
    : m_state{.launch = launch, .block = block, .id = {.number = number}}, m_barriers(barriers) {
  m_paths.reserve(k_warp_size);
}

void WarpRunner::start(const FramePointer& kernel) {
  const std::uint64_t threads =
      m_state.launch.request.block.count() - std::uint64_t{m_state.id.number} * k_warp_size;
  m_live = m_state.lanes = low_bits(std::min<std::uint64_t>(threads, k_warp_size));
  m_state.id.block = m_state.block.id;
  m_state.polled = 0;
  m_state.may_be_waiting = false;
  m_loop_rounds = 0;
  m_stack.start(*kernel);
  m_paths.push_back({kernel, kernel->function->code.data(), m_live});
}

Turn WarpRunner::run() {
  m_turn = Turn::stopped;
  m_is_turn_over = false;
  while (!m_is_turn_over) {
    Path* path = choose_path();
    if (path == nullptr) {
      break;
    }
    run_path(*path);
  }
  // Paths that yield stay so until all others have run as far as they can.
  for (Path& path : m_paths) {
    if (path.status == Path::Status::yielding && !m_is_turn_over) {
      path.status = Path::Status::ready;
    }
  }
  return m_turn;
}

void WarpRunner::stop(Stop stop, const std::string& key,
                      std::map<std::string, std::string> values) {
  activate(m_paths.front());
  stop_kernel(stop, key, m_paths.front().waits_at(), m_state, std::move(values));
}

// Also joins to it the paths that are at the same place.
Path* WarpRunner::choose_path() {
  m_state.launch.spent += costs::k_path * m_paths.size();
  auto chosen = m_paths.end();
  for (auto path = m_paths.begin(); path != m_paths.end(); ++path) {
    if (path->status == Path::Status::ready &&
        (chosen == m_paths.end() || is_behind(*path, *chosen))) {
      chosen = path;
    }
  }
  if (chosen == m_paths.end()) {
    return nullptr;
  }
  std::iter_swap(m_paths.begin(), chosen);
  Path& first = m_paths.front();
  m_overtake = first.frame->function->code.data() + first.frame->function->code.size();
  for (std::size_t index = m_paths.size() - 1; index > 0; --index) {
    Path& other = m_paths[index];
    if (other.frame != first.frame || other.is_waiting()) {
      continue;
    }
    if (other.next == first.next) {
      first.lanes |= other.lanes;
      std::swap(other, m_paths.back());
      m_paths.pop_back();
    } else if (other.status == Path::Status::ready) {
      m_overtake = std::min(m_overtake, other.next);
    }
  }
  return &first;
}

void WarpRunner::activate(const Path& path) {
  m_state.lanes = path.lanes;
  m_stack.activate(*path.frame);
}

inline void WarpRunner::charge(const Instruction& instruction, std::uint32_t lane_count,
                               const Path& path) {
  LaunchState& launch = m_state.launch;
  launch.thread_instructions += std::uint64_t{instruction.statements} * lane_count;
  launch.spent += instruction.cost.per_warp + std::uint64_t{instruction.cost.per_lane} * lane_count;
  if (launch.spent > launch.budget) [[unlikely]] {
    const bool is_waiting = path.idle_rounds >= k_idle_rounds_to_be_stuck;
    stop_kernel(Stop::out_of_budget, is_waiting ? "endless_wait" : "time_limit", instruction,
                m_state);
  }
}

inline Lanes WarpRunner::taken_lanes(const Instruction& branch) const {
  const Lanes condition = *m_state.words(branch.operands[slots::k_condition]);
  const Lanes taken = m_state.lanes & (branch.is_negated ? ~condition : condition);
  if (branch.is_reported) {
    m_state.launch.notify(&Observer::on_branch, *branch.site, m_state.id, m_state.lanes, taken);
  }
  return taken;
}

void WarpRunner::run_path(Path& path) {
  activate(path);
  const Instruction* const code = path.frame->function->code.data();
  const std::uint32_t lane_count = std::popcount(path.lanes);
  const Instruction* next = path.next;
  while (true) {
    for (; next->flow == Flow::next; ++next) {
      next->run(*next, m_state);
    }
    const Instruction& last = *next;
    charge(last, lane_count, path);
    if (last.flow > Flow::branch) {
      path.next = next + 1;
      control(path, last);
      return;
    }
    const Lanes taken = last.flow == Flow::jump ? path.lanes : taken_lanes(last);
    path.next = next = code + last.targets[taken == path.lanes ? 0 : 1];
    if (taken != 0 && taken != path.lanes) {
      split(path, taken).next = code + last.targets[0];
      return;
    }
    const bool is_due =
        next <= &last && (++m_loop_rounds % k_rounds_per_turn == 0 || m_state.polled != 0);
    if ((is_due && should_yield(path)) || next >= m_overtake) {
      return;
    }
  }
}

bool WarpRunner::should_yield(Path& path) {
  if (m_state.polled != 0) {
    path.idle_rounds = m_state.polled == path.polled ? path.idle_rounds + 1 : 0;
    path.polled = std::exchange(m_state.polled, 0);
    m_state.may_be_waiting = true;
  } else {
    path.idle_rounds = 0;
  }
  const bool is_overdue =
      m_loop_rounds % (m_state.may_be_waiting ? k_rounds_to_suspect : k_rounds_to_yield) == 0;
  const bool is_idle = path.idle_rounds >= k_idle_rounds_to_yield;
  if (is_overdue || is_idle) {
    path.status = Path::Status::yielding;
    const bool is_stuck = is_overdue || path.idle_rounds >= k_idle_rounds_to_be_stuck;
    m_turn = std::max(m_turn, is_stuck ? Turn::stuck : Turn::paused);
    return true;
  }
  m_is_turn_over = m_loop_rounds % k_rounds_per_turn == 0;
  m_turn = std::max(m_turn, m_is_turn_over ? Turn::paused : Turn::stopped);
  return m_is_turn_over;
}

// Moves some of a path's lanes, but not all, to a copy of it.
Path& WarpRunner::split(Path& path, Lanes lanes) {
  path.lanes &= ~lanes;
  Path& part = m_paths.emplace_back(path);
  part.lanes = lanes;
  return part;
}

void WarpRunner::control(Path& path, const Instruction& instruction) {
  if (instruction.flow == Flow::barrier) {
    wait_at_barrier(path, instruction);
  } else if (instruction.flow == Flow::collective) {
    join_collective(path, instruction);
  } else if (instruction.flow == Flow::call) {
    call(path, instruction);
  } else if (instruction.flow == Flow::ret && path.frame->caller != nullptr) {
    m_stack.pass_results();
    path.next = path.frame->call + 1;
    path.frame = FramePointer(path.frame->caller);
  } else {
    exit(path);
  }
}

void WarpRunner::call(Path& path, const Instruction& instruction) {
  const FramePointer caller = path.frame;
  for (Lanes pending = path.lanes; pending != 0;) {
    // A call may have moved the registers.
    m_stack.activate(*caller);
    const auto callee = [&](unsigned lane) {
      return m_state.wide(instruction, slots::k_callee, lane);
    };
    const std::uint64_t address = callee(first_lane(pending));
    m_state.lanes = lanes_where(pending, [&](unsigned lane) { return callee(lane) == address; });
    pending &= ~m_state.lanes;
    Path& part = pending == 0 ? path : split(path, m_state.lanes);
    part.frame = m_stack.enter(caller, instruction, address);
    part.next = part.frame->function->code.data();
  }
}

void WarpRunner::exit(Path& path) {
  m_live &= ~path.lanes;
  m_barriers.note_exit(path.lanes, m_live == 0);
  std::swap(path, m_paths.back());
  m_paths.pop_back();
  if (m_live != 0) {
    complete_collectives();
    arrive_if_whole();
  }
}

}  // namespace grade::simulator
