#pragma once

#include <deque>
#include <functional>

#include "grader/simulator/model/global_memory.hpp"
#include "tests/simulator/observers/judged.hpp"

namespace grade::simulator {

// Tells a panel of events that no interpreter ran: those of the runtime, and exact patterns.
class Script {
 public:
  // One warp's access. Each store writes values that no other does.
  struct Step {
    Action action = Action::load;
    std::uint32_t line = 1;
    std::uint32_t warp = 0;
    std::uint32_t block = 0;
    Lanes lanes = ~Lanes{0};
    std::uint32_t bytes = 4;
    // The element of each lane, counted in `bytes`.
    std::function<std::int64_t(unsigned)> element = [](unsigned lane) {
      return lane;
    };
    Ordering ordering = Ordering::plain;
    void (Observer::*event)(const Access&) = &Observer::on_access;
  };

  explicit Script(std::uint64_t shadow_bytes = Panel::k_shadow_bytes) : m_panel(shadow_bytes) {}

  const Region* allocate(Region region);
  void operation(Operation::Kind kind, std::uint32_t stream = 0,
                 std::vector<std::uint64_t> follows = {});
  void transfer(Action action, const Region* region, std::uint64_t offset, std::uint64_t bytes);
  // Starts two blocks of two warps.
  void launch(std::uint32_t stream = 0, std::vector<std::uint64_t> follows = {});
  void access(const Region* region, const Step& step);

  template <class Event, class... Arguments>
  void tell(Event event, const Arguments&... arguments) {
    for (Observer* observer : m_panel.observers(Scrutiny::full)) {
      (observer->*event)(arguments...);
    }
  }

  Judged judge() {
    return Judged(m_panel);
  }

 private:
  Panel m_panel;
  std::deque<Region> m_regions;
  std::vector<std::byte> m_zeros;
  std::uint32_t m_next_value = 1;
};

}  // namespace grade::simulator
