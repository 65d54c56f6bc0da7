#include "tests/simulator/observers/script.hpp"
#include "tests/simulator/observers/trial.hpp"

namespace grade::simulator {
namespace {

const std::string k_stem = "observed_faults";
const std::string k_unset = "warning uninitialized";

TEST(Initialisation, EachBlockStartsWithGarbage) {
  expect_for_all_seeds(k_stem, {"half_filled_shared", {{1}, {64}}});
  expect_for_all_seeds(
      k_stem, {"half_filled_shared", {{40}, {64}}, k_unset, {"element 63 of"}, "cells[63"});
}

TEST(Initialisation, OutputsStartWithGarbage) {
  expect_for_all_seeds(k_stem, {"add_to_output", {{2}, {64}}, k_unset, {"`out`"}, "+="});
  expect_for_all_seeds(k_stem, {"count_into_output", {{2}, {64}}, k_unset, {"to zero first"}});

  Trial trial(k_stem);
  trial.run("fill", {{2}, {64}}, trial.out, 0, 128);
  EXPECT_EQ(trial.run("add_to_output", {{2}, {64}}).text, "");
  EXPECT_EQ(trial.run("count_into_output", {{2}, {64}}).text, "");
}

TEST(Initialisation, CopiesCarryItAlong) {
  Script script;
  const Region* source = script.allocate({.bytes = 512});
  const Region* target = script.allocate({.bytes = 512});
  script.operation(Operation::Kind::memset);
  script.transfer(Action::store, source, 0, 100);
  script.transfer(Action::store, target, 0, 512);
  script.operation(Operation::Kind::copy);
  script.transfer(Action::load, source, 20, 200);
  script.transfer(Action::store, target, 4, 200);
  script.launch();
  script.access(target, {.lanes = (1U << 21) - 1});
  script.access(target, {.element = [](unsigned lane) {
                  return 51 + lane;
                }});
  EXPECT_EQ(script.judge().text, "");
  script.access(target, {});
  EXPECT_TRUE(says(script.judge().text, "element 21 of"));
}

TEST(Initialisation, PaddingMayBeUnset) {
  Script script;
  const Region* pairs = script.allocate({.bytes = 16});
  script.launch();
  script.access(pairs, {.action = Action::store, .lanes = 1});
  script.access(pairs, {.lanes = 1, .bytes = 8});
  EXPECT_EQ(script.judge().text, "");
}

TEST(Initialisation, AnUnseenKernelMayHaveWrittenAnything) {
  Script script;
  const Region* older = script.allocate({.bytes = 128});
  script.operation(Operation::Kind::kernel);
  const Region* newer = script.allocate({.origin = Origin::argument, .bytes = 128});
  script.launch();
  script.access(older, {});
  EXPECT_EQ(script.judge().text, "");
  script.access(newer, {});
  EXPECT_EQ(script.judge().kinds(), k_unset);
}

}  // namespace
}  // namespace grade::simulator
