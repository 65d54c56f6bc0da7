#include "grader/engine/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "grader/base/error.hpp"
#include "grader/base/files.hpp"

namespace grade {

namespace {

namespace fs = std::filesystem;

struct Sample {
  std::string name;
  std::string source;
  std::optional<Verdict> expected;
};

// Each case's size is looked up by its scalars, so this needs no expression of the spec.
std::string zeros_source(const Exercise& exercise) {
  std::string body;
  for (const Case& shapes : exercise.cases) {
    std::string condition = "true";
    std::string launches;
    for (const Operand& operand : shapes.operands) {
      if (operand.role == Role::scalar) {
        condition +=
            fmt::format(" && {} == ({}){}", operand.name, name_of(operand.type), operand.value);
      } else if (operand.role == Role::output) {
        const char* clear = exercise.memory == Memory::device ? "cudaMemset" : "memset";
        launches += fmt::format("{}({}, 0, {}); ", clear, operand.name, operand.bytes());
      }
    }
    body += fmt::format("  if ({}) {{ {}return; }}\n", condition, launches);
  }
  return fmt::format("#include <cstring>\n{} {{\n{}}}\n", exercise.signature(), body);
}

std::vector<Sample> collect_samples(const Exercise& exercise) {
  for (const char* needed : {"README.md", "README.zh.md", "oracle.cpp"}) {
    read_text_file(exercise.folder / needed);
  }
  const fs::path reference = exercise.reference_folder();
  std::vector<Sample> samples = {
      {"solution.cu", read_text_file(reference / "solution.cu"), Verdict::accepted},
      {"starter.cu", read_text_file(exercise.folder / "starter.cu")},
      {"(zeros)", zeros_source(exercise), Verdict::wrong_answer},
      {"(empty)", exercise.signature() + " {}\n", Verdict::wrong_answer}};
  for (const fs::path& folder : list_folder(reference / "submissions")) {
    const auto verdict = verdict_named(folder.filename().string());
    if (!verdict) {
      throw InputError({"verify.not_a_verdict", {{"folder", folder}}});
    }
    for (const fs::path& file : list_folder(folder)) {
      samples.push_back({folder.filename() / file.filename(), read_text_file(file), verdict});
    }
  }
  return samples;
}

}  // namespace

bool Verification::holds() const {
  if (!expected) {
    return result.verdict == Verdict::runtime_error || result.verdict == Verdict::wrong_answer;
  }
  const bool is_right = *expected >= Verdict::too_slow;
  const bool has_no_clock = result.circumstances.backend == Backend::cpu;
  return result.verdict == *expected ||
         (is_right && has_no_clock && result.verdict == Verdict::correct);
}

void verify(const Grader& grader, const Exercise& exercise,
            const std::function<void(const Verification&)>& report) {
  const std::size_t at_once = grader.capacity(exercise);
  std::deque<std::future<Verification>> under_way;
  const auto report_first = [&] {
    report(under_way.front().get());
    under_way.pop_front();
  };
  for (const Sample& sample : collect_samples(exercise)) {
    if (under_way.size() == at_once) {
      report_first();
    }
    under_way.push_back(std::async(std::launch::async, [&grader, &exercise, sample] {
      return Verification{sample.name, sample.expected,
                          grader.grade({exercise, sample.source, draw_seed()})};
    }));
  }
  while (!under_way.empty()) {
    report_first();
  }
}

}  // namespace grade
