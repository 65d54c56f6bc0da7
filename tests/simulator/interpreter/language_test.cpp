#include <cmath>
#include <random>

#include "tests/simulator/interpreter/fixture.hpp"

namespace grade::simulator {
namespace {

class CudaLanguage : public KernelTest {
 protected:
  CudaLanguage() : KernelTest("language") {}
};

TEST_F(CudaLanguage, VariablesStartWithTheirValues) {
  const auto out = device.allocate<float>("out", 2);
  device.launch("read_variables", {{1}, {2}}, out);
  EXPECT_EQ(out.read(), (std::vector{9.5F, -20.0F}));
  const Region* weights = device.interpreter.find_variable("weights");
  EXPECT_EQ(weights->space, Space::constant);
  EXPECT_EQ(weights->element_bytes, 4U);
  EXPECT_EQ(device.interpreter.find_variable("read_variables"), nullptr);
}

TEST_F(CudaLanguage, LanesRecurseToTheirOwnDepths) {
  const auto out = zeros(8);
  device.launch("recurse", {{1}, {8}}, out, 5);
  EXPECT_EQ(out.read(), (std::vector{5, 8, 13, 21, 34, 55, 89, 144}));
  expect_stop(device.launch("recurse", {}, out, 1'000'000), Stop::trapped, "kernel.stack_overflow");
}

TEST_F(CudaLanguage, ObjectsOnTheHeapOutliveALaunchAndDispatchByLane) {
  struct Sides {
    char scale;
    std::array<double, 3> lengths;
  };
  const auto figures = device.allocate<std::uint64_t>("figures", 4);
  const auto out = device.allocate<double>("out", 4);
  const std::size_t regions = device.memory.regions().size();
  device.launch("make_figures", {{1}, {4}}, figures);
  EXPECT_EQ(device.launch("use_figures", {{1}, {4}}, figures, Sides{5, {1, 10, 100}}, out).stop,
            Stop::finished);
  EXPECT_EQ(out.read(), (std::vector<double>{3, 60, 300, 6}));
  EXPECT_EQ(device.memory.regions().size(), regions);
  EXPECT_TRUE(events.strays.empty());
}

TEST_F(CudaLanguage, BadPointersToCallOrFreeStopTheKernel) {
  expect_stop(device.launch("call_pointer", {}, zeros(1)), Stop::trapped, "kernel.bad_call");
  expect_stop(device.launch("free_pointer", {}, zeros(1)), Stop::trapped, "kernel.bad_free");
}

TEST_F(CudaLanguage, PrintfFormatsAsInC) {
  const std::string rest = "|7   |002.2|1099511627776|text|z|0xff|  5|1|%|(null)|%n\n";
  EXPECT_EQ(device.launch("print_values", {{1}, {2}}, nullptr).output, "-1" + rest + "-2" + rest);
}

TEST_F(CudaLanguage, OutputIsCutShort) {
  device.budget = 100'000'000;
  const LaunchResult result = device.launch("print_for_ever", {{1}, {32}});
  EXPECT_EQ(result.stop, Stop::out_of_budget);
  EXPECT_NEAR(result.output.size(), k_mebibyte + 2000, 2001);
}

TEST_F(CudaLanguage, AFailedAssertionNamesItsThreadAndLine) {
  EXPECT_EQ(device.launch("assert_below", {{1}, {8}}, 8).stop, Stop::finished);
  const LaunchResult result = device.launch("assert_below", {{1}, {8}}, 7);
  const Finding finding = expect_stop(result, Stop::assertion_failed, "kernel.assertion");
  EXPECT_EQ(finding.line, line_of("the assertion"));
  EXPECT_EQ(finding.message.values.at("thread"), "7");
  EXPECT_TRUE(result.output.ends_with(
      "block: [0,0,0], thread: [7,0,0] Assertion `threadIdx.x < limit` failed.\n"));
}

TEST_F(CudaLanguage, TheMathLibraryAgreesWithTheHosts) {
  const std::vector<double> in{0.125, 1, 2.5, 77, 50000};
  const auto out = device.allocate<std::array<double, 8>>("out", in.size());
  EXPECT_EQ(device.launch("compute_functions", {{1}, {5}}, device.upload("in", in), out).stop,
            Stop::finished);
  constexpr std::array k_errors{1e-15, 1e-15, 1e-15, 3e-7, 3e-7, 3e-7, 1e-3, 1e-2};
  for (std::size_t thread = 0; thread < in.size(); ++thread) {
    const double x = in[thread];
    const std::array expected{std::sin(x), std::exp(-x), std::pow(x, 1.5), std::cos(x),
                              std::log(x), std::erf(x),  std::sqrt(x),     3 * x};
    for (std::size_t index = 0; index < expected.size(); ++index) {
      EXPECT_NEAR(out.read()[thread][index], expected[index],
                  std::fabs(expected[index]) * k_errors[index]);
    }
  }
}

TEST_F(CudaLanguage, InlinePtxHasScopesOfItsOwn) {
  const auto out = zeros(3);
  device.launch("use_scopes", {{1}, {3}}, out);
  EXPECT_EQ(out.read(), (std::vector{2, 21, 211}));
}

TEST_F(CudaLanguage, OnlyAKernelThatReachesAnUnsupportedInstructionStops) {
  EXPECT_EQ(device.launch("maybe_read_texture", {}, nullptr, zeros(1), 0).stop, Stop::finished);
  const Finding finding = expect_stop(device.launch("maybe_read_texture", {}, nullptr, zeros(1), 1),
                                      Stop::unsupported, "kernel.unsupported");
  EXPECT_TRUE(finding.message.values.at("feature").starts_with("tex.1d"));
  EXPECT_EQ(finding.line, line_of("the texture"));
}

TEST_F(CudaLanguage, ANarrowMissIsReportedAndTheKernelGoesOn) {
  const auto out = zeros(4);
  EXPECT_EQ(device
                .launch("copy_element", {{1}, {4}}, device.upload("in", counting(8)), out,
                        std::int64_t{6})
                .stop,
            Stop::finished);
  EXPECT_EQ(out.read()[1], 7);
  ASSERT_EQ(events.strays.size(), 1U);
  EXPECT_EQ(events.strays[0].region, "in");
  EXPECT_EQ(events.strays[0].lanes, 0b1100U);
  EXPECT_EQ(events.strays[0].offset, 32);
  EXPECT_EQ(events.strays[0].line, line_of("the copy"));
}

TEST_F(CudaLanguage, AWildOrMisalignedAccessStopsTheKernel) {
  EXPECT_EQ(device.launch("copy_element", {}, zeros(1), zeros(1), std::int64_t{1} << 50).stop,
            Stop::illegal_address);
  EXPECT_EQ(events.strays.at(0).region, "?");
  EXPECT_EQ(device.launch("read_shifted", {}, zeros(4), zeros(1), 4).stop, Stop::finished);
  EXPECT_EQ(device.launch("read_shifted", {}, zeros(4), zeros(1), 2).stop,
            Stop::misaligned_address);
  EXPECT_EQ(events.misaligned_count, 1);
}

TEST_F(CudaLanguage, AnOverrunOfSharedMemoryHitsNoNeighbour) {
  const auto out = zeros(33);
  device.launch("write_shared", {{1}, {32}, 16}, out, 31, 3);
  EXPECT_TRUE(events.strays.empty());
  EXPECT_NE(out.read()[32], 0);
  device.launch("write_shared", {{1}, {32}, 16}, out, 32, 4);
  device.launch("write_shared", {{1}, {32}}, out, -1, 0);
  EXPECT_EQ(std::ranges::count(out.read(), 1), 32);
  std::vector<std::pair<std::string, std::int64_t>> misses;
  for (const EventLog::Miss& miss : events.strays) {
    misses.emplace_back(miss.region, miss.offset);
  }
  EXPECT_EQ(misses, (decltype(misses){{"front", 128}, {"rest", 16}, {"front", -4}, {"rest", 0}}));
}

TEST_F(CudaLanguage, AnOverrunOfALocalArrayIsAStrayAccess) {
  const auto out = zeros(1);
  device.launch("write_local", {}, out, 7);
  EXPECT_EQ(out.read()[0], 5);
  EXPECT_TRUE(events.strays.empty());
  device.launch("write_local", {}, out, 8);
  EXPECT_EQ(events.strays.at(0).space, Space::local);
}

TEST_F(CudaLanguage, OneGenericAccessReachesSeveralSpaces) {
  const auto out = zeros(3);
  device.launch("mix_spaces", {{1}, {3}}, out);
  EXPECT_EQ(out.read(), std::vector(3, 61));
}

TEST_F(CudaLanguage, AKernelDescribesItsNeeds) {
  const KernelInfo* info = device.interpreter.find_kernel("write_shared");
  EXPECT_EQ(info->static_shared_bytes, 256U);
  EXPECT_EQ(info->most_threads, 64U);
  EXPECT_EQ(info->parameter_bytes, 16U);
  EXPECT_EQ(info->parameters.at(2).offset, 12U);
  EXPECT_EQ(device.interpreter.find_kernel("_Z9fibonaccii"), nullptr);
}

class Cub : public KernelTest {
 protected:
  Cub() : KernelTest("collectives") {}
};

TEST_F(Cub, SortsScansAndSums) {
  std::vector<int> keys(512);
  std::ranges::generate(keys, [random = std::mt19937(1)]() mutable {
    return static_cast<int>(random() % 200'000) - 100'000;
  });
  const auto sorted = device.upload("keys", keys);
  const auto prefixes = zeros(keys.size());
  const auto total = zeros(1);
  EXPECT_EQ(device.launch("sort_scan_and_sum", {{1}, {128}}, sorted, prefixes, total).stop,
            Stop::finished);
  std::ranges::sort(keys);
  EXPECT_EQ(sorted.read(), keys);
  EXPECT_EQ(total.read()[0], std::reduce(keys.begin(), keys.end()));
  std::vector<int> expected(keys.size());
  std::exclusive_scan(keys.begin(), keys.end(), expected.begin(), 0);
  EXPECT_EQ(prefixes.read(), expected);
}

}  // namespace
}  // namespace grade::simulator
