#include <gtest/gtest.h>

#include <csignal>

#include "grader/device/host_arena.hpp"
#include "grader/simulator/protocol/calls.hpp"
#include "tests/simulator/runtime/program_run.hpp"

namespace grade::simulator {
namespace {

using Words = std::vector<std::string>;

constexpr const char* k_runtime = "runtime_scenarios";
constexpr const char* k_blas = "blas_scenarios";
constexpr const char* k_thrust = "thrust_scenarios";
constexpr std::uint64_t k_small_budget = 20'000'000;

// A scenario checks its own results.
struct Scenario {
  const char* program;
  const char* name;
  // Of its errors and warnings.
  Words kinds;
};

std::ostream& operator<<(std::ostream& out, const Scenario& scenario) {
  return out << scenario.name;
}

class Scenarios : public testing::TestWithParam<Scenario> {};

TEST_P(Scenarios, Pass) {
  const ProgramRun run = run_program({GetParam().program, GetParam().name});
  EXPECT_TRUE(run.outcome.succeeded()) << run.outcome.code << " " << run.outcome.output;
  EXPECT_EQ(run.kinds(), GetParam().kinds);
}

const std::vector<Scenario> k_scenarios = {
    {k_runtime, "copies_larger_than_the_window"},
    {k_runtime, "pitched_memory"},
    {k_runtime, "variables"},
    {k_runtime, "managed_and_registered_memory"},
    {k_runtime, "memory_runs_out_and_comes_back"},
    {k_runtime, "results_are_stale_until_awaited"},
    {k_runtime, "ordered_streams"},
    {k_runtime, "many_streams_and_threads"},
    {k_runtime, "more_launches_than_the_queue_holds"},
    {k_runtime, "cooperative_launch"},
    {k_runtime, "unordered_streams", {"missing_dependency"}},
    {k_runtime, "failed_assertion", {"assertion"}},
    {k_runtime, "leak", {"leak"}},
    {k_blas, "products_of_all_shapes"},
    {k_blas, "batches_of_pointers_and_scalars_on_the_device"},
    {k_blas, "reduced_precision"},
    {k_blas, "vectors_and_sums"},
    {k_blas, "operand_too_small", {"out_of_bounds"}},
    {k_blas, "operand_on_the_host", {"out_of_bounds"}},
    {k_thrust, "scan"}};

INSTANTIATE_TEST_SUITE_P(Runtime, Scenarios, testing::ValuesIn(k_scenarios));

TEST(Runtime, GivesTheErrorCodesOfACard) {
  EXPECT_EQ(run_program({"error_codes"}).outcome.output, read_test_file(GRADE_ERROR_CODES));
}

TEST(Runtime, PrintsWhenTheHostWaitsAndAtExit) {
  EXPECT_EQ(run_program({k_runtime, "printing"}).outcome.output,
            "before\nkernel 1\nafter\nkernel 2\n");
}

TEST(Runtime, TracesWorkAndFailedCalls) {
  const Trace trace = run_program({k_runtime, "traced_work"}).evidence.trace;
  using enum Activity;
  const std::vector activities = {copy_to_device, memset, kernel, kernel, copy_to_host};
  EXPECT_TRUE(trace.is_complete);
  ASSERT_TRUE(std::ranges::equal(trace.events, activities, {}, &TraceEvent::activity));
  EXPECT_EQ(trace.events[2].name, "_Z3addPii");
  EXPECT_EQ(trace.events[3].name, "");
  EXPECT_LE(trace.events[2].end_ns, trace.events[3].start_ns);
  ASSERT_EQ(trace.failed_calls.size(), 2);
  EXPECT_EQ(trace.failed_calls[0].configuration, "<<<(4, 1, 1), (2048, 1, 1), 0>>>");
  EXPECT_EQ(trace.failed_calls[1].function, "cudaMemcpy");
  EXPECT_EQ(trace.failed_calls[1].error, "cudaErrorInvalidValue (invalid argument)");
}

TEST(Runtime, GivesEachThreadItsOwnDefaultStreamIfCompiledSo) {
  const Trace trace = run_program({k_thrust, "own_default_stream"}).evidence.trace;
  ASSERT_EQ(trace.events.size(), 2);
  EXPECT_EQ(trace.events[0].stream, 1);
  EXPECT_EQ(trace.events[1].stream, 1);
}

TEST(Runtime, CrashesAHostThatTouchesDeviceMemory) {
  for (const Words& arguments :
       {Words{k_runtime, "host_reads_device_memory"}, Words{k_blas, "alpha_on_the_device"}}) {
    const ProgramRun run = run_program(arguments);
    EXPECT_EQ(run.outcome.ending, sandbox::Ending::signalled);
    EXPECT_EQ(run.outcome.code, SIGSEGV);
    EXPECT_EQ(run.kinds(), Words{"device_pointer_on_host"});
  }
}

TEST(Runtime, EndsAProgramThatCannotGoOn) {
  for (const auto& [scenario, kind] : {std::pair{"endless_kernel", "time_limit"},
                                       {"endless_calls", "time_limit"},
                                       {"graph", "unsupported"},
                                       {"garbage_on_the_socket", "protocol"}}) {
    const ProgramRun run = run_program({k_runtime, scenario}, k_small_budget);
    EXPECT_EQ(run.outcome.code, k_halted_status) << scenario;
    EXPECT_EQ(run.kinds(), Words{kind});
  }
}

TEST(Runtime, NamesWhatItDoesNotSupport) {
  const ProgramRun run = run_program({k_runtime, "graph"});
  EXPECT_EQ(run.evidence.findings.at(0).message.values.at("feature"), "cudaGraphCreate");
}

TEST(Runtime, FillsFreshMemoryAsAsked) {
  EXPECT_TRUE(run_program({k_runtime, "fresh_memory", "205"}).outcome.succeeded());
  Simulation simulation(test_sandbox(), {.architecture = k_test_architecture, .fresh_byte = 0});
  simulation.begin(k_test_budget, Scrutiny::full);
  EXPECT_TRUE(run_program(simulation, {k_runtime, "fresh_memory", "0"}).outcome.succeeded());
}

TEST(Runtime, ReportsRunningOutOfItsOwnMemory) {
  Simulation simulation(test_sandbox(), {1, k_test_architecture, 64 << 20});
  load_program(simulation, k_runtime);
  simulation.begin(std::uint64_t{1} << 40, Scrutiny::full);
  EXPECT_EQ(run_program(simulation, {k_runtime, "touch_much_memory"}).kinds(),
            Words{"memory_limit"});
}

class Arenas : public testing::Test {
 protected:
  ProgramRun run(const char* scenario) {
    Simulation simulation(test_sandbox(), {1, k_test_architecture});
    const std::uint64_t address = simulation.attach(arena.share());
    load_program(simulation, k_runtime);
    simulation.begin(k_test_budget, Scrutiny::full, &layout, address);
    ProgramRun result = run_program(
        simulation, {k_runtime, scenario, std::to_string(address + layout.buffers[0].offset)});
    EXPECT_GT(simulation.busy_time().count(), 0);
    return result;
  }

