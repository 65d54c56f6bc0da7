#include <sched.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "grader/engine/grader.hpp"
#include "grader/judge/timed_size.hpp"

namespace grade {

namespace {

// The contexts of two runners, and of the libraries in them.
constexpr std::uint64_t k_context_bytes = std::uint64_t{2} << 30;
// More only wait for their turn at the clock.
constexpr std::size_t k_most_on_one_card = 8;

std::size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::size_t room_for(const Machine& machine, const std::vector<Submission>& submissions) {
  const Target& target = machine.target();
  if (!target.card) {
    return usable_cores();
  }
  // A compile takes two cores, and so does a timed round.
  std::size_t room = std::min(usable_cores() / 2, k_most_on_one_card);
  const DeviceInfo& card = target.card->info;
  for (const Submission& submission : submissions) {
    const Exercise& exercise = *submission.exercise;
    const std::uint64_t buffers =
        exercise.speed ? 4 * choose_timed_size(exercise, card).bytes() : 0;
    room = std::min(room, card.memory_bytes / (k_context_bytes + buffers));
  }
  return std::max<std::size_t>(room, 1);
}

}  // namespace

void grade_all(const Machine& machine, const std::vector<Submission>& submissions,
               const std::function<void(std::size_t, const Result&)>& report) {
  std::atomic<std::size_t> started = 0;
  std::mutex mutex;
  std::map<std::size_t, Result> waiting;
  std::size_t reported = 0;
  const auto work = [&] {
    Grader grader(machine);
    for (std::size_t index = started++; index < submissions.size(); index = started++) {
      Result result = grader.grade(submissions[index]);
      const std::scoped_lock lock(mutex);
      waiting.emplace(index, std::move(result));
      while (const auto next = waiting.extract(reported)) {
        report(reported++, next.mapped());
      }
    }
  };
  std::vector<std::future<void>> workers(
      std::min(room_for(machine, submissions), submissions.size()));
  std::ranges::generate(workers, [&work] { return in_background(work); });
  std::ranges::for_each(workers, &std::future<void>::get);
}

}  // namespace grade
