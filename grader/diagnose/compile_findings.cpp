#include "grader/diagnose/compile_findings.hpp"

namespace grade {

namespace {

// Later errors mostly follow from the first.
constexpr std::size_t k_most_shown = 5;

std::vector<Finding> findings_of(const Compilation& compilation, Severity severity) {
  std::vector<Finding> findings;
  const bool wants_warnings = severity == Severity::warning;
  for (const Diagnostic& diagnostic : compilation.diagnostics) {
    const bool is_warning = diagnostic.kind == Diagnostic::Kind::warning;
    // A warning about a header or the caller is nothing that the learner can act on.
    if (is_warning != wants_warnings || (is_warning && !diagnostic.line)) {
      continue;
    }
    const bool is_symbol = diagnostic.kind == Diagnostic::Kind::undefined_symbol;
    findings.push_back(
        {is_warning ? "compile_warning" : "compile_error",
         severity,
         diagnostic.line,
         {is_symbol ? "compile.undefined" : "compile.says", {{"text", diagnostic.text}}}});
  }
  findings.resize(std::min(findings.size(), k_most_shown));
  return findings;
}

const char* key_of(const Compilation& compilation) {
  switch (compilation.failure) {
    case CompileFailure::empty_file:
      return "compile.empty_file";
    case CompileFailure::not_text:
      return "compile.not_text";
    case CompileFailure::no_solve:
      return "compile.no_solve";
    case CompileFailure::wrong_signature:
      return "compile.wrong_signature";
    case CompileFailure::over_limit:
      return "compile.over_limit";
    case CompileFailure::errors:
      break;
  }
  return "compile.failed";
}

}  // namespace

std::vector<Finding> compile_findings(const Compilation& compilation,
                                      const std::string& signature) {
  if (compilation.module) {
    return findings_of(compilation, Severity::warning);
  }
  std::vector<Finding> errors = findings_of(compilation, Severity::error);
  if (compilation.failure == CompileFailure::errors && !errors.empty()) {
    return errors;
  }
  return {error("compile_error", {key_of(compilation), {{"signature", signature}}})};
}

}  // namespace grade
