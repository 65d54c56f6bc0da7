// Allocations that are never freed.

#include "grader/simulator/observers/observers.hpp"

namespace grade::simulator {

namespace {

struct Outstanding {
  std::uint64_t count = 0;
  std::uint64_t bytes = 0;
};

class Leaks final : public Observer {
 public:
  explicit Leaks(Scene& scene) : m_scene(scene) {}

  void on_allocate(const Region& region) override {
    if (Outstanding* outstanding = account_of(region)) {
      ++outstanding->count;
      outstanding->bytes += region.bytes;
    }
  }

  void on_release(const Region& region) override {
    if (Outstanding* outstanding = account_of(region)) {
      --outstanding->count;
      outstanding->bytes -= region.bytes;
    }
  }

  void on_finish() override {
    const std::uint64_t count = m_device.count + m_pinned.count;
    Message* message = count != 0 ? m_scene.log.add({"leak", Severity::warning}) : nullptr;
    if (message != nullptr) {
      *message = {m_pinned.count == 0 ? "observer.leak" : "observer.pinned_leak",
                  {{"count", std::to_string(count)},
                   {"bytes", std::to_string(m_device.bytes + m_pinned.bytes)}}};
    }
  }

 private:
  // Null for memory that is not the program's to free.
  Outstanding* account_of(const Region& region) {
    if (region.origin == Origin::allocation || region.origin == Origin::managed) {
      return &m_device;
    }
    return region.origin == Origin::pinned ? &m_pinned : nullptr;
  }

  Scene& m_scene;
  Outstanding m_device;
  Outstanding m_pinned;
};

}  // namespace

std::unique_ptr<Observer> observe_leaks(Scene& scene) {
  return std::make_unique<Leaks>(scene);
}

}  // namespace grade::simulator
