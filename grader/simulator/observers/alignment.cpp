// Accesses at an address that is no multiple of their size.

#include <fmt/format.h>

#include "grader/simulator/observers/common/lanes.hpp"
#include "grader/simulator/observers/common/phrases.hpp"
#include "grader/simulator/observers/observers.hpp"

namespace grade::simulator {

namespace {

class Alignment final : public Observer {
 public:
  explicit Alignment(Scene& scene) : m_scene(scene) {}

  void on_misaligned_access(const Access& access) override {
    Message* message = m_scene.log.add({"misaligned", Severity::error, access.site->line});
    if (message == nullptr) {
      return;
    }
    const unsigned lane = first_lane(access.lanes);
    const std::int64_t offset = access.offsets[lane];
    const Message place =
        access.region != nullptr
            ? element_phrase(*access.region, offset, access.bytes)
            : Message{"observer.address",
                      {{"address", fmt::format("{:#x}", static_cast<std::uint64_t>(offset))}}};
    *message = {
        "observer.misaligned",
        {{"kernel", plain_name(m_scene.launch.kernel)}, {"bytes", std::to_string(access.bytes)}},
        {deed_phrase(m_scene.launch, deed_of(access, lane)), place}};
  }

 private:
  Scene& m_scene;
};

}  // namespace

std::unique_ptr<Observer> observe_alignment(Scene& scene) {
  return std::make_unique<Alignment>(scene);
}

}  // namespace grade::simulator