  Layout layout{Case{.operands = {Operand{{"out", Type::int32, Role::output}, 0, {4}}}}};
  HostArena arena{Memory::device, layout.bytes};
};

TEST_F(Arenas, ShowTheJudgeWhatKernelsWrote) {
  EXPECT_EQ(run("fill_buffer").kinds(), Words{});
  const auto* values = reinterpret_cast<int*>(arena.data() + layout.buffers[0].offset);
  EXPECT_EQ(std::vector(values, values + 5), (std::vector{6, 6, 6, 6, 0}));
}

TEST_F(Arenas, ThatArePinnedAreSharedWithTheProgram) {
  Simulation simulation(test_sandbox(), {1, k_test_architecture});
  const int descriptor = arena.share().descriptor;
  const std::uint64_t address = simulation.attach({descriptor, layout.bytes, Memory::pinned});
  load_program(simulation, k_runtime);
  simulation.begin(k_test_budget, Scrutiny::full, &layout, address);
  ASSERT_EQ(layout.buffers[0].offset, 128 << 10);
  const ProgramRun result =
      run_program(simulation, {k_runtime, "use_pinned_arena", std::to_string(address)}, descriptor);
  EXPECT_TRUE(result.outcome.succeeded()) << result.outcome.output;
  EXPECT_EQ(result.kinds(), Words{});
  EXPECT_EQ(*reinterpret_cast<int*>(arena.data() + layout.buffers[0].offset), 7);
}

TEST_F(Arenas, ReportAnOverrunThatACardWouldMiss) {
  const ProgramRun result = run("overrun_buffer");
  EXPECT_TRUE(result.outcome.succeeded());
  EXPECT_EQ(result.kinds(), Words{"out_of_bounds"});
}

}  // namespace
}  // namespace grade::simulator
