#include "grader/simulator/observers/panel.hpp"

#include <utility>

#include "grader/simulator/observers/observers.hpp"

namespace grade::simulator {

struct Panel::State {
  explicit State(std::uint64_t shadow_bytes) : scene(shadow_bytes) {}

  void add(std::unique_ptr<Observer> observer) {
    listeners.push_back(observer.get());
    owned.push_back(std::move(observer));
  }

  Scene scene;
  MemoryTraffic traffic;
  std::vector<std::unique_ptr<Observer>> owned;
  // Those of Scrutiny::bounds come first.
  std::vector<Observer*> listeners{&scene};
  std::size_t bounds_count = 0;
};

Panel::Panel(std::uint64_t shadow_bytes) : m_state(std::make_unique<State>(shadow_bytes)) {
  State& state = *m_state;
  state.add(observe_bounds(state.scene));
  state.add(observe_alignment(state.scene));
  state.add(observe_barriers(state.scene));
  state.add(observe_leaks(state.scene));
  state.bounds_count = state.listeners.size();
  state.add(observe_races(state.scene));
  state.add(observe_initialisation(state.scene));
  state.add(observe_dependencies(state.scene));
  state.add(observe_coalescing(state.scene, state.traffic));
  state.add(observe_banks(state.scene, state.traffic));
  state.add(observe_divergence(state.scene));
}

Panel::~Panel() = default;

std::span<Observer* const> Panel::observers(Scrutiny scrutiny) const {
  const std::span<Observer* const> all = m_state->listeners;
  return scrutiny == Scrutiny::full ? all : all.first(m_state->bounds_count);
}

void Panel::report(Evidence& evidence) {
  for (Observer* observer : m_state->listeners) {
    observer->report(evidence.findings);
  }
  m_state->scene.log.drain(evidence.findings);

  const MemoryTraffic traffic = std::exchange(m_state->traffic, {});
  evidence.traffic.global_requests += traffic.global_requests;
  evidence.traffic.global_transactions += traffic.global_transactions;
  evidence.traffic.shared_requests += traffic.shared_requests;
  evidence.traffic.bank_conflicts += traffic.bank_conflicts;
}

}  // namespace grade::simulator
