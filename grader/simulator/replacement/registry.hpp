#pragma once

// The kernels and variables that nvcc's generated code has registered, by their host addresses.
// The simulator is asked about one when it is first used.

#include <vector>

#include "grader/simulator/replacement/link.hpp"

namespace grade::simulator::replacement {

struct KernelEntry {
  const char* name = nullptr;
  bool is_known = false;
  Word number = 0;
  std::vector<call::Parameter> parameters;
};

struct Variable {
  Word address = 0;
  Word bytes = 0;
};

cudaError_t find_kernel(const char* function, const void* stub, const KernelEntry*& entry);
cudaError_t find_variable(const char* function, const void* symbol, Variable& variable);

}  // namespace grade::simulator::replacement
