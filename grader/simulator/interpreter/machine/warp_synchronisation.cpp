// How a warp's paths wait for each other: at the block's barriers, and at the collectives, which
// are the instructions that take a mask of lanes.

#include <algorithm>

#include "grader/simulator/interpreter/code/costs.hpp"
#include "grader/simulator/interpreter/machine/stops.hpp"
#include "grader/simulator/interpreter/machine/warp_runner.hpp"

namespace grade::simulator {

void WarpRunner::wait_at_barrier(Path& path, const Instruction& instruction) {
  path.awaited =
      m_state.words(instruction.operands[slots::k_barrier_number])[first_lane(path.lanes)];
  if (path.awaited >= Barriers::k_count) {
    stop_kernel(Stop::trapped, "trap", instruction, m_state);
  }
  path.status = Path::Status::at_barrier;
  arrive_if_whole();
}

void WarpRunner::arrive_if_whole() {
  const std::uint32_t number = m_paths.front().awaited;
  const auto is_there = [&](const Path& path) {
    return path.status == Path::Status::at_barrier && path.awaited == number;
  };
  if (!std::ranges::all_of(m_paths, is_there)) {
    return;
  }
  Barriers::Gate& gate = m_barriers.use(number);
  ++gate.arrived_warps;
  for (Path& path : m_paths) {
    activate(path);
    const Instruction& instruction = path.waits_at();
    const std::uint32_t threads =
        m_state.words(instruction.operands[slots::k_barrier_threads])[first_lane(path.lanes)];
    gate.expected_warps =
        std::min<std::uint64_t>(round_up(threads, k_warp_size) / k_warp_size, k_warp_size + 1);
    gate.votes +=
        std::popcount(path.lanes & *m_state.words(instruction.operands[slots::k_barrier_vote]));
    gate.is_flexible =
        gate.is_flexible || number != 0 || threads != 0 || instruction.immediate == k_unaligned;
    gate.arrivals.push_back({instruction.site, m_state.id.number, path.lanes});
    if (static_cast<BarrierMode>(instruction.modifiers.mode) == BarrierMode::wait) {
      gate.waiting |= 1U << m_state.id.number;
      continue;
    }
    // The block must open the barrier, if it is complete, before this warp comes to it again.
    path.status = Path::Status::ready;
    m_is_turn_over = true;
    m_turn = std::max(m_turn, Turn::paused);
  }
}

void WarpRunner::resume(std::uint32_t votes) {
  m_state.barrier_votes = votes;
  for (Path& path : m_paths) {
    if (path.status == Path::Status::at_barrier) {
      path.status = Path::Status::ready;
    }
  }
}

void WarpRunner::offer(const Instruction& instruction) {
  for_each_lane(m_state.lanes, [&](unsigned lane) {
    m_state.offered[lane] = m_state.wide(instruction, slots::k_collective_offer, lane);
  });
}

void WarpRunner::join_collective(Path& path, const Instruction& instruction) {
  Row masks;
  std::copy_n(m_state.words(instruction.operands[slots::k_collective_mask]), k_warp_size,
              masks.begin());
  Lanes named = 0;
  for_each_lane(path.lanes, [&](unsigned lane) { named |= masks[lane]; });
  const bool is_complete = (named & m_live & ~path.lanes) == 0;
  offer(instruction);
  m_state.present = path.lanes;
  for (Lanes pending = path.lanes; pending != 0;) {
    const Lanes mask = masks[first_lane(pending)];
    const Lanes group = lanes_where(pending, [&](unsigned lane) { return masks[lane] == mask; });
    pending &= ~group;
    m_state.launch.spent += pending == 0 ? 0 : costs::k_synchronisation.per_warp;
    if (is_complete) {
      m_state.lanes = group;
      // A lane that the mask leaves out has no business here, but a card counts it.
      m_state.members = (mask | group) & path.lanes;
      m_state.launch.notify(&Observer::on_warp_sync, *instruction.site, m_state.id,
                            m_state.members);
      instruction.run(instruction, m_state);
    } else {
      Path& part = pending == 0 ? path : split(path, group);
      part.status = Path::Status::at_collective;
      part.awaited = mask;
    }
  }
  if (!is_complete) {
    complete_collectives();
  }
}

// Lanes may meet from different instructions, if these are of one kind and have the same mask.
void WarpRunner::complete_collectives() {
  for (const Path& waiting : m_paths) {
    if (waiting.status != Path::Status::at_collective) {
      continue;
    }
    m_state.launch.spent += m_paths.size();
    const auto is_partner = [&](const Path& path) {
      return path.status == Path::Status::at_collective && path.awaited == waiting.awaited &&
             path.waits_at().run == waiting.waits_at().run;
    };
    Lanes present = 0;
    for (const Path& path : m_paths) {
      present |= is_partner(path) ? path.lanes : 0;
    }
    if ((waiting.awaited & m_live & ~present) != 0) {
      continue;
    }
    m_state.present = present;
    m_state.members = waiting.awaited & present;
    m_state.launch.notify(&Observer::on_warp_sync, *waiting.waits_at().site, m_state.id, present);
    for (Path& path : m_paths) {
      if ((path.lanes & present) != 0) {
        activate(path);
        path.waits_at().run(path.waits_at(), m_state);
        path.status = Path::Status::ready;
      }
    }
  }
}

}  // namespace grade::simulator
