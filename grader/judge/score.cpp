#include "grader/judge/score.hpp"

#include <algorithm>
#include <cmath>

namespace grade {

namespace {

// To a tenth. Down, so that only a full share gives full points.
double round_down(double points) {
  return std::floor(points * 10 + 1e-9) / 10;
}

std::vector<CaseResult> case_results(const Exercise& exercise, const Run& run) {
  std::vector<CaseResult> results;
  results.reserve(exercise.cases.size() + 1);
  for (const Case& shapes : exercise.cases) {
    results.push_back({shapes.name, shapes.scalars()});
  }
  const auto note = [&results](const Case& shapes, bool passed) {
    auto result = std::ranges::find(results, shapes.name, &CaseResult::name);
    if (result == results.end()) {
      result = results.insert(result, {shapes.name, shapes.scalars()});
    }
    result->passed = passed && (result->passed || !result->ran);
    result->ran = true;
  };
  for (const CaseRun& call : run.cases) {
    note(call.shapes, call.passed());
  }
  if (run.loss && run.loss->during) {
    note(*run.loss->during, false);
  }
  return results;
}

std::optional<SpeedResult> speed_result(const Exercise& exercise, const Run& run) {
  using enum Timing::Outcome;
  const auto& timing = run.timing;
  if (!timing || (timing->outcome != measured && timing->outcome != cut_short)) {
    return std::nullopt;
  }
  return SpeedResult{
      timing->ratio,          exercise.speed->threshold, timing->outcome == cut_short,
      timing->size.scalars(), timing->reference_seconds, timing->rounds};
}

// A fault that no case shows, such as a crash in teardown(), costs as much as one case.
double passed_share(const Result& result) {
  const auto total = static_cast<double>(result.cases.size());
  const auto passed =
      static_cast<double>(std::ranges::count(result.cases, true, &CaseResult::passed));
  return passed / (passed == total ? total + 1 : total);
}

}  // namespace

double speed_share(double ratio, double threshold) {
  return ratio <= threshold ? 1 : std::pow(threshold / ratio, 2);
}

Result score(const Exercise& exercise, const Observations& observations,
             std::vector<Finding> findings) {
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    return std::pair(finding.severity, verdict_for(finding));
  });
  const Points& points = exercise.points;
  Result result{exercise.name, exercise.title};
  result.verdict = findings.empty() ? Verdict::accepted : verdict_for(findings.front());
  result.max_score = points.correctness + points.speed;
  result.cases = case_results(exercise, observations.run);
  result.output = observations.run.output;

  const bool breaks_a_rule =
      std::ranges::count(findings, Verdict::rule_violation, verdict_for) != 0;
  if (result.verdict == Verdict::grader_error) {
    result.unmeasured = result.max_score;
  } else if (result.verdict < Verdict::grader_error) {
    result.score = breaks_a_rule ? 0 : round_down(points.correctness * passed_share(result));
  } else {
    result.score = points.correctness;
    result.speed = speed_result(exercise, observations.run);
    if (result.speed) {
      const double share = speed_share(result.speed->ratio.median, result.speed->threshold);
      result.score += share == 1 ? points.speed : round_down(points.speed * share - 1e-6 * share);
    } else if (exercise.speed) {
      result.verdict = Verdict::correct;
      result.unmeasured = points.speed;
    }
  }
  result.findings = std::move(findings);
  return result;
}

}  // namespace grade
