#include "tests/support/grading.hpp"

#include <nlohmann/json.hpp>

namespace grade::test {

// By the device files, and not by asking grade, which might wrongly deny it.
bool has_gpu() {
  return std::filesystem::exists("/dev/nvidiactl") || std::filesystem::exists("/dev/dxg");
}

std::ostream& operator<<(std::ostream& stream, const Graded& graded) {
  return stream << graded.ending.out.substr(0, 4000) << graded.ending.err;
}

Graded grade_source(const std::string& exercise, const std::string& source, Invocation invocation) {
  const TemporaryFolder folder;
  auto& arguments = invocation.arguments;
  arguments.insert(arguments.end(), {"--json", exercise, folder.write("answer.cu", source)});
  Graded graded{run_grade(invocation)};
  const auto report = nlohmann::json::parse(graded.ending.out, nullptr, false);
  if (report.is_discarded()) {
    ADD_FAILURE() << "no JSON report: " << graded;
    return graded;
  }
  graded.verdict = report.at("verdict");
  graded.score = report.at("score");
  graded.output = report.at("output");
  if (!report.at("speed").is_null()) {
    graded.ratio = report.at("speed").at("ratio");
  }
  for (const auto& finding : report.at("findings")) {
    graded.kinds.push_back(finding.at("kind"));
    graded.messages += finding.at("message").get<std::string>() + "\n";
  }
  return graded;
}

std::string best_verdict() {
  return has_gpu() ? "accepted" : "correct";
}

std::string right_answer(const std::string& exercise) {
  const auto file = source_tree() / "reference" / exercise / "solution.cu";
  return "#define solve right\n" + contents_of(file) + "#undef solve\n";
}

}  // namespace grade::test
