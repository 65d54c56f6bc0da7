#pragma once

#include <optional>

#include "grader/simulator/observers/common/scene.hpp"
#include "grader/simulator/observers/race/stamp.hpp"

namespace grade::simulator {

// Two accesses to the same bytes that nothing orders.
struct Clash {
  Stamp earlier;
  Stamp later;
  // The later one's event, and where in its region they meet.
  const Access* access = nullptr;
  std::int64_t offset = 0;
  // Both are lanes of a warp, and the later has been through a __syncwarp that the earlier missed.
  bool is_half_joined = false;
};

// Decides which clashes are races, and words them. The first clash of two lines does not always
// show the remedy, so a finding is improved until its launch ends.
class RaceReport {
 public:
  explicit RaceReport(Scene& scene) : m_scene(scene) {}

  void add(const Clash& clash);
  // The findings so far are final.
  void close() {
    m_races.clear();
  }

 private:
  struct Race {
    Severity severity = Severity::error;
    Stamp earlier;
    Stamp later;
    // Null if the log did not take it.
    Message* message = nullptr;
    // Several threads read one cell and write it back.
    bool is_shared_counter = false;
  };

  Race* race_for(const Clash& clash, Severity severity);
  // True if a finding about a counter already covers them.
  bool note_rival_writers(std::uint32_t line);
  void describe(Race& race, const Clash& clash) const;

  Scene& m_scene;
  std::vector<Race> m_races;
};

}  // namespace grade::simulator
