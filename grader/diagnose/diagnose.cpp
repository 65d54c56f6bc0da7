#include "grader/diagnose/diagnose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/diagnose/case_findings.hpp"
#include "grader/diagnose/compile_findings.hpp"
#include "grader/diagnose/ending_findings.hpp"
#include "grader/diagnose/patterns.hpp"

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

void add_timing_findings(const Timing& timing, std::vector<Finding>& findings) {
  const double threshold = timing.threshold;
  if (timing.outcome == Timing::Outcome::disturbed) {
    findings.push_back(error("disturbance", {"speed.disturbed"}));
  } else if (timing.outcome == Timing::Outcome::undecided) {
    findings.push_back(warning("unmeasured", {"speed.undecided"}));
  } else if (timing.ratio.estimate > threshold) {
    const bool is_cut_short = timing.outcome == Timing::Outcome::cut_short;
    findings.push_back(error("too_slow", {is_cut_short ? "speed.cut_short" : "speed.too_slow",
                                          {{"ratio", fmt::format("{:.2f}", timing.ratio.estimate)},
                                           {"threshold", fmt::format("{}", threshold)},
                                           {"size", timing.size.scalars()}}}));
    if (timing.is_serial) {
      findings.push_back({"no_overlap", Severity::hint, std::nullopt, {"speed.serial"}});
    }
  } else if (timing.is_impossible) {
    findings.push_back(warning("impossible_speed", {"speed.impossible"}));
  }
}

// Each fault once: an error on the smallest case that shows it, and a hint on the largest.
void add_sightings(const Run& run, std::vector<Finding>& findings) {
  for (auto [finding, during] : run.sightings) {
    if (during && finding.severity != Severity::hint) {
      finding.message = in_case(*during, finding.message);
    }
    const auto earlier = std::ranges::find_if(findings, [&now = finding](const Finding& other) {
      return other.kind == now.kind && other.line == now.line && other.severity == now.severity;
    });
    if (earlier == findings.end()) {
      findings.push_back(finding);
    } else if (finding.severity == Severity::hint) {
      *earlier = finding;
    }
  }
  if (run.simulation_gap) {
    findings.push_back(warning("unchecked", {"run.simulation_gap", {}, {*run.simulation_gap}}));
  }
}

void add_if_new(const Finding& finding, std::vector<Finding>& findings) {
  if (std::ranges::none_of(findings, [&finding](const Finding& other) {
        return other.kind == finding.kind && other.severity == finding.severity;
      })) {
    findings.push_back(finding);
  }
}

void add_run_findings(const Run& run, const sandbox::Limits& limits,
                      std::vector<Finding>& findings) {
  // These know the line, so they come first.
  add_sightings(run, findings);
  if (!run.error_outside_solve.empty()) {
    findings.push_back(
        error("cuda_error", {"run.error_outside_solve", {{"error", run.error_outside_solve}}}));
  }
  for (const CaseRun& call : run.cases) {
    for (const Finding& finding : case_findings(call)) {
      // What a stray access does to the output differs from one device to the next.
      if (finding.kind != "wrong_output" || !run.has_sighting(call.shapes, "out_of_bounds")) {
        add_if_new(finding, findings);
      }
    }
  }
  if (run.loss && !run.loss->is_explained) {
    findings.push_back(loss_finding(*run.loss, limits));
  }
  add_rule_findings(run.rules, findings);
  if (run.leaked_bytes != 0) {
    add_if_new(warning("leak", {"run.leak", {{"bytes", std::to_string(run.leaked_bytes)}}}),
               findings);
  }
}

std::vector<Finding> common_findings(const Observations& observations, const Settings& settings,
                                     const std::string& signature) {
  std::vector<Finding> findings;
  if (observations.failure) {
    findings.push_back(error("grader_error", *observations.failure));
  }
  if (observations.gpu_problem) {
    findings.push_back(
        warning("no_gpu", {"machine.simulator_stands_in", {}, {*observations.gpu_problem}}));
  }
  add_run_findings(observations.run, settings.run_limits, findings);
  if (observations.compilation) {
    std::ranges::move(compile_findings(*observations.compilation, observations.source, signature),
                      std::back_inserter(findings));
  }
  return findings;
}

}  // namespace

std::vector<Finding> diagnose(const Exercise& exercise, const Observations& observations,
                              const Settings& settings) {
  std::vector<Finding> findings = common_findings(observations, settings, exercise.signature());
  // Advice on speed would only distract from a wrong result.
  if (std::ranges::count(findings, Severity::error, &Finding::severity) != 0) {
    std::erase_if(findings,
                  [](const Finding& finding) { return finding.severity == Severity::hint; });
  }
  if (const auto pattern = find_pattern(observations.run)) {
    findings.push_back(*pattern);
  }
  if (observations.run.timing) {
    add_timing_findings(*observations.run.timing, findings);
  }
  return findings;
}

std::vector<Finding> diagnose_program(const Observations& observations, const Settings& settings) {
  static const std::map<std::string, std::string> rewordings = {
      {"compile.no_solve", "compile.no_main"}, {"run.exited", "run.exit_status"}};
  std::vector<Finding> findings = common_findings(observations, settings, "int main()");
  for (Finding& finding : findings) {
    if (const auto key = rewordings.find(finding.message.key); key != rewordings.end()) {
      finding.message.key = key->second;
    }
  }
  return findings;
}

}  // namespace grade
