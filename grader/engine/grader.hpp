#pragma once

#include <future>

#include "grader/engine/workshop.hpp"
#include "grader/gpu/probe.hpp"
#include "grader/judge/result.hpp"

namespace grade {

struct Submission {
  const Exercise& exercise;
  // UTF-8.
  std::string source;
  std::uint64_t seed = 0;
  Caching caching = Caching::on;
};

// The one path from a source to a Result. Any number of threads may share it.
class Grader {
 public:
  // Returns at once, and looks the machine over meanwhile.
  explicit Grader(Settings settings);

  // A failure of the machine is a Result too.
  [[nodiscard]] Result grade(const Submission& submission) const;

  // How many submissions to this exercise the machine has room for at once.
  [[nodiscard]] std::size_t capacity(const Exercise& exercise) const;

 private:
  void observe(const Submission& submission, Observations& observations,
               Circumstances& circumstances) const;

  Settings m_settings;
  std::shared_future<std::unique_ptr<Workshop>> m_workshop;
  std::shared_future<GpuCard> m_card;
};

}  // namespace grade
