// cuBLAS's matrix products.

#include "grader/simulator/replacement/cublas/handle.hpp"

using namespace grade::simulator;
using namespace grade::simulator::replacement;

namespace {

struct Precision {
  cudaDataType scalar_type;
  call::Rounding rounding = call::no_rounding;
  bool follows_math_mode = false;
};

Precision precision_of(cublasComputeType_t compute) {
  switch (compute) {
    case CUBLAS_COMPUTE_16F:
    case CUBLAS_COMPUTE_16F_PEDANTIC:
      return {CUDA_R_16F};
    case CUBLAS_COMPUTE_64F:
    case CUBLAS_COMPUTE_64F_PEDANTIC:
      return {CUDA_R_64F};
    case CUBLAS_COMPUTE_32I:
    case CUBLAS_COMPUTE_32I_PEDANTIC:
      return {CUDA_R_32I};
    case CUBLAS_COMPUTE_32F_FAST_16F:
      return {CUDA_R_32F, call::to_half};
    case CUBLAS_COMPUTE_32F_FAST_16BF:
      return {CUDA_R_32F, call::to_bfloat16};
    case CUBLAS_COMPUTE_32F_FAST_TF32:
      return {CUDA_R_32F, call::to_tf32};
    default:
      return {CUDA_R_32F, call::no_rounding, compute == CUBLAS_COMPUTE_32F};
  }
}

call::Rounding rounding_of(const Precision& precision, cublasHandle_t handle) {
  if (!precision.follows_math_mode || handle == nullptr) {
    return precision.rounding;
  }
  const int mode = handle->math_mode & ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
  return mode == CUBLAS_TF32_TENSOR_OP_MATH || mode == CUBLAS_TENSOR_OP_MATH ? call::to_tf32
                                                                             : call::no_rounding;
}

cublasStatus_t gemm(const char* function, cublasHandle_t handle, call::Blas request,
                    const void* alpha, const void* beta, cublasComputeType_t compute) {
  const Precision precision = precision_of(compute);
  request.scalar_type = precision.scalar_type;
  request.rounding =
      request.a.type == CUDA_R_32F ? rounding_of(precision, handle) : call::no_rounding;
  return run_routine(function, handle, request, {alpha, beta});
}

call::Blas batched(call::Blas request, int count) {
  request.batches = count;
  request.is_indirect = 1;
  return request;
}

call::Blas strided(call::Blas request, Signed a, Signed b, Signed c, int count) {
  request.a.batch_stride = a;
  request.b.batch_stride = b;
  request.c.batch_stride = c;
  request.batches = count;
  return request;
}

}  // namespace

// NOLINTBEGIN(readability-*,bugprone-macro-parentheses): the names are cuBLAS's.

// What all forms start with, and the request that their parameters make.
#define GRADE_SHAPE \
  cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k
#define GRADE_REQUEST(a_type, b_type, c_type) \
  (call::Blas{call::gemm,                     \
              m,                              \
              n,                              \
              k,                              \
              {word(a), a_type, lda, transa}, \
              {word(b), b_type, ldb, transb}, \
              {word(c), c_type, ldc}})

#define GRADE_GEMMS(letter, Real, type, compute)                                                 \
  cublasStatus_t cublas##letter##gemm(GRADE_SHAPE, const Real* alpha, const Real* a, int lda,    \
                                      const Real* b, int ldb, const Real* beta, Real* c,         \
                                      int ldc) {                                                 \
    return gemm(__func__, handle, GRADE_REQUEST(type, type, type), alpha, beta, compute);        \
  }                                                                                              \
  cublasStatus_t cublas##letter##gemmBatched(                                                    \
      GRADE_SHAPE, const Real* alpha, const Real* const a[], int lda, const Real* const b[],     \
      int ldb, const Real* beta, Real* const c[], int ldc, int count) {                          \
    return gemm(__func__, handle, batched(GRADE_REQUEST(type, type, type), count), alpha, beta,  \
                compute);                                                                        \
  }                                                                                              \
  cublasStatus_t cublas##letter##gemmStridedBatched(                                             \
      GRADE_SHAPE, const Real* alpha, const Real* a, int lda, long long a_stride, const Real* b, \
      int ldb, long long b_stride, const Real* beta, Real* c, int ldc, long long c_stride,       \
      int count) {                                                                               \
    return gemm(__func__, handle,                                                                \
                strided(GRADE_REQUEST(type, type, type), a_stride, b_stride, c_stride, count),   \
                alpha, beta, compute);                                                           \
  }

extern "C" {

GRADE_GEMMS(S, float, CUDA_R_32F, CUBLAS_COMPUTE_32F)
GRADE_GEMMS(D, double, CUDA_R_64F, CUBLAS_COMPUTE_64F)
GRADE_GEMMS(H, __half, CUDA_R_16F, CUBLAS_COMPUTE_16F)

cublasStatus_t cublasSgemmEx(GRADE_SHAPE, const float* alpha, const void* a, cudaDataType a_type,
                             int lda, const void* b, cudaDataType b_type, int ldb,
                             const float* beta, void* c, cudaDataType c_type, int ldc) {
  return gemm(__func__, handle, GRADE_REQUEST(a_type, b_type, c_type), alpha, beta,
              CUBLAS_COMPUTE_32F);
}

cublasStatus_t cublasGemmEx(GRADE_SHAPE, const void* alpha, const void* a, cudaDataType a_type,
                            int lda, const void* b, cudaDataType b_type, int ldb, const void* beta,
                            void* c, cudaDataType c_type, int ldc, cublasComputeType_t compute,
                            cublasGemmAlgo_t /*algorithm*/) {
  return gemm(__func__, handle, GRADE_REQUEST(a_type, b_type, c_type), alpha, beta, compute);
}

cublasStatus_t cublasGemmBatchedEx(GRADE_SHAPE, const void* alpha, const void* const a[],
                                   cudaDataType a_type, int lda, const void* const b[],
                                   cudaDataType b_type, int ldb, const void* beta, void* const c[],
                                   cudaDataType c_type, int ldc, int count,
                                   cublasComputeType_t compute, cublasGemmAlgo_t /*algorithm*/) {
  return gemm(__func__, handle, batched(GRADE_REQUEST(a_type, b_type, c_type), count), alpha, beta,
              compute);
}

cublasStatus_t cublasGemmStridedBatchedEx(GRADE_SHAPE, const void* alpha, const void* a,
                                          cudaDataType a_type, int lda, long long a_stride,
                                          const void* b, cudaDataType b_type, int ldb,
                                          long long b_stride, const void* beta, void* c,
                                          cudaDataType c_type, int ldc, long long c_stride,
                                          int count, cublasComputeType_t compute,
                                          cublasGemmAlgo_t /*algorithm*/) {
  return gemm(__func__, handle,
              strided(GRADE_REQUEST(a_type, b_type, c_type), a_stride, b_stride, c_stride, count),
              alpha, beta, compute);
}
}
// NOLINTEND(readability-*,bugprone-macro-parentheses)
