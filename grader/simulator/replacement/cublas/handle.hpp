#pragma once

#include <cublas_v2.h>

#include <optional>

#include "grader/simulator/replacement/link.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): cublasHandle_t points to this.
struct cublasContext {
  cudaStream_t stream = nullptr;
  cublasPointerMode_t pointer_mode = CUBLAS_POINTER_MODE_HOST;
  cublasMath_t math_mode = CUBLAS_DEFAULT_MATH;
  cublasAtomicsMode_t atomics_mode = CUBLAS_ATOMICS_NOT_ALLOWED;
};

namespace grade::simulator::replacement {

// A routine's arguments that lie where the handle's pointer mode says.
struct Scalars {
  // Empty where the routine has none.
  std::optional<const void*> alpha, beta;
  std::optional<void*> result;
};

cublasStatus_t run_routine(const char* function, cublasHandle_t handle, call::Blas request,
                           const Scalars& scalars);

}  // namespace grade::simulator::replacement
