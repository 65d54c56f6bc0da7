#include "grader/simulator/observers/common/line_costs.hpp"

#include <fmt/format.h>

#include "grader/simulator/observers/common/phrases.hpp"

namespace grade::simulator {

namespace {

// Less than this is over in microseconds.
constexpr std::uint64_t k_least_waste = 1024;
// A line must waste a quarter of the launch's work.
constexpr std::uint64_t k_share_divisor = 4;

std::string average(std::uint64_t sum, std::uint64_t count) {
  return fmt::format("{:.3g}", static_cast<double>(sum) / static_cast<double>(count));
}

}  // namespace

void LineCosts::add(const Access& access, std::uint64_t needed, std::uint64_t wasted) {
  m_total += needed + wasted;
  // The data decides where atomics go, and a library's pattern is not the learner's to change.
  if (access.action == Action::atomic || access.site->is_in_header) {
    return;
  }
  Cost& cost = m_lines[{access.site->line, access.action}];
  ++cost.requests;
  cost.needed += needed;
  cost.wasted += wasted;
  if (wasted > cost.worst) {
    cost.worst = wasted;
    cost.region = region_phrase(*access.region);
  }
}

void LineCosts::give_hints(Scene& scene, std::string_view kind) {
  for (const auto& [key, cost] : m_lines) {
    const std::uint32_t line = key.first;
    // Rows that are merely not aligned cost up to twice the least, so ask for 2.5 times.
    const bool is_wasteful = 2 * cost.wasted >= 3 * cost.needed;
    if (!is_wasteful || cost.wasted < k_least_waste || cost.wasted * k_share_divisor < m_total) {
      continue;
    }
    if (Message* message = scene.log.add({kind, Severity::hint, line})) {
      *message = {fmt::format("observer.{}", kind),
                  {{"kernel", plain_name(scene.launch.kernel)},
                   {"cost", average(cost.needed + cost.wasted, cost.requests)},
                   {"needed", average(cost.needed, cost.requests)}},
                  {line_phrase(line), cost.region}};
    }
  }
  m_lines.clear();
  m_total = 0;
}

}  // namespace grade::simulator
