#include "grader/simulator/blas/plan.hpp"

#include <algorithm>

namespace grade::simulator::runtime {

namespace {

using call::Blas;
using call::BlasOperand;
using Form = Plan::Form;

// CUBLAS_OP_C.
constexpr Signed k_last_operation = 2;

void check(bool is_good, int number, const char* name, Signed value) {
  if (!is_good) {
    throw BadArgument{number, name, value};
  }
}

void check_operation(const BlasOperand& operand, int number, const char* name) {
  check(operand.operation >= 0 && operand.operation <= k_last_operation, number, name,
        operand.operation);
}

void check_size(Signed size, int number, const char* name) {
  check(size >= 0, number, name, size);
}

// `number` and `step_name` are those of its leading dimension.
View matrix(const char* name, const BlasOperand& operand, Signed rows, Signed columns, int number,
            const char* step_name) {
  const bool is_transposed = operand.operation != 0;
  const Signed least = std::max<Signed>(1, is_transposed ? columns : rows);
  if (operand.step < least) {
    throw BadArgument{number, step_name, operand.step, least};
  }
  return {name,
          operand,
          rows,
          columns,
          is_transposed ? operand.step : 1,
          is_transposed ? 1 : operand.step};
}

View vector(const char* name, const BlasOperand& operand, Signed size) {
  return {name, operand, size, 1, operand.step, 0};
}

Plan plan_gemm(const Blas& request) {
  check_operation(request.a, 1, "transa");
  check_operation(request.b, 2, "transb");
  check_size(request.m, 3, "m");
  check_size(request.n, 4, "n");
  check_size(request.k, 5, "k");
  const Plan plan{Form::product, matrix("A", request.a, request.m, request.k, 8, "lda"),
                  matrix("B", request.b, request.k, request.n, 10, "ldb"),
                  matrix("C", request.c, request.m, request.n, 13, "ldc")};
  check_size(request.batches, 14, "batchCount");
  return plan;
}

Plan plan_gemv(const Blas& request) {
  check_operation(request.a, 1, "trans");
  check_size(request.m, 2, "m");
  check_size(request.n, 3, "n");
  const bool is_transposed = request.a.operation != 0;
  const Signed rows = is_transposed ? request.n : request.m;
  const Signed columns = is_transposed ? request.m : request.n;
  const View a = matrix("A", request.a, rows, columns, 0, "lda");
  check(request.c.step != 0, 11, "incy", 0);
  return {columns == 0 ? Form::nothing : Form::product, a, vector("x", request.b, columns),
          vector("y", request.c, rows)};
}

Plan plan_ger(const Blas& request) {
  check_size(request.m, 1, "m");
  check_size(request.n, 2, "n");
  check(request.a.step != 0, 5, "incx", 0);
  check(request.b.step != 0, 7, "incy", 0);
  return {Form::product,
          vector("x", request.a, request.m),
          {"y", request.b, 1, request.n, 0, request.b.step},
          matrix("A", request.c, request.m, request.n, 9, "lda"),
          {},
          1};
}

Plan plan_geam(const Blas& request) {
  check_operation(request.a, 1, "transa");
  check_operation(request.b, 2, "transb");
  check_size(request.m, 3, "m");
  check_size(request.n, 4, "n");
  const Plan plan{Form::sum, matrix("A", request.a, request.m, request.n, 7, "lda"),
                  matrix("B", request.b, request.m, request.n, 10, "ldb"),
                  matrix("C", request.c, request.m, request.n, 12, "ldc")};
  // In place, an operand must lie as the result does.
  const auto is_safe = [&request](const BlasOperand& operand) {
    return operand.address != request.c.address ||
           (operand.operation == 0 && operand.step == request.c.step);
  };
  check(is_safe(request.a), 0, "lda", request.a.step);
  check(is_safe(request.b), 0, "ldb", request.b.step);
  return plan;
}

// These refuse nothing: with a size that makes no sense, they work on no elements.
Plan plan_vectors(const Blas& request) {
  const bool may_go_backwards = request.routine == call::axpy || request.routine == call::copy ||
                                request.routine == call::dot;
  const Signed size = request.n > 0 && (may_go_backwards || request.a.step > 0) ? request.n : 0;
  const View x = vector("x", request.a, size);
  const View y = vector("y", request.b, size);
  switch (request.routine) {
    case call::axpy:
      return {Form::sum, x, y, y, {}, 1};
    case call::scal:
      return {Form::sum, x, x, x, {}, 0};
    case call::copy:
      return {Form::sum, x, y, y, 1, 0};
    default:
      return {Form::reduction, x, y, {"result", request.c, 1}, 1, 0};
  }
}

Plan plan_routine(const Blas& request) {
  switch (request.routine) {
    case call::gemm:
      return plan_gemm(request);
    case call::gemv:
      return plan_gemv(request);
    case call::ger:
      return plan_ger(request);
    case call::geam:
      return plan_geam(request);
    default:
      return plan_vectors(request);
  }
}

}  // namespace

Plan plan_of(const Blas& request) {
  Plan plan = plan_routine(request);
  if (plan.c.rows == 0 || plan.c.columns == 0 || request.batches <= 0) {
    plan.form = Form::nothing;
  }
  return plan;
}

}  // namespace grade::simulator::runtime
