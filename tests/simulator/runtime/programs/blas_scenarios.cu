#include <cublas_v2.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "scenario.cuh"

using Floats = std::vector<float>;

constexpr auto k_n = CUBLAS_OP_N;
constexpr auto k_t = CUBLAS_OP_T;
const float k_zero = 0, k_one = 1, k_two = 2;

cublasHandle_t handle() {
  static cublasHandle_t made = nullptr;
  if (made == nullptr) {
    OK(cublasCreate(&made));
  }
  return made;
}

// Small whole numbers, whose sums are exact.
Floats random_floats(std::mt19937& random, int count) {
  Floats values(count);
  std::generate(values.begin(), values.end(), [&] { return random() % 9 - 4.0F; });
  return values;
}

SCENARIO(products_of_all_shapes) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const int m = random() % 9 + 1, n = random() % 9 + 1, k = random() % 9;
    const bool turn_a = random() % 2, turn_b = random() % 2;
    const int lda = 9 + random() % 2, ldb = 9 + random() % 2, ldc = m + random() % 2;
    const Floats a = random_floats(random, 200), b = random_floats(random, 100);
    Floats c = random_floats(random, 200);
    OnDevice on_a(a), on_b(b), on_c(c);
    OK(cublasSgemmStridedBatched(handle(), turn_a ? k_t : k_n, turn_b ? k_t : k_n, m, n, k, &k_two,
                                 on_a, lda, 100, on_b, ldb, 0, &k_one, on_c, ldc, 100, 2));
    for (int cell = 0; cell < 2 * m * n; ++cell) {
      const int start = cell / (m * n) * 100, row = cell % m, column = cell / m % n;
      for (int i = 0; i < k; ++i) {
        c[start + row + column * ldc] += 2 * a[start + (turn_a ? i + row * lda : row + i * lda)] *
                                         b[turn_b ? column + i * ldb : i + column * ldb];
      }
    }
    EXPECT(on_c.values() == c);
  }
}

SCENARIO(batches_of_pointers_and_scalars_on_the_device) {
  OnDevice a(Floats{2, 3}), c(Floats{NAN, NAN}), scalars(Floats{10, 0});
  OnDevice as(std::vector{a.data, a.data + 1}), cs(std::vector{c.data + 1, c.data});
  OK(cublasSetPointerMode(handle(), CUBLAS_POINTER_MODE_DEVICE));
  OK(cublasSgemmBatched(handle(), k_n, k_n, 1, 1, 1, scalars, as, 1, as, 1, scalars + 1, cs, 1, 2));
  OK(cublasSasum(handle(), 2, c, 1, scalars));
  EXPECT(c.values() == (Floats{90, 40}) && scalars.values()[0] == 130);
}

SCENARIO(reduced_precision) {
  const float fine = 1 + 0x1p-15F;
  OnDevice a(Floats{fine}), b(Floats{1}), c(Floats{0});
  const auto product = [&](const void* left, cudaDataType type, const void* right, auto compute) {
    OK(cublasGemmEx(handle(), k_n, k_n, 1, 1, 1, &k_one, left, type, 1, right, type, 1, &k_zero, c,
                    CUDA_R_32F, 1, compute, CUBLAS_GEMM_DEFAULT));
    return c.values()[0];
  };
  EXPECT(product(a, CUDA_R_32F, b, CUBLAS_COMPUTE_32F) == fine);
  EXPECT(product(a, CUDA_R_32F, b, CUBLAS_COMPUTE_32F_FAST_TF32) == 1);
  EXPECT(product(a, CUDA_R_32F, b, CUBLAS_COMPUTE_32F_FAST_16F) == 1);
  OnDevice half(std::vector{__half(1.5F)});
  EXPECT(product(half, CUDA_R_16F, half, CUBLAS_COMPUTE_32F) == 2.25F);
  OK(cublasSetMathMode(handle(), CUBLAS_TF32_TENSOR_OP_MATH));
  EXPECT(product(a, CUDA_R_32F, b, CUBLAS_COMPUTE_32F) == 1);
}

SCENARIO(vectors_and_sums) {
  OnDevice a(Floats{1, 2, 3, 4, 5, 6}), x(Floats{3, 0, -4}), y(Floats{1, 1}), c(Floats(6));
  float result = 0;
  int index = 0;
  OK(cublasSnrm2(handle(), 3, x, 1, &result));
  OK(cublasIsamax(handle(), 3, x, 1, &index));
  EXPECT(result == 5 && index == 3);
  OK(cublasSdot(handle(), 3, a, 2, x, -1, &result));
  EXPECT(result == 11);
  OK(cublasSgemv(handle(), k_n, 2, 3, &k_one, a, 2, x, 1, &k_two, y, 1));
  EXPECT(y.values() == (Floats{-15, -16}));
  OK(cublasSaxpy(handle(), 2, &k_two, a, 1, y, 1));
  OK(cublasSscal(handle(), 1, &k_two, y, 1));
  OK(cublasScopy(handle(), 2, y, 1, x, 2));
  EXPECT(x.values() == (Floats{-26, 0, -12}));
  OK(cublasSgeam(handle(), k_t, k_n, 3, 2, &k_one, a, 2, &k_zero, nullptr, 3, c, 3));
  OK(cublasSger(handle(), 1, 2, &k_one, a, 1, a, 1, c, 3));
  Floats picked(2);
  OK(cublasGetVector(2, sizeof(float), c, 3, picked.data(), 1));
  EXPECT(c.values() == (Floats{2, 3, 5, 4, 4, 6}) && picked == (Floats{2, 4}));
}

SCENARIO(operand_too_small) {
  OnDevice a(Floats(15)), c(Floats(16));
  OK(cublasSgemm(handle(), k_n, k_n, 4, 4, 4, &k_one, a, 4, c, 4, &k_zero, c, 4));
}

SCENARIO(operand_on_the_host) {
  float x[2] = {};
  OK(cublasSscal(handle(), 2, &k_two, x, 1));
  EXPECT(cudaDeviceSynchronize() == cudaErrorIllegalAddress);
}

SCENARIO(alpha_on_the_device) {
  OnDevice x(Floats(2));
  cublasSscal(handle(), 2, x, x, 1);
}
