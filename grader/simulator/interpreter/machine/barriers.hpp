#pragma once

#include "grader/simulator/interpreter/machine/path.hpp"

namespace grade::simulator {

// The barriers of one block. As on a card, a warp arrives as a whole, once all of its threads that
// have not exited are there.
class Barriers {
 public:
  static constexpr std::uint32_t k_count = 16;

  struct Gate {
    // 0 for the whole block.
    std::uint32_t expected_warps = 0;
    std::uint32_t arrived_warps = 0;
    // A bit for each warp that waits.
    std::uint32_t waiting = 0;
    std::uint32_t votes = 0;
    bool is_flexible = false;
    std::vector<Barrier::Arrival> arrivals;

    // Keeps the vector's room.
    void clear() {
      expected_warps = arrived_warps = waiting = votes = 0;
      is_flexible = false;
      arrivals.clear();
    }
  };

  void reset(std::uint32_t warps) {
    for_each_lane(m_in_use, [&](unsigned number) { m_gates[number].clear(); });
    m_in_use = m_exited_threads = 0;
    m_live_warps = warps;
  }

  Gate& use(std::uint32_t number) {
    m_in_use |= 1U << number;
    return m_gates[number];
  }

  void note_exit(Lanes lanes, bool is_last_of_warp) {
    m_exited_threads += std::popcount(lanes);
    m_live_warps -= is_last_of_warp ? 1 : 0;
  }

  [[nodiscard]] bool is_complete(const Gate& gate) const {
    return gate.arrived_warps >= (gate.expected_warps == 0 ? m_live_warps : gate.expected_warps) ||
           std::popcount(gate.waiting) == static_cast<int>(m_live_warps);
  }

  // Calls `open` with each barrier that is complete, and its event. Then the barrier starts anew.
  template <class Open>
  void open_complete(const Block& block, const Open& open) {
    for_each_lane(m_in_use, [&](unsigned number) {
      Gate& gate = m_gates[number];
      if (m_live_warps != 0 && is_complete(gate)) {
        const bool is_short = gate.expected_warps == 0 || gate.arrived_warps < gate.expected_warps;
        open(gate,
             Barrier{block, gate.arrivals, is_short ? m_exited_threads : 0, gate.is_flexible});
        gate.clear();
        m_in_use &= ~(1U << number);
      }
    });
  }

 private:
  std::array<Gate, k_count> m_gates;
  // A bit for each gate.
  std::uint32_t m_in_use = 0;
  std::uint32_t m_live_warps = 0;
  std::uint32_t m_exited_threads = 0;
};

}  // namespace grade::simulator
