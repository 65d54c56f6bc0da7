// Bounds, alignment, barriers and leaks.

#include "tests/simulator/observers/script.hpp"
#include "tests/simulator/observers/trial.hpp"

namespace grade::simulator {
namespace {

const std::string k_stem = "observed_faults";
const std::string k_stray = "error out_of_bounds";

TEST(Bounds, NamesTheThreadAndTheElement) {
  for (std::uint64_t seed = 0; seed < k_seeds; ++seed) {
    Trial trial(k_stem, seed);
    const auto array = trial.device.allocate<int>("array", 100);
    EXPECT_EQ(trial.run("fill", {{2}, {64}}, array, 0, 100).text, "");
    const Judged judged = trial.run("fill", {{2}, {64}}, array, 0, 101);
    ASSERT_EQ(judged.kinds(), k_stray);
    EXPECT_TRUE(says(judged.text, "thread 36 of block 1"));
    EXPECT_TRUE(says(judged.text, "writes element 100 of `array` (length 100)"));
    EXPECT_TRUE(says(trial.source_of(judged.findings[0]), "out[first"));
    EXPECT_TRUE(says(trial.run("fill", {{1}, {32}}, array, -1, 32).text, "element -1 of"));
  }
}

TEST(Bounds, AVectorMayEndOutside) {
  Trial trial(k_stem);
  const auto array = trial.device.upload("array", std::vector<int>(6));
  EXPECT_EQ(trial.run("load_vector", {}, trial.out, array, 0).text, "");
  EXPECT_TRUE(says(trial.run("load_vector", {}, trial.out, array, 4).text, "element 6 of"));
}

TEST(Bounds, TellsPointersApart) {
  Trial trial(k_stem);
  const auto text_for = [&](std::uint64_t pointer) {
    return trial.run("fill", {{1}, {32}}, pointer, 0, 32).text;
  };
  EXPECT_TRUE(says(text_for(0), "null"));
  EXPECT_TRUE(says(text_for(0x7ffd'1234'0000), "host pointer"));
  EXPECT_TRUE(says(text_for(k_device_range + (1U << 30)), "far from every array"));
}

TEST(Bounds, CoversSharedMemory) {
  expect_for_all_seeds(k_stem, {"static_shared", {{1}, {32}}});
  expect_for_all_seeds(k_stem, {"static_shared", {{1}, {33}}, k_stray, {"shared array `cells`"}});
  expect_for_all_seeds(k_stem, {"dynamic_shared", {{1}, {32}, 128}});
  expect_for_all_seeds(k_stem, {"dynamic_shared", {{1}, {32}, 32}, k_stray, {"third launch"}});
}

TEST(Alignment, NamesTheElement) {
  Trial trial(k_stem);
  EXPECT_EQ(trial.run("load_vector", {}, trial.out, trial.in, 4).text, "");
  const Judged judged = trial.run("load_vector", {}, trial.out, trial.in, 5);
  EXPECT_EQ(judged.kinds(), "error misaligned");
  EXPECT_TRUE(says(judged.text, "16 bytes at element 5 of `in`"));
}

TEST(Barriers, ThreadsMustMeetAtTheSameOne) {
  expect_for_all_seeds(k_stem, {"barrier_in_both_arms",
                                {{1}, {64}},
                                "error divergent_barrier",
                                {"thread 0 waits", "thread 32 waits"},
                                "// first"});
  expect_for_all_seeds(k_stem, {"barrier_by_block", {{2}, {64}}});
}

TEST(Barriers, ReturningEarlyIsAWarning) {
  expect_for_all_seeds(k_stem, {"return_before_barrier",
                                {{1}, {64}},
                                "warning divergent_barrier",
                                {"thread 40 ends", "24 in all"},
                                "__syncthreads"});
  expect_for_all_seeds(k_stem, {"return_before_barrier", {{1}, {40}}});
}

TEST(Barriers, TheCompilerMayCopyOne) {
  Script script;
  script.launch();
  const Site original{1, 12};
  const Site copy{2, 12};
  const std::array<Barrier::Arrival, 2> arrivals{{{&original, 0, ~0U}, {&copy, 1, ~0U}}};
  script.tell(&Observer::on_barrier, Barrier{{}, arrivals});
  EXPECT_EQ(script.judge().text, "");
}

TEST(Leaks, CountOnlyWhatTheProgramAllocated) {
  Script script;
  script.allocate({.origin = Origin::argument, .bytes = 8});
  script.allocate({.origin = Origin::variable, .bytes = 8});
  script.tell(&Observer::on_release, *script.allocate({.bytes = 16}));
  script.tell(&Observer::on_finish);
  EXPECT_EQ(script.judge().text, "");

  script.allocate({.bytes = 100});
  script.allocate({.origin = Origin::managed, .bytes = 28});
  EXPECT_EQ(script.judge().text, "");
  script.tell(&Observer::on_finish);
  const Judged judged = script.judge();
  EXPECT_EQ(judged.kinds(), "warning leak");
  EXPECT_TRUE(says(judged.text, "allocations: 2, bytes: 128"));
}

}  // namespace
}  // namespace grade::simulator
