// Barriers that only some threads of a block reach.

#include "grader/simulator/observers/common/lanes.hpp"
#include "grader/simulator/observers/common/phrases.hpp"
#include "grader/simulator/observers/observers.hpp"

namespace grade::simulator {

namespace {

constexpr std::string_view k_kind = "divergent_barrier";

using Arrival = Barrier::Arrival;

// The lowest thread that is not among the arrivals.
std::uint32_t first_absent(const Barrier& barrier) {
  for (std::uint32_t warp = 0;; ++warp) {
    Lanes present = 0;
    for (const Arrival& arrival : barrier.arrivals) {
      present |= arrival.warp == warp ? arrival.lanes : 0;
    }
    if (present != k_all_lanes) {
      return warp * k_warp_size + first_lane(~present);
    }
  }
}

class Barriers final : public Observer {
 public:
  explicit Barriers(Scene& scene) : m_scene(scene) {}

  void on_barrier(const Barrier& barrier) override {
    // Lines are compared, not sites: the compiler may copy one barrier into both arms of a branch.
    const Arrival* first = nullptr;
    for (const Arrival& arrival : barrier.arrivals) {
      if (arrival.site->line == 0) {
        continue;
      }
      if (first == nullptr) {
        first = &arrival;
      } else if (arrival.site->line != first->site->line && !barrier.is_flexible) {
        report_mismatch(barrier, *first, arrival);
        return;
      }
    }
    if (first != nullptr && barrier.exited_threads != 0) {
      report_exits(barrier, first->site->line);
    }
  }

 private:
  void report_mismatch(const Barrier& barrier, const Arrival& one, const Arrival& other) {
    const auto [upper, lower] = std::minmax(
        one, other, [](const Arrival& a, const Arrival& b) { return a.site->line < b.site->line; });
    if (Message* message =
            m_scene.log.add({k_kind, Severity::error, upper.site->line, lower.site->line})) {
      *message = {"observer.different_barriers",
                  values_for(barrier),
                  {line_phrase(upper.site->line), line_phrase(lower.site->line)}};
      message->values["thread"] = thread_of(upper);
      message->values["other_thread"] = thread_of(lower);
    }
  }

  void report_exits(const Barrier& barrier, std::uint32_t line) {
    if (Message* message = m_scene.log.add({k_kind, Severity::warning, line})) {
      *message = {"observer.barrier_after_return", values_for(barrier), {line_phrase(line)}};
      message->values["thread"] = coordinates(first_absent(barrier), m_scene.launch.block);
      message->values["count"] = std::to_string(barrier.exited_threads);
    }
  }

  [[nodiscard]] std::string thread_of(const Arrival& arrival) const {
    return coordinates(arrival.warp * k_warp_size + first_lane(arrival.lanes),
                       m_scene.launch.block);
  }

  [[nodiscard]] std::map<std::string, std::string> values_for(const Barrier& barrier) const {
    return {{"kernel", plain_name(m_scene.launch.kernel)},
            {"block", coordinates(barrier.block.number, m_scene.launch.grid)}};
  }

  Scene& m_scene;
};

}  // namespace

std::unique_ptr<Observer> observe_barriers(Scene& scene) {
  return std::make_unique<Barriers>(scene);
}

}  // namespace grade::simulator
