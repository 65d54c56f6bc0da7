// Branches that send neighbouring lanes different ways.

#include "grader/simulator/observers/common/lanes.hpp"
#include "grader/simulator/observers/common/phrases.hpp"
#include "grader/simulator/observers/observers.hpp"

namespace grade::simulator {

namespace {

constexpr std::uint64_t k_least_splits = 256;
// A line must split a third of the warps that reach it, in a tenth of the launch's branches.
constexpr std::uint64_t k_line_share_divisor = 3;
constexpr std::uint64_t k_launch_share_divisor = 10;

class Divergence final : public Observer {
 public:
  explicit Divergence(Scene& scene) : m_scene(scene) {}

  void on_launch(const Launch& launch) override {
    m_row_starts.assign((launch.block.count() + k_warp_size - 1) / k_warp_size, 1);
    for (std::uint64_t thread = 0; thread < launch.block.count(); thread += launch.block.x) {
      m_row_starts[thread / k_warp_size] |= Lanes{1} << (thread % k_warp_size);
    }
  }

  void on_branch(const Site& site, const Warp& warp, Lanes lanes, Lanes taken) override {
    ++m_branches;
    if (site.is_in_header) {
      return;
    }
    Count& count = m_lines[site.line];
    ++count.branches;
    if (taken != 0 && taken != lanes && is_interleaved(warp, lanes, taken)) {
      ++count.splits;
    }
  }

  void on_launch_end() override {
    for (const auto& [line, count] : m_lines) {
      if (count.splits < k_least_splits || count.splits * k_line_share_divisor < count.branches ||
          count.splits * k_launch_share_divisor < m_branches) {
        continue;
      }
      if (Message* message = m_scene.log.add({"divergence", Severity::hint, line})) {
        *message = {"observer.divergence",
                    {{"kernel", plain_name(m_scene.launch.kernel)},
                     {"percent", std::to_string(100 * count.splits / count.branches)}},
                    {line_phrase(line)}};
      }
    }
    m_lines.clear();
    m_branches = 0;
  }

 private:
  struct Count {
    std::uint64_t branches = 0;
    std::uint64_t splits = 0;
  };

  // An edge, a halo or `if (lane == 0)` picks one run of lanes from each row of the block, and
  // cannot be avoided. A run has two ends.
  [[nodiscard]] bool is_interleaved(const Warp& warp, Lanes lanes, Lanes taken) const {
    const Lanes row_starts = m_row_starts[warp.number];
    const Lanes changes = (taken ^ (taken << 1)) & lanes & (lanes << 1) & ~row_starts;
    return std::popcount(changes) > 2 * std::popcount(row_starts);
  }

  Scene& m_scene;
  // By warp: lane 0, and the lanes whose threadIdx.x is 0.
  std::vector<Lanes> m_row_starts;
  std::map<std::uint32_t, Count> m_lines;
  std::uint64_t m_branches = 0;
};

}  // namespace

std::unique_ptr<Observer> observe_divergence(Scene& scene) {
  return std::make_unique<Divergence>(scene);
}

}  // namespace grade::simulator
