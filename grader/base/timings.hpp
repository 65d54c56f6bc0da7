#pragma once

#include <chrono>
#include <string>

namespace grade {

// Until this is called, phases are only logged.
void start_timings();
// A table of the phases so far, on one time axis.
std::string timings_table();

// A part of the work, from here to the end of the scope.
class Phase {
 public:
  explicit Phase(const char* name) : m_name(name) {}
  Phase(const Phase&) = delete;
  ~Phase();

 private:
  const char* m_name;
  std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

}  // namespace grade
