#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

namespace grade::simulator {

// A stopwatch in shared memory, which the simulator runs and the judge reads. It is one word, so
// that a reader needs no lock. Zeros are a stopped watch.
class BusyClock {
 public:
  void run(bool is_running) {
    m_state = 2 * (read().count() - (is_running ? now() : 0)) + (is_running ? 1 : 0);
  }

  [[nodiscard]] std::chrono::nanoseconds read() const {
    const std::int64_t state = m_state;
    return std::chrono::nanoseconds((state >> 1) + ((state & 1) != 0 ? now() : 0));
  }

 private:
  static std::int64_t now() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
  }

  // The lowest bit says whether it runs. The rest is the total, less the present time if it does.
  std::atomic<std::int64_t> m_state;
};

}  // namespace grade::simulator
