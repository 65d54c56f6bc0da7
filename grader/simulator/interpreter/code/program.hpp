#pragma once

#include <deque>
#include <map>

#include "grader/simulator/interpreter/code/instruction.hpp"
#include "grader/simulator/interpreter/code/variable_layout.hpp"
#include "grader/simulator/interpreter/interpreter.hpp"

namespace grade::simulator {

// Generic addresses of the other spaces, and the addresses of functions.
constexpr std::uint64_t k_window_bytes = std::uint64_t{1} << 32;
constexpr std::uint64_t k_shared_window = k_window_range + k_window_bytes;
constexpr std::uint64_t k_local_window = k_shared_window + k_window_bytes;
constexpr std::uint64_t k_parameter_window = k_local_window + k_window_bytes;
constexpr std::uint64_t k_function_window = k_parameter_window + k_window_bytes;
constexpr std::uint64_t k_function_spacing = 16;

// 0 for the spaces whose addresses are generic as they are.
constexpr std::uint64_t window_of(Space space) {
  switch (space) {
    case Space::shared:
      return k_shared_window;
    case Space::local:
      return k_local_window;
    case Space::parameter:
      return k_parameter_window;
    default:
      return 0;
  }
}

constexpr std::uint64_t function_address(std::uint32_t number) {
  return k_function_window + number * k_function_spacing;
}

// Arguments and results pass through local memory: these are the bytes of one call's own.
struct Signature {
  struct Slot {
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;
  };

  std::vector<Slot> results;
  std::vector<Slot> parameters;
};

struct Function {
  std::vector<Instruction> code;
  std::vector<Row> constants;
  std::uint32_t row_count = 0;
  std::uint32_t predicate_count = 0;
  VariableLayout locals;
  Signature signature;
  // The caller's side of each call.
  std::vector<Signature> calls;
  // The names of the instructions that are not supported.
  std::vector<std::string> refusals;
};

// A kernel and all that it can call, decoded.
struct Program {
  std::string name;
  KernelInfo info;
  const Function* kernel = nullptr;
  // By address.
  std::map<std::uint64_t, Function> functions;
  // Without the dynamic part, whose size each launch gives.
  VariableLayout shared;
  Region dynamic_shared{.space = Space::shared, .origin = Origin::dynamic_shared};
  // The scratch space of cooperative groups, if it is used. It starts as zeros.
  std::optional<VariableLayout::Entry> reserved_shared;
};

}  // namespace grade::simulator
