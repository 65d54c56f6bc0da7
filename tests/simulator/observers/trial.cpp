#include "tests/simulator/observers/trial.hpp"

#include <fstream>
#include <numeric>

namespace grade::simulator {

namespace {

std::vector<int> counting() {
  std::vector<int> values(Trial::k_elements);
  std::iota(values.begin(), values.end(), 0);
  return values;
}

}  // namespace

Trial::Trial(const std::string& stem, std::uint64_t seed, const std::string& source_file)
    : device(test_ptx(stem),
             {.source_file = source_file.empty() ? stem + ".cu" : source_file,
              .seed = seed,
              .multiprocessors = 4},
             panel.observers(Scrutiny::full)),
      out(device.allocate<int>("out", k_elements)),
      in(device.upload("in", counting())),
      m_stem(stem) {}

Judged Trial::run(const std::string& kernel, const Shape& shape) {
  Judged judged = run(kernel, shape, out, in);
  EXPECT_EQ(stop, Stop::finished) << kernel;
  return judged;
}

std::string Trial::source_of(const Finding& finding) const {
  std::ifstream file(GRADE_OBSERVED_KERNELS "/" + m_stem + ".cu");
  std::string text;
  for (int line = 0; line < finding.line.value_or(0); ++line) {
    std::getline(file, text);
  }
  return text;
}

void expect_for_all_seeds(const std::string& stem, const Expectation& expectation) {
  for (std::uint64_t seed = 0; seed < k_seeds; ++seed) {
    SCOPED_TRACE(expectation.kernel + ", seed " + std::to_string(seed));
    Trial trial(stem, seed);
    const Judged judged = trial.run(expectation.kernel, expectation.shape);
    ASSERT_EQ(judged.kinds(), expectation.kinds) << judged.text;
    for (const std::string& words : expectation.words) {
      ASSERT_TRUE(says(judged.text, words));
    }
    if (!expectation.source.empty()) {
      ASSERT_TRUE(says(trial.source_of(judged.findings.front()), expectation.source));
    }
  }
}

}  // namespace grade::simulator
