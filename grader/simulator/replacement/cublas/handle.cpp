// cuBLAS's handles and helpers.

#include "grader/simulator/replacement/cublas/handle.hpp"

#include <algorithm>

using namespace grade::simulator;
using namespace grade::simulator::replacement;

namespace {

struct StatusText {
  cublasStatus_t status;
  const char* name;
  const char* description;
};

#define GRADE_STATUS(status, description) \
  StatusText {                            \
    status, #status, description          \
  }

StatusText text_of(cublasStatus_t status) {
  static constexpr std::array k_texts = {
      GRADE_STATUS(CUBLAS_STATUS_SUCCESS, "success"),
      GRADE_STATUS(CUBLAS_STATUS_NOT_INITIALIZED, "the library was not initialized"),
      GRADE_STATUS(CUBLAS_STATUS_ALLOC_FAILED, "the resource allocation failed"),
      GRADE_STATUS(CUBLAS_STATUS_INVALID_VALUE,
                   "an unsupported value or parameter was passed to the function"),
      GRADE_STATUS(CUBLAS_STATUS_ARCH_MISMATCH,
                   "the function requires an architectural feature absent from the device"),
      GRADE_STATUS(CUBLAS_STATUS_MAPPING_ERROR, "an access to GPU memory space failed"),
      GRADE_STATUS(CUBLAS_STATUS_EXECUTION_FAILED, "the function failed to launch on the GPU"),
      GRADE_STATUS(CUBLAS_STATUS_INTERNAL_ERROR, "an internal operation failed"),
      GRADE_STATUS(CUBLAS_STATUS_NOT_SUPPORTED, "the requested functionality is not supported"),
      GRADE_STATUS(CUBLAS_STATUS_LICENSE_ERROR, "the license check failed")};
  const auto* found = std::ranges::find(k_texts, status, &StatusText::status);
  return found != k_texts.end() ? *found
                                : StatusText{status, "unrecognized status", "unrecognized status"};
}

cublasStatus_t check(cublasHandle_t handle, bool is_good = true) {
  if (handle == nullptr) {
    return CUBLAS_STATUS_NOT_INITIALIZED;
  }
  return is_good ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

template <class Value>
cublasStatus_t set(cublasHandle_t handle, Value cublasContext::*setting, Value value,
                   bool is_good = true) {
  const cublasStatus_t status = check(handle, is_good);
  if (status == CUBLAS_STATUS_SUCCESS) {
    handle->*setting = value;
  }
  return status;
}

template <class Value>
cublasStatus_t get(cublasHandle_t handle, Value cublasContext::*setting, Value* value) {
  const cublasStatus_t status = check(handle, value != nullptr);
  if (status == CUBLAS_STATUS_SUCCESS) {
    *value = handle->*setting;
  }
  return status;
}

// A vector is a matrix of one row.
cublasStatus_t copy_matrix(int rows, int columns, int element_bytes, const void* from,
                           int from_step, void* to, int to_step, cudaMemcpyKind direction,
                           std::optional<cudaStream_t> stream = {}) {
  if (rows < 0 || columns < 0 || element_bytes <= 0 || from_step <= 0 || to_step <= 0) {
    return CUBLAS_STATUS_INVALID_VALUE;
  }
  const size_t size = element_bytes;
  size_t width = rows * size;
  size_t height = columns;
  size_t from_pitch = from_step * size;
  size_t to_pitch = to_step * size;
  if (from_step == rows && to_step == rows) {
    width = from_pitch = to_pitch = width * height;
    height = 1;
  }
  const cudaError_t error =
      stream ? cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, direction, *stream)
             : cudaMemcpy2D(to, to_pitch, from, from_pitch, width, height, direction);
  return error == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_MAPPING_ERROR;
}

// A device address faults here, as it does in the real library.
double read_scalar(const void* address, Word type) {
  switch (type) {
    case CUDA_R_16F:
      return __half2float(*static_cast<const __half*>(address));
    case CUDA_R_64F:
      return *static_cast<const double*>(address);
    case CUDA_R_32I:
      return *static_cast<const int*>(address);
    default:
      return *static_cast<const float*>(address);
  }
}

void write_scalar(void* address, Word type, double value) {
  if (type == CUDA_R_64F) {
    *static_cast<double*>(address) = value;
  } else if (type == CUDA_R_32I) {
    *static_cast<int*>(address) = static_cast<int>(value);
  } else {
    *static_cast<float*>(address) = static_cast<float>(value);
  }
}

}  // namespace

