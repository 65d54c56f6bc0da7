#pragma once

#include "grader/spec/exercise.hpp"

namespace grade::bench {

// What a learner would append to a solution to try it by hand: a main() that checks five cases
// against the oracle, then times twenty calls at the smallest timed size.
std::string hand_loop(const Exercise& exercise, const std::string& solution);

}  // namespace grade::bench
