#include <gtest/gtest.h>

#include <utility>

#include "grader/simulator/interpreter/machine/wide_vectors.hpp"
#include "tests/simulator/interpreter/differential/recording.hpp"
#include "tests/simulator/interpreter/fixture.hpp"

namespace grade::simulator::differential {
namespace {

// GRADE_RECORDING may name a full recording, with which a failure shows its operands.
std::filesystem::path recording_path() {
  return environment_variable("GRADE_RECORDING")
      .value_or(test_folder() / "recorded-gpu-results.cbor");
}

void expect_recorded_results() {
  const Recording recording = read_recording(recording_path());
  const Forms& forms = all_forms();
  TestDevice device(module_for(forms));
  const auto operands = device.allocate<Operands>("operands", k_case_count);
  const auto results = device.allocate<std::uint64_t>("results", k_case_count);
  const auto scratch = device.allocate<std::byte>("scratch", k_scratch_bytes);
  for (std::size_t index = 0; index < forms.size(); ++index) {
    const Form& form = forms[index];
    std::ranges::copy(cases_for(form), operands.elements().begin());
    std::ranges::fill(results.elements(), 0);
    const LaunchResult result = device.launch(
        kernel_name(index), {{k_blocks}, {k_threads_in_block}}, operands, results, scratch);
    const auto record = recording.records.find(form.text);
    if (result.stop != Stop::finished || record == recording.records.end()) {
      ADD_FAILURE() << form.text << (result.stop == Stop::finished ? " has no record" : " stopped");
    } else if (const std::string difference = compare(form, results.read(), record->second);
               !difference.empty()) {
      ADD_FAILURE() << form.text << ' ' << difference;
    }
  }
}

TEST(RecordedResults, MatchOnEveryForm) {
  expect_recorded_results();
}

TEST(RecordedResults, MatchWithoutWideVectors) {
  const bool usual = std::exchange(uses_wide_vectors(), false);
  expect_recorded_results();
  uses_wide_vectors() = usual;
}

}  // namespace
}  // namespace grade::simulator::differential
