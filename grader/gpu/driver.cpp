#include "grader/gpu/driver.hpp"

#include "grader/base/error.hpp"

namespace grade {

const Driver& driver() {
  static const Driver functions;
  return functions;
}

std::string error_name(CUresult result) {
  const char* name = nullptr;
  driver().cuGetErrorName(result, &name);
  return name != nullptr ? name : "CUDA error " + std::to_string(result);
}

void require_success(CUresult result, const char* function) {
  if (result == CUDA_ERROR_OUT_OF_MEMORY) {
    throw MachineError({"gpu.out_of_memory"});
  }
  if (result != CUDA_SUCCESS) {
    throw std::runtime_error(std::string(function) + " failed: " + error_name(result));
  }
}

}  // namespace grade
