#pragma once

#include <regex>

#include "grader/toolchain/compiler.hpp"

namespace grade::test {

// What the short compile and plain nvcc must agree on: the device code and the imports, or that
// there are none. The module's id, which is part of static names, and its folder may differ.
inline std::string essence_of(const Compilation& compilation) {
  if (!compilation.module) {
    return "rejected";
  }
  static const std::regex id(R"([0-9a-f]{8}_15_grade_caller_cu_[0-9a-f]{8}|grade-scratch-\w+)");
  // The names of inlined functions come last, as lists of bytes.
  const std::string& ptx = compilation.module->ptx;
  std::string essence =
      std::regex_replace(ptx.substr(0, ptx.find(".section\t.debug_str")), id, "ID");
  for (const std::string& symbol : compilation.module->imports) {
    essence += symbol.starts_with("cu") ? "\n" + symbol : "";
  }
  return essence;
}

// The short way's essence, then plain nvcc's.
inline std::pair<std::string, std::string> compile_both_ways(const Compiler& compiler,
                                                             CompileRequest request) {
  const std::string hurried = essence_of(compiler.compile(request));
  request.may_hurry = false;
  return {hurried, essence_of(compiler.compile(request))};
}

}  // namespace grade::test
