#include "grader/diagnose/diagnose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/diagnose/case_findings.hpp"
#include "grader/diagnose/compile_findings.hpp"
#include "grader/diagnose/ending_findings.hpp"

namespace grade {

namespace {

void add_rule_findings(const BrokenRules& rules, std::vector<Finding>& findings) {
  for (const std::string& title : rules.forbidden) {
    findings.push_back(error("forbidden_library", {"rule.forbidden", {{"library", title}}}));
  }
  for (const std::string& title : rules.missing) {
    findings.push_back(error("missing_library", {"rule.missing", {{"library", title}}}));
  }
  if (rules.not_on_device) {
    findings.push_back(error("not_on_device", {"rule.not_on_device"}));
  }
  if (rules.unchecked) {
    findings.push_back(warning("unchecked", {"rule.unchecked"}));
  }
}

void add_timing_findings(const Timing& timing, double threshold, std::vector<Finding>& findings) {
  if (timing.outcome == Timing::Outcome::disturbed) {
    findings.push_back(error("disturbance", {"speed.disturbed"}));
  } else if (timing.outcome == Timing::Outcome::undecided) {
    findings.push_back(warning("unmeasured", {"speed.undecided"}));
  } else if (timing.ratio.median > threshold) {
    const bool is_cut_short = timing.outcome == Timing::Outcome::cut_short;
    findings.push_back(error("too_slow", {is_cut_short ? "speed.cut_short" : "speed.too_slow",
                                          {{"ratio", fmt::format("{:.2f}", timing.ratio.median)},
                                           {"threshold", fmt::format("{}", threshold)},
                                           {"size", timing.size.scalars()}}}));
  } else if (timing.is_impossible) {
    findings.push_back(warning("impossible_speed", {"speed.impossible"}));
  }
}

void add_run_findings(const Run& run, const sandbox::Limits& limits,
                      std::vector<Finding>& findings) {
  if (!run.error_outside_solve.empty()) {
    findings.push_back(
        error("cuda_error", {"run.error_outside_solve", {{"error", run.error_outside_solve}}}));
  }
  // One of each kind is enough, and the first is on the smallest case.
  for (const CaseRun& call : run.cases) {
    for (const Finding& finding : case_findings(call)) {
      if (std::ranges::count(findings, finding.kind, &Finding::kind) == 0) {
        findings.push_back(finding);
      }
    }
  }
  if (run.loss) {
    findings.push_back(loss_finding(*run.loss, limits));
  }
  add_rule_findings(run.rules, findings);
  if (run.leaked_bytes != 0) {
    findings.push_back(
        warning("leak", {"run.leak", {{"bytes", std::to_string(run.leaked_bytes)}}}));
  }
}

}  // namespace

std::vector<Finding> diagnose(const Exercise& exercise, const Observations& observations,
                              const Settings& settings) {
  std::vector<Finding> findings;
  if (observations.failure) {
    findings.push_back(error("grader_error", *observations.failure));
  }
  add_run_findings(observations.run, settings.run_limits, findings);
  if (observations.run.timing) {
    add_timing_findings(*observations.run.timing, exercise.speed->threshold, findings);
  }
  if (observations.compilation) {
    std::ranges::move(compile_findings(*observations.compilation, exercise.signature()),
                      std::back_inserter(findings));
  }
  return findings;
}

}  // namespace grade
