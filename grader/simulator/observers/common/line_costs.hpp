#pragma once

#include <map>

#include "grader/simulator/observers/common/scene.hpp"

namespace grade::simulator {

// Finds the lines of a launch whose memory accesses deserve a hint.
class LineCosts {
 public:
  // `needed` is the least that the request could have cost, and `wasted` what it cost beyond that.
  void add(const Access& access, std::uint64_t needed, std::uint64_t wasted);
  // Work of another kind, beside which a line's waste may not matter.
  void add_other_work(std::uint64_t cost) {
    m_total += cost;
  }

  // Gives the hint `observer.<kind>` for the lines that waste much, both for themselves and for the
  // launch. Then it starts afresh.
  void give_hints(Scene& scene, std::string_view kind);

 private:
  struct Cost {
    std::uint64_t requests = 0;
    std::uint64_t needed = 0;
    std::uint64_t wasted = 0;
    // The region of the most wasteful request.
    std::uint64_t worst = 0;
    Message region;
  };

  // A line's loads and stores apart, since one of them is often fine.
  std::map<std::pair<std::uint32_t, Action>, Cost> m_lines;
  std::uint64_t m_total = 0;
};

}  // namespace grade::simulator
