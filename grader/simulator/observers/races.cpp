// Threads of one launch that use the same bytes with nothing to order them. See race/.

#include "grader/simulator/observers/observers.hpp"
#include "grader/simulator/observers/race/access_check.hpp"

namespace grade::simulator {

namespace {

class Races final : public Observer {
 public:
  explicit Races(Scene& scene) : m_scene(scene), m_report(scene) {}

  void on_release(const Region& region) override {
    m_regions.erase(region.id);
  }

  void on_launch(const Launch& launch) override {
    // Nothing of earlier launches is needed. It is otherwise kept only to save allocating it again.
    if (!m_is_judging || m_order.is_half_spent()) {
      m_regions.clear();
      m_blocks.clear();
      m_order = {};
      m_is_judging = true;
    }
    m_report.close();
    m_order.start_launch(launch);
  }

  void on_block(const Block& block) override {
    m_order.start_block(block);
  }

  void on_access(const Access& access) override {
    const Region& region = *access.region;
    if (!m_is_judging || m_order.has_run_out() || region.space == Space::constant) {
      return;
    }
    WordHistory& history =
        region.space == Space::shared
            ? m_blocks.get(access.warp.block.slot, m_scene.pool, k_shared_space_bytes)
            : m_regions.get(region.id, m_scene.pool, region.bytes);
    check_access(access, history, m_order, m_report);
    m_is_judging = history.is_complete();
  }

  void on_barrier(const Barrier& barrier) override {
    m_order.pass_barrier(barrier.block);
  }

  void on_warp_sync(const Site& /*site*/, const Warp& warp, Lanes lanes) override {
    m_order.join(warp, lanes);
  }

  void on_fence(const Warp& warp, Lanes lanes, Scope /*scope*/) override {
    m_order.fence(warp, lanes);
  }

  void report(std::vector<Finding>& /*findings*/) override {
    m_report.close();
  }

 private:
  Scene& m_scene;
  Order m_order;
  RaceReport m_report;
  Records<WordHistory> m_regions;
  Records<WordHistory> m_blocks;
  // With a gap in the history, a flag could go unnoticed and its data be taken for a race.
  bool m_is_judging = true;
};

}  // namespace

std::unique_ptr<Observer> observe_races(Scene& scene) {
  return std::make_unique<Races>(scene);
}

}  // namespace grade::simulator
