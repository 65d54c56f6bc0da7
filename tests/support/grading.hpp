#pragma once

#include <gmock/gmock.h>

#include "tests/support/folder.hpp"
#include "tests/support/program.hpp"

// Ends a test as skipped where there is no GPU.
#define GRADE_NEEDS_GPU()          \
  if (!::grade::test::has_gpu()) { \
    GTEST_SKIP() << "needs a GPU"; \
  }

namespace grade::test {

bool has_gpu();

// The JSON report of a real `grade` process.
struct Graded {
  Ending ending;
  std::string verdict;
  double score = 0;
  // 0 without timing.
  double ratio = 0;
  // Of the findings.
  std::vector<std::string> kinds;
  // All findings' messages together.
  std::string messages;
  std::string output;
};

// Prints the whole report when an expectation fails.
std::ostream& operator<<(std::ostream& stream, const Graded& graded);

// `invocation` holds any further flags.
Graded grade_source(const std::string& exercise, const std::string& source,
                    Invocation invocation = {});

// What a right and quick answer to a timed exercise gets on this machine.
std::string best_verdict();

// The reference solution, with its solve() renamed to right().
std::string right_answer(const std::string& exercise);

}  // namespace grade::test
