#pragma once

#include "grader/spec/exercise.hpp"
#include "grader/toolchain/module.hpp"
#include "grader/toolchain/tool_runner.hpp"

namespace grade {

enum class Caching { on, off };

// Source to module. Safe to use from several threads.
class Compiler {
 public:
  Compiler(const Toolkit& toolkit, ToolRunner tools) : m_toolkit(toolkit), m_tools(tools) {}

  // `architecture` is as in sm_90.
  [[nodiscard]] Compilation compile(const Exercise& exercise, const std::string& source,
                                    int architecture, Caching caching) const;
  // These two throw: the fault is the exercise's or the machine's.
  [[nodiscard]] Module compile_reference(const Exercise& exercise, int architecture) const;
  [[nodiscard]] std::string compile_oracle(const Exercise& exercise) const;

 private:
  [[nodiscard]] std::vector<std::string> nvcc_command(int architecture) const;
  [[nodiscard]] ToolJob module_job(const Exercise& exercise, const std::string& source,
                                   int architecture) const;
  void explain_caller_errors(Compilation& compilation, const std::string& source,
                             int architecture) const;

  const Toolkit& m_toolkit;
  ToolRunner m_tools;
};

}  // namespace grade
