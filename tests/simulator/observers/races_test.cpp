#include "tests/simulator/observers/script.hpp"
#include "tests/simulator/observers/trial.hpp"

namespace grade::simulator {
namespace {

const std::string k_race = "error race";
const Shape k_one_warp{{1}, {32}};
const Shape k_blocks{{4}, {64}};

void expect(const Expectation& expectation) {
  expect_for_all_seeds("observed_races", expectation);
}

void expect_of_signals(const Expectation& expectation) {
  expect_for_all_seeds("observed_signals", expectation);
}

// For races that may also read what has not been written yet, as the order of the warps decides.
void expect_race(const std::string& stem, const Expectation& expectation) {
  for (std::uint64_t seed = 0; seed < k_seeds; ++seed) {
    SCOPED_TRACE(expectation.kernel + ", seed " + std::to_string(seed));
    const Judged judged = Trial(stem, seed).run(expectation.kernel, expectation.shape);
    ASSERT_TRUE(says(judged.kinds(), expectation.kinds));
    for (const std::string& words : expectation.words) {
      ASSERT_TRUE(says(judged.text, words));
    }
  }
}

TEST(Races, TilesNeedBothBarriers) {
  for (const std::uint32_t blocks : {1U, 3U}) {
    const Shape shape{{blocks}, {16, 16}};
    const std::vector<std::string> words{"Put __syncthreads()", "`tile`", "thread ("};
    expect({"tiles", shape});
    expect_race("observed_races", {"tiles_without_first_barrier", shape, k_race, words});
    expect({"tiles_without_second_barrier", shape, k_race, words, "sum += tile"});
  }
}

TEST(Races, SumsNeedAtomics) {
  for (const Shape& shape : {k_one_warp, k_blocks, Shape{{2}, {1}}}) {
    expect({"plain_sum", shape, k_race, {"atomicAdd", "element 0 of `in`"}, "in[0] +="});
    expect({"plain_count", shape, k_race, {"atomicAdd"}});
    expect({"atomic_sum", shape});
  }
  expect({"plain_sum", {{1}, {1}}});
}

TEST(Races, AnUpdateOverTwoLinesIsOneFinding) {
  const Judged judged = Trial("observed_races").run("plain_maximum", k_blocks);
  ASSERT_EQ(judged.findings.size(), 1U);
  EXPECT_TRUE(says(judged.text, "atomic function"));
}

TEST(Races, OneBlockCannotZeroForAll) {
  expect({"zeroed_by_first_block", k_blocks, k_race, {"cudaMemset", "atomically"}});
  expect({"zeroed_by_first_block", {{1}, {64}}});
}

TEST(Races, TreesNeedBarriersDownToTheLastWarp) {
  const Shape shape{{2}, {128}};
  expect({"tree", shape});
  expect({"tree_without_barriers", shape, k_race, {"Put __syncthreads()"}});
  expect({"tree_without_syncwarp", shape, k_race, {"__syncwarp()"}, "last[t] +="});
  expect({"volatile_tree", shape, "warning race", {"`volatile`"}});
}

TEST(Races, BlocksDoNotWaitForEachOther) {
  expect_race("observed_races", {"barrier_for_the_grid", k_blocks, k_race, {"two kernels"}});
  expect_race("observed_signals", {"fence_for_a_barrier", k_blocks, k_race, {"two kernels"}});
  expect({"barrier_for_the_block", k_blocks});
}

TEST(Races, StencilsNeedASecondArray) {
  expect({"stencil_in_place", k_blocks, k_race, {"separate array"}, "in[i] ="});
  expect({"stencil_in_place", k_one_warp, k_race});
  expect({"stencil", k_blocks});
}

TEST(Races, OnlyDifferentValuesClash) {
  expect({"different_values", k_one_warp, k_race, {"different values"}});
  expect({"same_value", k_blocks});
  expect({"idle_write", k_blocks});
}

TEST(Races, OnlyTheSameBytesClash) {
  expect({"same_byte", k_one_warp, k_race});
  expect({"neighbouring_bytes", k_blocks});
  expect({"repeated_bytes", k_blocks});
}

TEST(Races, HistogramsNeedBothBarriers) {
  const Shape shape{{1}, {128}};
  expect({"histogram", shape});
  expect_race("observed_races", {"histogram_without_first_barrier", shape, k_race});
  expect({"histogram_without_second_barrier", shape, "warning race", {"Put __syncthreads()"}});
}

TEST(Races, SharedMemoryDoesNotOrderBlocks) {
  for (const char* kernel :
       {"histogram_merged_without_atomics", "volatile_tree_merged_without_atomics"}) {
    expect_race("observed_races", {kernel, {{3}, {128}}, k_race, {"use atomicAdd"}});
  }
}

TEST(Races, LocksOrder) {
  for (const char* kernel : {"lock_with_fences", "lock_without_fences", "lock_opened_by_a_store",
                             "lock_for_the_block", "shared_lock"}) {
    expect_of_signals({kernel, k_blocks});
  }
}

TEST(Races, FlagsOrder) {
  expect_of_signals({"last_block", {{40}, {64}}});
  expect_of_signals({"relayed_flag", k_blocks});
  expect_of_signals({"volatile_chain", {{40}, {64}}});
  expect_of_signals({"release_and_acquire", {.grid = {3}, .block = {64}, .is_cooperative = true}});
  expect_of_signals({"grid_sync", {.grid = {4}, .block = {64}, .is_cooperative = true}});
}

TEST(Races, AReadMayStartAnAtomicUpdate) {
  expect_of_signals({"compare_and_swap_loop", k_blocks});
  expect_of_signals({"test_before_atomic", k_blocks});
}

TEST(Races, PartsOfABlockMayJoin) {
  expect_of_signals({"half_warps", k_blocks});
  expect_of_signals({"named_barriers", k_blocks});
  expect_race("observed_signals", {"syncwarp_between_warps", k_blocks, k_race});
}

TEST(Races, NamesBothAccesses) {
  Script script;
  const Region* data = script.allocate({.bytes = 256, .name = "data", .is_initialised = true});
  script.launch();
  script.access(data, {.action = Action::store, .line = 7, .lanes = 1U << 3});
  script.access(data, {.line = 9, .warp = 1});
  EXPECT_TRUE(says(script.judge().text,
                   "thread 3 of block 0, at line 7, writes element 3 of `data` (length 64), and "
                   "thread 35 of block 0, at line 9, reads it too"));
}

TEST(Races, AnUnrolledVolatileWarpIsOneWarning) {
  Script script;
  const Region* data = script.allocate({.bytes = 256, .is_initialised = true});
  script.launch();
  for (std::uint32_t line = 1; line < 6; ++line) {
    const auto shifted = [](unsigned lane) {
      return lane + 1;
    };
    script.access(data, {.line = line, .element = shifted, .ordering = Ordering::is_volatile});
    script.access(data, {.action = Action::store, .line = line, .ordering = Ordering::is_volatile});
  }
  const Judged judged = script.judge();
  EXPECT_EQ(judged.kinds(), "warning race");
  EXPECT_EQ(judged.findings.size(), 1U);
}

TEST(Races, EndWithTheirLaunch) {
  Script script;
  const Region* data = script.allocate({.bytes = 256});
  for (const std::uint32_t block : {0U, 1U}) {
    script.launch();
    script.access(data, {.action = Action::store, .block = block});
  }
  EXPECT_EQ(script.judge().text, "");
}

}  // namespace
}  // namespace grade::simulator
