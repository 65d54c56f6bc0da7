#include "grader/device/trace.hpp"

#include <algorithm>

namespace grade {

namespace {

// How long at least one of the events of these kinds was under way.
double busy_time(std::vector<TraceEvent> events, Activity first, Activity second) {
  std::ranges::sort(events, {}, &TraceEvent::start_ns);
  double total = 0;
  std::uint64_t reached = 0;
  for (const TraceEvent& event : events) {
    const std::uint64_t from = std::max(reached, event.start_ns);
    if ((event.activity == first || event.activity == second) && event.end_ns > from) {
      total += static_cast<double>(event.end_ns - from);
      reached = event.end_ns;
    }
  }
  return total;
}

}  // namespace

bool Trace::has_serial_copies() const {
  using enum Activity;
  const double up = busy_time(events, copy_to_device, copy_to_device);
  const double down = busy_time(events, copy_to_host, copy_to_host);
  const double together = up + down - busy_time(events, copy_to_device, copy_to_host);
  return is_complete && together < 0.05 * std::min(up, down);
}

}  // namespace grade
