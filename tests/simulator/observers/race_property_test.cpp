// Random plans for the kernel follow_plan, which has a __syncwarp after every second round and a
// __syncthreads after every fourth.

#include <random>

#include "tests/simulator/observers/script.hpp"
#include "tests/simulator/observers/trial.hpp"

namespace grade::simulator {
namespace {

constexpr int k_blocks = 2;
constexpr int k_block_threads = 96;
constexpr int k_threads = k_blocks * k_block_threads;
constexpr int k_rounds = 16;
constexpr int k_bytes = 256;
// The codes of loads and stores go up with the size: 1, 2, 4 and 8 bytes.
constexpr int k_first_load = 1;
constexpr int k_first_store = 5;
constexpr int k_atomic = 9;
constexpr int k_in_shared = 16;

struct Step {
  int offset = 0;
  int code = 0;

  [[nodiscard]] int operation() const {
    return code % k_in_shared;
  }

  [[nodiscard]] int end() const {
    return offset + (operation() == k_atomic ? 4 : 1 << ((operation() - 1) % 4));
  }
};

struct Placed {
  Step step;
  int round = 0;
  int thread = 0;
};

// The rule itself, with no thought for speed.
bool do_race(const Placed& a, const Placed& b) {
  const bool is_shared = a.step.code >= k_in_shared;
  const bool is_same_block = a.thread / k_block_threads == b.thread / k_block_threads;
  const bool overlap = is_shared == (b.step.code >= k_in_shared) && (!is_shared || is_same_block) &&
                       a.step.offset < b.step.end() && b.step.offset < a.step.end();
  const bool is_ordered = a.thread == b.thread || (is_same_block && a.round / 4 != b.round / 4) ||
                          (a.thread / 32 == b.thread / 32 && a.round / 2 != b.round / 2);
  const bool both_load = a.step.operation() < k_first_store && b.step.operation() < k_first_store;
  const bool both_atomic = a.step.operation() == k_atomic && b.step.operation() == k_atomic;
  return overlap && !is_ordered && !both_load && !both_atomic;
}

class Plan {
 public:
  explicit Plan(std::uint64_t seed) : m_random(seed), m_steps(std::size_t{k_rounds} * k_threads) {}

  // Adds the first random access that passes the test.
  template <class Test>
  bool add(int first_code, int last_code, int attempts, const Test& test) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
      Step step{0, first_code + below(last_code - first_code + 1) + below(2) * k_in_shared};
      step.offset = below(k_bytes / step.end()) * step.end();
      const Placed placed{step, below(k_rounds), below(k_threads)};
      Step& slot = m_steps[placed.round * k_threads + placed.thread];
      if (slot.code == 0 && test(std::ranges::any_of(m_placed, [&](const Placed& other) {
            return do_race(placed, other);
          }))) {
        slot = step;
        m_placed.push_back(placed);
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::string run(std::uint64_t seed) const {
    Trial trial("observed_races", seed);
    return trial
        .run("follow_plan", {{k_blocks}, {k_block_threads}},
             trial.device.allocate<char>("memory", k_bytes), trial.out,
             trial.device.upload("plan", m_steps), k_rounds)
        .kinds();
  }

 private:
  int below(int bound) {
    return static_cast<int>(m_random() % bound);
  }

  std::mt19937_64 m_random;
  std::vector<Step> m_steps;
  std::vector<Placed> m_placed;
};

TEST(RaceProperty, OrderedPlansHaveNoRace) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Plan plan(seed);
    for (int count = 0; count < 600; ++count) {
      plan.add(k_first_load, k_atomic, 4, std::logical_not());
    }
    const std::string kinds = plan.run(seed);
    ASSERT_FALSE(says(kinds, "race")) << "seed " << seed;
  }
}

TEST(RaceProperty, OneUnorderedWordIsFound) {
  constexpr int k_store_word = k_first_store + 2;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Plan plan(seed);
    for (int count = 0; count < 40; ++count) {
      plan.add(k_first_load + 2, k_first_load + 2, 4, std::logical_not());
      plan.add(k_store_word, k_store_word, 4, std::logical_not());
    }
    ASSERT_TRUE(plan.add(k_store_word, k_store_word, 1000, std::identity()));
    EXPECT_TRUE(says(plan.run(seed), "error race")) << "seed " << seed;
  }
}

// A whole warp's access takes a short cut, which half a warp's cannot.
std::string judge_rows(std::uint64_t seed, const std::vector<Lanes>& parts) {
  std::mt19937_64 random(seed);
  const auto below = [&](std::uint32_t bound) {
    return static_cast<std::uint32_t>(random() % bound);
  };
  Script script;
  const Region* data = script.allocate({.bytes = 3072, .is_initialised = true});
  script.launch();
  for (std::uint32_t line = 1; line < 6; ++line) {
    Script::Step step{below(2) == 0 ? Action::load : Action::store, line, below(2), below(4) / 3};
    step.bytes = 4U << below(3);
    const std::uint32_t first = below(20) * 128 / step.bytes + below(8) / 7;
    step.element = [=](unsigned lane) {
      return first + lane;
    };
    for (const Lanes lanes : parts) {
      step.lanes = lanes;
      script.access(data, step);
    }
    if (below(4) == 0) {
      script.tell(&Observer::on_barrier, Barrier{});
    }
  }
  return script.judge().text;
}

TEST(RaceProperty, WholeWarpsAreJudgedAsTheirHalves) {
  int races = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const std::string text = judge_rows(seed, {0xffffffff});
    ASSERT_EQ(text, judge_rows(seed, {0x0000ffff, 0xffff0000})) << "seed " << seed;
    races += text.empty() ? 0 : 1;
  }
  EXPECT_GT(races, 100);
  EXPECT_LT(races, 400);
}

}  // namespace
}  // namespace grade::simulator