cublasStatus_t replacement::run_routine(const char* function, cublasHandle_t handle,
                                        call::Blas request, const Scalars& scalars) {
  const auto& [alpha, beta, result] = scalars;
  if (const cublasStatus_t status =
          check(handle, alpha != nullptr && beta != nullptr && result != nullptr)) {
    return status;
  }
  const bool on_device = handle->pointer_mode == CUBLAS_POINTER_MODE_DEVICE;
  const auto pass = [&](const void* scalar) {
    return on_device || scalar == nullptr
               ? word(scalar)
               : std::bit_cast<Word>(read_scalar(scalar, request.scalar_type));
  };
  request.alpha = pass(alpha.value_or(nullptr));
  request.beta = pass(beta.value_or(nullptr));
  request.scalars_on_device = on_device ? 1 : 0;
  request.stream = grade_stream(handle->stream);
  if (result) {
    request.c.address = word(*result);
  }
  // The header renames most functions.
  const std::string_view name = function;
  Answer answer;
  grade_exchange(Call::of(name.substr(0, name.rfind("_v2")), request), answer);
  if (answer.status == CUBLAS_STATUS_SUCCESS && result && !on_device) {
    write_scalar(*result, request.c.type, std::bit_cast<double>(answer.values[0]));
  }
  return static_cast<cublasStatus_t>(answer.status);
}

// NOLINTBEGIN(readability-*): the names are cuBLAS's.
extern "C" {

const char* cublasGetStatusName(cublasStatus_t status) {
  return text_of(status).name;
}

const char* cublasGetStatusString(cublasStatus_t status) {
  return text_of(status).description;
}

cublasStatus_t cublasCreate(cublasHandle_t* handle) {
  if (handle == nullptr) {
    return CUBLAS_STATUS_NOT_INITIALIZED;
  }
  *handle = new cublasContext;
  return CUBLAS_STATUS_SUCCESS;
}

// The real one frees device memory, and so waits for the device.
cublasStatus_t cublasDestroy(cublasHandle_t handle) {
  const cublasStatus_t status = check(handle);
  if (status == CUBLAS_STATUS_SUCCESS) {
    cudaDeviceSynchronize();
    delete handle;
  }
  return status;
}

cublasStatus_t cublasGetVersion(cublasHandle_t /*handle*/, int* version) {
  if (version == nullptr) {
    return CUBLAS_STATUS_INVALID_VALUE;
  }
  *version = CUBLAS_VERSION;
  return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void* address, size_t /*bytes*/) {
  return check(handle, word(address) % 256 == 0);
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t stream) {
  return set(handle, &cublasContext::stream, stream);
}

cublasStatus_t cublasGetStream(cublasHandle_t handle, cudaStream_t* stream) {
  return get(handle, &cublasContext::stream, stream);
}

cublasStatus_t cublasSetPointerMode(cublasHandle_t handle, cublasPointerMode_t mode) {
  return set(handle, &cublasContext::pointer_mode, mode, mode <= CUBLAS_POINTER_MODE_DEVICE);
}

cublasStatus_t cublasGetPointerMode(cublasHandle_t handle, cublasPointerMode_t* mode) {
  return get(handle, &cublasContext::pointer_mode, mode);
}

cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode) {
  return set(handle, &cublasContext::math_mode, mode);
}

cublasStatus_t cublasGetMathMode(cublasHandle_t handle, cublasMath_t* mode) {
  return get(handle, &cublasContext::math_mode, mode);
}

cublasStatus_t cublasSetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t mode) {
  return set(handle, &cublasContext::atomics_mode, mode, mode <= CUBLAS_ATOMICS_ALLOWED);
}

cublasStatus_t cublasGetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t* mode) {
  return get(handle, &cublasContext::atomics_mode, mode);
}

#define GRADE_COPIES(verb, direction)                                                          \
  cublasStatus_t cublas##verb##Vector(int n, int size, const void* x, int incx, void* y,       \
                                      int incy) {                                              \
    return copy_matrix(1, n, size, x, incx, y, incy, direction);                               \
  }                                                                                            \
  cublasStatus_t cublas##verb##VectorAsync(int n, int size, const void* x, int incx, void* y,  \
                                           int incy, cudaStream_t stream) {                    \
    return copy_matrix(1, n, size, x, incx, y, incy, direction, stream);                       \
  }                                                                                            \
  cublasStatus_t cublas##verb##Matrix(int m, int n, int size, const void* a, int lda, void* b, \
                                      int ldb) {                                               \
    return copy_matrix(m, n, size, a, lda, b, ldb, direction);                                 \
  }                                                                                            \
  cublasStatus_t cublas##verb##MatrixAsync(int m, int n, int size, const void* a, int lda,     \
                                           void* b, int ldb, cudaStream_t stream) {            \
    return copy_matrix(m, n, size, a, lda, b, ldb, direction, stream);                         \
  }

GRADE_COPIES(Set, cudaMemcpyHostToDevice)
GRADE_COPIES(Get, cudaMemcpyDeviceToHost)
}
// NOLINTEND(readability-*)
