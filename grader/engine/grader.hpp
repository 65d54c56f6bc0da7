#pragma once

#include <functional>

#include "grader/engine/machine.hpp"

namespace grade {

struct Submission {
  // It must outlive the grader.
  const Exercise* exercise = nullptr;
  // UTF-8.
  std::string source;
  std::uint64_t seed = 0;
  Caching caching = Caching::on;
};

class Bench;

// The one path from a source to a Result. It grades one submission at a time, each in a fresh
// process, and keeps the judge warm between those of one exercise. It tears a submission's
// processes down only at the next one, or at its own end, so that nobody waits for that.
class Grader {
 public:
  explicit Grader(const Machine& machine);
  ~Grader();

  // A failure of the machine is a Result too.
  [[nodiscard]] Result grade(const Submission& submission);

 private:
  struct Preparations;

  void clear_up();
  void prepare(const Exercise& exercise, std::uint64_t seed);
  void observe(const Submission& submission, Observations& observations);

  const Machine& m_machine;
  std::unique_ptr<Bench> m_gpu_bench;
  std::unique_ptr<Preparations> m_preparations;
  bool m_has_failed = false;
};

// Grades as many at once as the machine has room for. `report` is called for each, in their order
// and never twice at once.
void grade_all(const Machine& machine, const std::vector<Submission>& submissions,
               const std::function<void(std::size_t index, const Result&)>& report);

}  // namespace grade
