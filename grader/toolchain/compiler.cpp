#include "grader/toolchain/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "grader/base/error.hpp"
#include "grader/base/files.hpp"
#include "grader/base/text.hpp"
#include "grader/toolchain/caller.hpp"

namespace grade {

namespace {

constexpr const char* k_library = "module.so";
constexpr const char* k_ptx = "grade_caller.ptx";
constexpr const char* k_imports = "imports.txt";

// The clock's empty round launches this, so that it pays for the same switches between processes.
constexpr const char* k_empty_kernel = R"(
__global__ void __grade_empty() {}
__GRADE_ENTRY grade_empty(void**) { __grade_empty<<<1, 1>>>(); }
)";

bool is_binary(const std::string& source) {
  const auto controls = std::ranges::count_if(
      source, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); });
  return source.find('\0') != std::string::npos ||
         static_cast<std::size_t>(controls) * 32 > source.size();
}

bool is_error_in_caller(const Diagnostic& diagnostic) {
  return diagnostic.in_caller && diagnostic.kind == Diagnostic::Kind::error;
}

bool says_solve_is_missing(const Diagnostic& diagnostic) {
  if (diagnostic.kind == Diagnostic::Kind::undefined_symbol) {
    return diagnostic.text == "solve" || diagnostic.text.starts_with("solve(");
  }
  return diagnostic.in_caller && diagnostic.text == "identifier \"solve\" is undefined";
}

Module module_from(ToolResult& result) {
  Module module{std::move(result.outputs[k_library]), std::move(result.outputs[k_ptx])};
  // nm's POSIX format: "cublasCreate_v2@libcublas.so.13 U".
  for (const std::string_view line : lines_of(result.outputs[k_imports])) {
    module.imports.emplace_back(line.substr(0, line.find_first_of("@ ")));
  }
  return module;
}

MachineError broken_exercise(const std::filesystem::path& file, const ToolResult& result) {
  // Only the errors: the rest would quote the reference.
  std::string detail;
  for (const Diagnostic& diagnostic : parse_diagnostics(result.outcome.output)) {
    if (diagnostic.kind != Diagnostic::Kind::warning && detail.empty()) {
      detail = diagnostic.text;
    }
  }
  return MachineError({"exercise.does_not_compile", {{"file", file}, {"detail", detail}}});
}

}  // namespace

std::vector<std::string> Compiler::nvcc_command(int architecture) const {
  // Native code only: a driver older than the toolkit could not compile the PTX.
  return {m_toolkit.nvcc,
          "-ccbin=/usr/bin/g++",
          "-std=c++17",
          "--extended-lambda",
          "--expt-relaxed-constexpr",
          fmt::format("-gencode=arch=compute_{0},code=sm_{0}", architecture)};
}

ToolJob Compiler::module_job(const Exercise& exercise, const std::string& source,
                             int architecture) const {
  ToolJob job;
  job.script = fmt::format("\"$@\"\nnm -DPu {} >{}", k_library, k_imports);
  job.inputs = {{k_submission_file, source},
                {k_caller_file, make_caller(exercise, k_submission_file, "solve")}};
  job.outputs = {k_library, k_ptx, k_imports};
  job.arguments = nvcc_command(architecture);
  // Host code that solve() cannot reach, such as a main(), is dropped with all that it imports.
  job.arguments.insert(
      job.arguments.end(),
      {k_caller_file, "-o", k_library, "-shared", "-O2", "-lineinfo", "--keep", "--no-device-link",
       "-cudart=shared", "-Xcompiler=-fPIC,-fvisibility=hidden,-ffunction-sections,-fdata-sections",
       "-Xlinker=--gc-sections,--as-needed,--no-undefined,-s",
       "-L" + m_toolkit.libraries.string()});
  // Even a forbidden library is linked, so that its use is a broken rule and not a linker error.
  std::set<std::string> links;
  for (const auto& [name, library] : known_libraries()) {
    links.insert(library.link.begin(), library.link.end());
  }
  for (const std::string& name : links) {
    if (m_toolkit.has_library(name)) {
      job.arguments.push_back("-l" + name);
    }
  }
  if (m_toolkit.has_library("cuda") ||
      std::filesystem::exists(m_toolkit.libraries / "stubs/libcuda.so")) {
    job.arguments.emplace_back("-lcuda");
  }
  return job;
}

// An unclosed brace or comment also spills errors into the caller. The file alone tells which it
// is.
void Compiler::explain_caller_errors(Compilation& compilation, const std::string& source,
                                     int architecture) const {
  ToolJob job{"\"$@\"", nvcc_command(architecture), {{k_submission_file, source}}};
  job.arguments.insert(job.arguments.end(), {"--cuda", k_submission_file});
  const sandbox::Outcome alone = m_tools.run(job).outcome;
  if (!alone.succeeded()) {
    compilation.failure = CompileFailure::errors;
    compilation.diagnostics = parse_diagnostics(alone.output);
  } else if (compilation.failure == CompileFailure::errors) {
    compilation.failure = CompileFailure::wrong_signature;
  }
}

Compilation Compiler::compile(const Exercise& exercise, const std::string& source, int architecture,
                              Caching caching) const {
  if (trim(source).empty()) {
    return {std::nullopt, CompileFailure::empty_file};
  }
  if (is_binary(source)) {
    return {std::nullopt, CompileFailure::not_text};
  }
  const ToolJob job = module_job(exercise, source, architecture);
  ToolResult result = caching == Caching::on ? m_tools.run_cached(job) : m_tools.run(job);
  Compilation compilation;
  compilation.ending = result.outcome.ending;
  compilation.diagnostics = parse_diagnostics(result.outcome.output);
  if (result.outcome.succeeded()) {
    compilation.module = module_from(result);
  } else if (result.outcome.ending != sandbox::Ending::exited) {
    compilation.failure = CompileFailure::over_limit;
  } else {
    if (std::ranges::any_of(compilation.diagnostics, says_solve_is_missing)) {
      compilation.failure = CompileFailure::no_solve;
    }
    if (std::ranges::any_of(compilation.diagnostics, is_error_in_caller)) {
      explain_caller_errors(compilation, source, architecture);
    }
  }
  return compilation;
}

Module Compiler::compile_reference(const Exercise& exercise, int architecture) const {
  const auto file = exercise.reference_folder() / "solution.cu";
  const std::string source = read_text_file(file) + k_empty_kernel;
  ToolResult result = m_tools.run_cached(module_job(exercise, source, architecture));
  if (!result.outcome.succeeded()) {
    throw broken_exercise(file, result);
  }
  return module_from(result);
}

std::string Compiler::compile_oracle(const Exercise& exercise) const {
  const auto file = exercise.folder / "oracle.cpp";
  ToolJob job;
  job.script = "\"$@\"";
  job.arguments = {"/usr/bin/g++", "-std=c++20", "-O2",         "-ffp-contract=off",
                   "-fPIC",        "-shared",    "-Wl,-z,defs", "caller.cpp",
                   "-o",           k_library};
  job.inputs = {{"oracle.cpp", read_text_file(file)},
                {"caller.cpp", make_caller(exercise, "oracle.cpp", "oracle")}};
  job.outputs = {k_library};
  ToolResult result = m_tools.run_cached(job);
  if (!result.outcome.succeeded()) {
    throw broken_exercise(file, result);
  }
  return std::move(result.outputs[k_library]);
}

}  // namespace grade
