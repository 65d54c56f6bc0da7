// grade-bench-simulator [KERNEL]: the interpreter's speed in CPU time, alone and with all
// observers.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <random>

#include "grader/simulator/observers/panel.hpp"
#include "tests/simulator/support/test_device.hpp"

namespace grade::simulator {

namespace {

constexpr int k_repeats = 3;
constexpr std::uint32_t k_block = 256;
constexpr std::uint32_t k_tile = 16;

struct Workload {
  const char* kernel;
  int input_count;
  // At the usual size, and at about ten times the work.
  std::array<std::uint32_t, 2> sizes;
  // If not, `n` is the number of elements, and these say how they are divided.
  bool is_square = false;
  std::uint32_t threads = k_block;
  std::uint32_t elements_per_block = k_block;
};

constexpr std::array<std::uint32_t, 2> k_lengths{1 << 20, 10 << 20};
constexpr std::array k_workloads{
    Workload{"vector_add", 2, k_lengths},
    Workload{"transpose", 1, {1024, 3232}, true},
    Workload{"matmul", 2, {192, 416}, true},
    Workload{"reduction", 1, k_lengths},
    Workload{"histogram", 1, k_lengths, false, k_block, 16 * k_block},
    Workload{"shuffle_sum", 1, k_lengths},
    Workload{"functions", 1, k_lengths},
    Workload{"one_thread", 1, k_lengths, false, 1, k_lengths.back()},
};

struct Measurement {
  double seconds = INFINITY;
  double instructions = 0;
  double units = 0;
};

Shape shape_of(const Workload& workload, std::uint32_t size) {
  if (workload.is_square) {
    return {{size / k_tile, size / k_tile}, {k_tile, k_tile}};
  }
  return {{std::max(size / workload.elements_per_block, 1U)}, {workload.threads}};
}

Measurement run_once(const Workload& workload, std::uint32_t size, const std::vector<float>& values,
                     bool is_observed) {
  Panel panel;
  TestDevice device(test_ptx("benchmark"), {"benchmark.cu"},
                    is_observed ? panel.observers(Scrutiny::full) : std::span<Observer* const>());
  const auto first = device.upload("first", values);
  const auto second =
      device.upload("second", workload.input_count == 2 ? values : std::vector<float>());
  const auto out = device.upload("out", std::vector<float>(values.size()));
  const Shape shape = shape_of(workload, size);
  const std::uint64_t budget = device.budget;
  const std::clock_t start = std::clock();
  const LaunchResult result = workload.input_count == 2
                                  ? device.launch(workload.kernel, shape, first, second, out, size)
                                  : device.launch(workload.kernel, shape, first, out, size);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  if (result.stop != Stop::finished) {
    throw std::runtime_error("a kernel did not finish");
  }
  return {seconds, static_cast<double>(result.thread_instructions),
          static_cast<double>(budget - device.budget)};
}

Measurement measure(const Workload& workload, std::uint32_t size, bool is_observed) {
  std::vector<float> values(workload.is_square ? size * size : size);
  std::mt19937 random(size);
  std::ranges::generate(values,
                        [&] { return std::uniform_real_distribution<float>(1, 2)(random); });
  Measurement best;
  for (int repeat = 0; repeat < k_repeats; ++repeat) {
    const Measurement next = run_once(workload, size, values, is_observed);
    best = next.seconds < best.seconds ? next : best;
  }
  return best;
}

void report(const Workload& workload, bool is_observed) {
  const Measurement usual = measure(workload, workload.sizes[0], is_observed);
  const Measurement large = measure(workload, workload.sizes[1], is_observed);
  fmt::print("{:12} {:9} {:8.1f} {:9.0f} {:8.2f} {:12.2f}\n", workload.kernel,
             is_observed ? "all" : "none", usual.seconds * 1e3,
             usual.instructions / usual.seconds / 1e6, usual.seconds * 1e9 / usual.units,
             large.seconds / usual.seconds * 10 * usual.instructions / large.instructions);
}

}  // namespace

}  // namespace grade::simulator

int main(int count, char** arguments) try {
  using namespace grade::simulator;
  fmt::print("{:12} {:9} {:>8} {:>9} {:>8} {:>12}\n", "kernel", "observers", "ms", "M instr/s",
             "ns/unit", "time at 10x");
  for (const Workload& workload : k_workloads) {
    if (count == 1 || std::string_view(arguments[1]) == workload.kernel) {
      report(workload, false);
      report(workload, true);
    }
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
