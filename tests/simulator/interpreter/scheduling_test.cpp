#include <fmt/format.h>

#include "tests/simulator/interpreter/fixture.hpp"

namespace grade::simulator {
namespace {

class Scheduling : public KernelTest {
 protected:
  Scheduling() : KernelTest("scheduling") {}
};

TEST_F(Scheduling, ASpinLockMakesProgressWithinAWarp) {
  const auto count = zeros(1);
  EXPECT_EQ(device.launch("count_under_lock", {{3}, {100}}, zeros(1), count).stop, Stop::finished);
  EXPECT_EQ(count.read()[0], 300);
}

TEST_F(Scheduling, AThreadMayWaitForAnyLaterThread) {
  const auto order = zeros(200);
  EXPECT_EQ(device.launch("wait_for_next", {{5}, {40}}, zeros(1), order).stop, Stop::finished);
  std::vector<int> expected = counting(200);
  std::ranges::reverse(expected);
  EXPECT_EQ(order.read(), expected);
}

TEST_F(Scheduling, AWholeBlockMayWaitForAnother) {
  EXPECT_EQ(device.launch("wait_through_barriers", {{20}, {64}}, zeros(1)).stop, Stop::finished);
  EXPECT_EQ(events.slot_count, 20U);
}

TEST_F(Scheduling, BlocksThatDoNotWaitRunInOrderInOneSlot) {
  device.launch("take_tickets", {{4}, {64}}, zeros(1), zeros(256));
  EXPECT_EQ(events.blocks, (std::vector<std::uint64_t>{0, 1, 2, 3}));
  EXPECT_EQ(events.slot_count, 1U);
}

TEST_F(Scheduling, TheSeedAloneOrdersTheWarps) {
  const auto tickets_for = [](std::uint64_t seed) {
    TestDevice seeded(test_ptx("scheduling"), {.seed = seed});
    const auto tickets = seeded.allocate<int>("tickets", 512);
    seeded.launch("take_tickets", {{2}, {256}}, seeded.upload<int>("next", {0}), tickets);
    return std::pair(tickets.read(), seeded.budget);
  };
  EXPECT_EQ(tickets_for(1), tickets_for(1));
  EXPECT_NE(tickets_for(1).first, tickets_for(2).first);
}

TEST_F(Scheduling, EndlessKernelsRunOutOfBudget) {
  device.budget = 1'000'000;
  const Finding finding = expect_stop(device.launch("wait_for_ever", {{1}, {64}}, zeros(1)),
                                      Stop::out_of_budget, "kernel.endless_wait");
  EXPECT_EQ(finding.line, line_of("endless wait"));
  EXPECT_EQ(device.budget, 0U);
  device.budget = 1'000'000;
  EXPECT_EQ(expect_stop(device.launch("loop_for_ever", {}, zeros(4), 2), Stop::out_of_budget,
                        "kernel.time_limit")
                .kind,
            "time_limit");
  device.budget = 1'000'000;
  expect_stop(device.launch("do_nothing", {{0x7fff'ffff, 65535, 65535}, {1}}), Stop::out_of_budget,
              "kernel.time_limit");
}

TEST_F(Scheduling, AWarpSynchronousSumIsRight) {
  const auto sum = zeros(1);
  device.launch("sum_in_lockstep", {{1}, {64}}, device.upload("in", counting(64)), sum);
  EXPECT_EQ(sum.read()[0], 63 * 32);
}

TEST_F(Scheduling, LanesMeetAgainAfterColdCodeCallsAndLoops) {
  const auto masks = device.allocate<unsigned>("masks", 64);
  const auto steps = zeros(64);
  device.launch("reconverge", {{1}, {32}}, masks, steps, 8);
  for (unsigned lane = 0; lane < 32; ++lane) {
    EXPECT_EQ(masks.read()[lane], ~0U);
    EXPECT_EQ(masks.read()[32 + lane], 0x0101'0101U << lane % 8);
  }
  EXPECT_EQ(steps.read()[26], 111);
}

TEST_F(Scheduling, DeadlocksNameTheirLines) {
  const Finding in_warp = expect_stop(device.launch("cross_wait", {{1}, {32}}, zeros(32)),
                                      Stop::deadlock, "kernel.warp_deadlock");
  EXPECT_EQ(in_warp.message.values.at("lines"),
            fmt::format("{}, {}", line_of("the shuffle"), line_of("the barrier")));
  const Finding in_block = expect_stop(device.launch("split_barriers", {{1}, {64}}), Stop::deadlock,
                                       "kernel.barrier_deadlock");
  EXPECT_EQ(in_block.message.values.at("lines"),
            fmt::format("{}, {}", line_of("the first barrier"), line_of("the second barrier")));
  EXPECT_EQ(device.launch("cross_wait", {{1}, {16}}, zeros(32)).stop, Stop::finished);
}

TEST_F(Scheduling, ThreadsThatHaveExitedAreNotWaitedFor) {
  const auto out = zeros(40);
  EXPECT_EQ(device.launch("leave_early", {{1}, {128}}, out, 40).stop, Stop::finished);
  EXPECT_EQ(out.read().front(), 40 + 32);
  EXPECT_EQ(out.read().back(), 40 + 8);
  EXPECT_EQ(events.exited_threads, std::vector<std::uint32_t>{88});
}

TEST_F(Scheduling, AGridSynchronisesOnlyInACooperativeLaunch) {
  std::vector<int> expected = counting(640);
  const auto values = device.upload("values", expected);
  EXPECT_EQ(device.launch("rotate_grid", {{10}, {64}, 0, true}, values, 3).stop, Stop::finished);
  std::rotate(expected.begin(), expected.begin() + 192, expected.end());
  EXPECT_EQ(values.read(), expected);
  expect_stop(device.launch("rotate_grid", {{10}, {64}}, values, 3), Stop::trapped, "kernel.trap");
}

TEST_F(Scheduling, TilesAndCoalescedGroupsReduce) {
  const auto out = zeros(384);
  EXPECT_EQ(device.launch("sum_in_groups", {{2}, {128}}, out).stop, Stop::finished);
  for (int thread = 0; thread < 128; ++thread) {
    EXPECT_EQ(out.read()[thread], thread / 8 * 64 + 28);
    EXPECT_EQ(out.read()[128 + thread], thread / 64 * 4096 + 2016);
    EXPECT_EQ(out.read()[256 + thread], thread % 4 == 1 ? thread / 32 * 256 + 120 : 0);
  }
  EXPECT_TRUE(events.strays.empty());
}

TEST_F(Scheduling, AsynchronousCopiesArrive) {
  std::vector<int> expected = counting(128);
  const auto out = zeros(128);
  EXPECT_EQ(
      device.launch("reverse_after_copies", {{1}, {64}}, device.upload("in", expected), out).stop,
      Stop::finished);
  std::ranges::reverse(expected);
  EXPECT_EQ(out.read(), expected);
}

TEST_F(Scheduling, WaitingForTheClockCostsLessThanTheWait) {
  const auto waited = device.allocate<std::int64_t>("waited", 1);
  constexpr std::int64_t k_ticks = 100'000'000;
  device.budget = k_ticks / 10;
  EXPECT_EQ(device.launch("wait_for_clock", {}, waited, k_ticks).stop, Stop::finished);
  EXPECT_GE(waited.read()[0], k_ticks);
}

}  // namespace
}  // namespace grade::simulator
