#pragma once

#include "grader/simulator/runtime/context.hpp"

namespace grade::simulator::runtime {

// A call of cuBLAS fails, which the runtime's last error does not show.
struct BlasFailure {
  // As in cublasStatus_t, whose header a toolkit may lack.
  enum Status : std::uint8_t { invalid_value = 7, execution_failed = 13, not_supported = 15 };

  Status status;
};

Values meet(Context& context, const call::Blas& request);

}  // namespace grade::simulator::runtime
