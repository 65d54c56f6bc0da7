#pragma once

#include "tests/simulator/observers/judged.hpp"
#include "tests/simulator/support/test_device.hpp"

namespace grade::simulator {

// Each verdict must hold for every order of the warps.
constexpr std::uint64_t k_seeds = 8;

// Runs the kernels of kernels/STEM.cu under a panel.
class Trial {
 public:
  static constexpr int k_elements = 1 << 16;

  explicit Trial(const std::string& stem, std::uint64_t seed = 0,
                 const std::string& source_file = "");

  // For a kernel that takes `out` and `in`. It must finish.
  Judged run(const std::string& kernel, const Shape& shape);

  template <class... Arguments>
  Judged run(const std::string& kernel, const Shape& shape, const Arguments&... arguments) {
    stop = device.launch(kernel, shape, arguments...).stop;
    return Judged(panel);
  }

  // The text of the finding's line.
  [[nodiscard]] std::string source_of(const Finding& finding) const;

  Panel panel;
  TestDevice device;
  // Never written.
  Buffer<int> out;
  // 0, 1, 2 and so on.
  Buffer<int> in;
  Stop stop = Stop::finished;

 private:
  std::string m_stem;
};

// What a kernel that takes `out` and `in` must be told.
struct Expectation {
  std::string kernel;
  Shape shape;
  // As in Judged::kinds(). Empty if it must be told nothing.
  std::string kinds;
  // Parts of the English text, and of the first finding's line.
  std::vector<std::string> words;
  std::string source;
};

void expect_for_all_seeds(const std::string& stem, const Expectation& expectation);

}  // namespace grade::simulator
