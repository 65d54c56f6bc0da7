#include "tests/simulator/observers/script.hpp"
#include "tests/simulator/observers/trial.hpp"

namespace grade::simulator {
namespace {

const std::string k_missing = "error missing_dependency";

class Dependencies : public testing::Test {
 protected:
  void copy(Action action, std::uint32_t stream, std::vector<std::uint64_t> follows,
            std::uint64_t offset = 0, std::uint64_t bytes = 128) {
    script.operation(Operation::Kind::copy, stream, std::move(follows));
    script.transfer(action, data, offset, bytes);
  }

  Script script;
  const Region* data = script.allocate({.bytes = 1024, .name = "data", .is_initialised = true});
};

TEST_F(Dependencies, AKernelMustWaitForItsInput) {
  copy(Action::store, 1, {});
  script.launch(2);
  script.access(data, {.line = 8});
  const Judged judged = script.judge();
  ASSERT_EQ(judged.kinds(), k_missing);
  EXPECT_EQ(judged.findings[0].line, 8);
  EXPECT_TRUE(says(judged.text, "`cudaCall` in stream 1 writes element 0 of `data`"));
  EXPECT_TRUE(says(judged.text, "`work` (line 8) in stream 2 reads"));
}

TEST_F(Dependencies, AStreamOrAnEventOrders) {
  copy(Action::store, 1, {});
  script.launch(1, {0, 1});
  script.access(data, {.action = Action::store});
  copy(Action::load, 2, {0, 2});
  EXPECT_EQ(script.judge().text, "");
}

TEST_F(Dependencies, AnEventRecordedTooEarlyDoesNot) {
  copy(Action::store, 1, {});
  script.launch(1, {0, 1});
  script.access(data, {.action = Action::store});
  copy(Action::load, 2, {0, 1});
  EXPECT_EQ(script.judge().kinds(), k_missing);
}

TEST_F(Dependencies, ABufferIsNotFreeUntilItHasBeenRead) {
  copy(Action::load, 1, {});
  copy(Action::load, 2, {});
  EXPECT_EQ(script.judge().text, "");
  copy(Action::store, 2, {0, 0, 1});
  EXPECT_EQ(script.judge().kinds(), k_missing);
}

TEST_F(Dependencies, ChunksMayMeetAtAnyByte) {
  copy(Action::store, 1, {}, 0, 101);
  copy(Action::store, 2, {}, 101, 100);
  EXPECT_EQ(script.judge().text, "");
  copy(Action::load, 2, {0, 0, 1}, 100, 1);
  EXPECT_EQ(script.judge().kinds(), k_missing);
}

TEST_F(Dependencies, AtomicsClashOnlyWithOtherAccesses) {
  for (const std::uint32_t stream : {1U, 2U}) {
    script.launch(stream);
    script.access(data, {});
    script.access(data, {.action = Action::atomic});
  }
  EXPECT_EQ(script.judge().text, "");
  copy(Action::load, 1, {0, 1});
  EXPECT_EQ(script.judge().kinds(), k_missing);
}

TEST_F(Dependencies, AreFoundForARealKernel) {
  for (const std::uint64_t waited_for : {0U, 1U}) {
    Trial trial("observed_faults");
    trial.run("fill", {{2}, {64}}, trial.out, 0, 128);
    for (Observer* observer : trial.panel.observers(Scrutiny::full)) {
      observer->on_operation({Operation::Kind::copy, "cudaMemcpyAsync", 1, {waited_for}});
      observer->on_transfer({Action::load, trial.out.region, 0, 512});
    }
    EXPECT_EQ(Judged(trial.panel).kinds(), waited_for == 0 ? k_missing : "");
  }
}

}  // namespace
}  // namespace grade::simulator
