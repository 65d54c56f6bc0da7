// cuBLAS's other routines, in float and in double.

#include "grader/simulator/replacement/cublas/handle.hpp"

using namespace grade::simulator;
using namespace grade::simulator::replacement;

namespace {

// Gives all operands of the request the type.
template <class Real>
cublasStatus_t run(const char* function, cublasHandle_t handle, call::Blas request,
                   const Scalars& scalars) {
  const Word type = std::is_same_v<Real, float> ? CUDA_R_32F : CUDA_R_64F;
  request.a.type = request.b.type = request.c.type = request.scalar_type = type;
  if (request.routine == call::iamax || request.routine == call::iamin) {
    request.c.type = CUDA_R_32I;
  }
  return run_routine(function, handle, request, scalars);
}

call::BlasOperand at(const void* address, int step, cublasOperation_t operation = CUBLAS_OP_N) {
  return {word(address), 0, step, operation};
}

}  // namespace

// NOLINTBEGIN(readability-*,bugprone-macro-parentheses): the names are cuBLAS's.
#define GRADE_REDUCTION(name, routine, Real, Result)                                           \
  cublasStatus_t name(cublasHandle_t handle, int n, const Real* x, int incx, Result* result) { \
    return run<Real>(__func__, handle, {routine, 0, n, 0, at(x, incx)}, {.result = result});   \
  }

#define GRADE_ROUTINES(letter, small_letter, Real)                                                 \
  cublasStatus_t cublas##letter##gemv(                                                             \
      cublasHandle_t handle, cublasOperation_t trans, int m, int n, const Real* alpha,             \
      const Real* a, int lda, const Real* x, int incx, const Real* beta, Real* y, int incy) {      \
    return run<Real>(__func__, handle,                                                             \
                     {call::gemv, m, n, 0, at(a, lda, trans), at(x, incx), at(y, incy)},           \
                     {alpha, beta});                                                               \
  }                                                                                                \
  cublasStatus_t cublas##letter##ger(cublasHandle_t handle, int m, int n, const Real* alpha,       \
                                     const Real* x, int incx, const Real* y, int incy, Real* a,    \
                                     int lda) {                                                    \
    return run<Real>(__func__, handle, {call::ger, m, n, 0, at(x, incx), at(y, incy), at(a, lda)}, \
                     {alpha});                                                                     \
  }                                                                                                \
  cublasStatus_t cublas##letter##geam(cublasHandle_t handle, cublasOperation_t transa,             \
                                      cublasOperation_t transb, int m, int n, const Real* alpha,   \
                                      const Real* a, int lda, const Real* beta, const Real* b,     \
                                      int ldb, Real* c, int ldc) {                                 \
    return run<Real>(__func__, handle,                                                             \
                     {call::geam, m, n, 0, at(a, lda, transa), at(b, ldb, transb), at(c, ldc)},    \
                     {alpha, beta});                                                               \
  }                                                                                                \
  cublasStatus_t cublas##letter##axpy(cublasHandle_t handle, int n, const Real* alpha,             \
                                      const Real* x, int incx, Real* y, int incy) {                \
    return run<Real>(__func__, handle, {call::axpy, 0, n, 0, at(x, incx), at(y, incy)}, {alpha});  \
  }                                                                                                \
  cublasStatus_t cublas##letter##scal(cublasHandle_t handle, int n, const Real* alpha, Real* x,    \
                                      int incx) {                                                  \
    return run<Real>(__func__, handle, {call::scal, 0, n, 0, at(x, incx)}, {alpha});               \
  }                                                                                                \
  cublasStatus_t cublas##letter##copy(cublasHandle_t handle, int n, const Real* x, int incx,       \
                                      Real* y, int incy) {                                         \
    return run<Real>(__func__, handle, {call::copy, 0, n, 0, at(x, incx), at(y, incy)}, {});       \
  }                                                                                                \
  cublasStatus_t cublas##letter##dot(cublasHandle_t handle, int n, const Real* x, int incx,        \
                                     const Real* y, int incy, Real* result) {                      \
    return run<Real>(__func__, handle, {call::dot, 0, n, 0, at(x, incx), at(y, incy)},             \
                     {.result = result});                                                          \
  }                                                                                                \
  GRADE_REDUCTION(cublas##letter##nrm2, call::nrm2, Real, Real)                                    \
  GRADE_REDUCTION(cublas##letter##asum, call::asum, Real, Real)                                    \
  GRADE_REDUCTION(cublasI##small_letter##amax, call::iamax, Real, int)                             \
  GRADE_REDUCTION(cublasI##small_letter##amin, call::iamin, Real, int)

extern "C" {

GRADE_ROUTINES(S, s, float)
GRADE_ROUTINES(D, d, double)
}
// NOLINTEND(readability-*,bugprone-macro-parentheses)
