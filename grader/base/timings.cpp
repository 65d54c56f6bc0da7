#include "grader/base/timings.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <mutex>
#include <vector>

#include "grader/base/log.hpp"

namespace grade {

namespace {

using Clock = std::chrono::steady_clock;

struct Stretch {
  double start;
  double end;
  const char* name;
};

const Clock::time_point g_origin = Clock::now();
std::mutex g_mutex;
bool g_is_recording = false;
std::vector<Stretch> g_stretches;

double milliseconds_at(Clock::time_point time) {
  return std::chrono::duration<double, std::milli>(time - g_origin).count();
}

}  // namespace

void start_timings() {
  const std::scoped_lock lock(g_mutex);
  g_is_recording = true;
}

std::string timings_table() {
  constexpr double k_columns = 40;
  const double total = milliseconds_at(Clock::now());
  const std::scoped_lock lock(g_mutex);
  std::ranges::sort(g_stretches, {}, &Stretch::start);
  std::string table = fmt::format("{:<24}{:>7}{:>7}\n", "phase", "from", "ms");
  for (const auto& [start, end, name] : g_stretches) {
    const auto gap = static_cast<std::size_t>(start / total * k_columns);
    const auto length = static_cast<std::size_t>((end - start) / total * k_columns) + 1;
    table += fmt::format("{:<24}{:7.0f}{:7.0f}  {}{}\n", name, start, end - start,
                         std::string(gap, ' '), std::string(length, '#'));
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return table +
         fmt::format("{:<31}{:7.0f}  peak memory {} MiB\n", "total", total, usage.ru_maxrss / 1024);
}

Phase::~Phase() {
  const Stretch stretch{milliseconds_at(m_start), milliseconds_at(Clock::now()), m_name};
  log(LogLevel::info, "{}: {:.0f} ms", m_name, stretch.end - stretch.start);
  const std::scoped_lock lock(g_mutex);
  if (g_is_recording) {
    g_stretches.push_back(stretch);
  }
}

}  // namespace grade
