#pragma once

#include <map>

#include "grader/simulator/ptx/variable.hpp"

namespace grade::simulator::ptx {

struct Function {
  std::string_view name;
  bool is_kernel = false;
  std::vector<Variable> results;
  std::vector<Variable> parameters;
  // From .maxntid or .reqntid.
  std::uint32_t most_threads = 1024;
  // Not yet parsed. None if the function is only declared.
  std::optional<std::string_view> body;
};

// A module's outline. It holds views of the text.
struct Module {
  std::vector<Variable> variables;
  std::vector<Function> functions;
  // By name, the index in `functions`.
  std::map<std::string_view, std::uint32_t> function_numbers;
  // By the number that .loc uses.
  std::map<std::uint32_t, std::string_view> files;
};

// Throws PtxError.
Module read_module(std::string_view text);

}  // namespace grade::simulator::ptx
