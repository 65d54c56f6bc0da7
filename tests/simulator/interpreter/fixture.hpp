#pragma once

#include <gtest/gtest.h>

#include <bit>
#include <numeric>

#include "grader/base/files.hpp"
#include "grader/base/installation.hpp"
#include "tests/simulator/support/test_device.hpp"

namespace grade::simulator {

inline std::filesystem::path test_folder() {
  const auto source_tree =
      std::filesystem::canonical(installation::exercises_folder()).parent_path();
  return source_tree / "tests/simulator/interpreter";
}

// Keeps the events that the tests look at.
class EventLog : public Observer {
 public:
  struct Miss {
    // "?" if it is near nothing.
    std::string region;
    Space space = Space::global;
    Lanes lanes = 0;
    // Of the first lane.
    std::int64_t offset = 0;
    std::uint32_t line = 0;
  };

  void on_stray_access(const Access& access) override {
    const Region region = access.region == nullptr ? Region{.name = "?"} : *access.region;
    strays.push_back({region.name, region.space, access.lanes,
                      access.offsets[std::countr_zero(access.lanes)], access.site->line});
  }

  void on_misaligned_access(const Access& /*access*/) override {
    ++misaligned_count;
  }

  void on_block(const Block& block) override {
    blocks.push_back(block.number);
    slot_count = std::max(slot_count, block.slot + 1);
  }

  void on_barrier(const Barrier& barrier) override {
    exited_threads.push_back(barrier.exited_threads);
  }

  std::vector<Miss> strays;
  int misaligned_count = 0;
  std::vector<std::uint64_t> blocks;
  std::uint32_t slot_count = 0;
  std::vector<std::uint32_t> exited_threads;
};

// Runs the kernels of kernels/STEM.cu.
class KernelTest : public testing::Test {
 protected:
  explicit KernelTest(const std::string& stem)
      : device(test_ptx(stem), {stem + ".cu"}, std::array<Observer*, 1>{&events}),
        m_file(stem + ".cu") {}

  Buffer<int> zeros(std::size_t count) {
    return device.upload("zeros", std::vector<int>(count));
  }

  static std::vector<int> counting(std::size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
  }

  // Of the line that has this comment.
  [[nodiscard]] int line_of(const std::string& comment) const {
    const std::string source = read_text_file(test_folder() / "kernels" / m_file);
    const std::string before = source.substr(0, source.find("// " + comment));
    return static_cast<int>(std::ranges::count(before, '\n')) + 1;
  }

  // Also checks that the finding can be put into both languages.
  static Finding expect_stop(const LaunchResult& result, Stop stop, const std::string& key) {
    EXPECT_EQ(result.stop, stop);
    Finding finding = result.finding.value();
    EXPECT_EQ(finding.message.key, key);
    for (const Language language : {Language::en, Language::zh}) {
      EXPECT_NE(Catalogue(language).say(finding.message).find(finding.message.values.at("kernel")),
                std::string::npos);
    }
    return finding;
  }

  EventLog events;
  TestDevice device;

 private:
  std::string m_file;
};

}  // namespace grade::simulator
