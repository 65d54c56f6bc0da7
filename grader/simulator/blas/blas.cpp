#include "grader/simulator/blas/blas.hpp"

#include <fmt/format.h>
#include <library_types.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "grader/simulator/blas/execution.hpp"

namespace grade::simulator::runtime {

namespace {

void check(bool is_good, BlasFailure::Status status) {
  if (!is_good) {
    throw BlasFailure{status};
  }
}

// With sizes of 32 bits, their products do not overflow.
void check_sizes(const call::Blas& request) {
  for (const Signed size : {request.m, request.n, request.k, request.a.step, request.b.step,
                            request.c.step, request.batches}) {
    check(std::in_range<int>(size), BlasFailure::invalid_value);
  }
  check(request.routine <= call::iamin, BlasFailure::invalid_value);
}

void check_types(Context& context, const call::Blas& request) {
  for (const Word type : {request.a.type, request.b.type, request.c.type, request.scalar_type}) {
    if (element_bytes(type) == 0) {
      context.journal.halt_as_unsupported(
          fmt::format("{} with the data type {}", context.function, type));
    }
  }
  if (request.routine != call::gemm) {
    return;
  }
  // Of the factors, the result and the scalars.
  static const std::set<std::array<Word, 3>> combinations = {
      {CUDA_R_16F, CUDA_R_16F, CUDA_R_16F},  {CUDA_R_16F, CUDA_R_16F, CUDA_R_32F},
      {CUDA_R_16F, CUDA_R_32F, CUDA_R_32F},  {CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F},
      {CUDA_R_16BF, CUDA_R_32F, CUDA_R_32F}, {CUDA_R_8I, CUDA_R_32I, CUDA_R_32I},
      {CUDA_R_8I, CUDA_R_32F, CUDA_R_32F},   {CUDA_R_32F, CUDA_R_32F, CUDA_R_32F},
      {CUDA_R_64F, CUDA_R_64F, CUDA_R_64F}};
  check(request.a.type == request.b.type &&
            combinations.contains({request.a.type, request.c.type, request.scalar_type}),
        BlasFailure::not_supported);
}

// As the real library spells it.
std::string complaint(const std::string& function, int number) {
  std::string name = function.substr(std::min(function.size(), std::strlen("cublas")));
  if (name == "GemmEx") {
    name = "GEMM_EX ";
    // Each matrix's type comes before its leading dimension.
    number += (number >= 8 ? 1 : 0) + (number >= 10 ? 1 : 0) + (number >= 13 ? 1 : 0);
  } else if (name.size() <= std::strlen("Sgemm")) {
    std::ranges::transform(name, name.begin(),
                           [](unsigned char letter) { return std::toupper(letter); });
  }
  return fmt::format(" ** On entry to {:<6} parameter number {} had an illegal value\n", name,
                     number);
}

[[noreturn]] void refuse(Context& context, const BadArgument& bad) {
  if (bad.number != 0) {
    context.print(complaint(context.function, bad.number));
  }
  // Only a warning: on a card, the call just does nothing.
  context.journal.add({"library_error",
                       Severity::warning,
                       {},
                       {bad.least ? "runtime.leading_dimension" : "runtime.bad_argument",
                        {{"function", context.function},
                         {"name", bad.name},
                         {"value", std::to_string(bad.value)},
                         {"least", std::to_string(bad.least.value_or(0))}}}});
  throw BlasFailure{BlasFailure::invalid_value};
}

Values start(Context& context, const call::Blas& request) {
  const Plan plan = plan_of(request);
  check_types(context, request);
  if (plan.form == Plan::Form::nothing) {
    return {};
  }
  require(context.schedule.fault() == 0, context.schedule.fault());
  const std::string& function = context.function;
  const auto result = std::make_shared<double>();
  const auto work = [&context, function, request, plan, result] {
    const BlasOutcome outcome = execute(context, function, request, plan);
    *result = outcome.result;
    return outcome.nanoseconds;
  };
  // No kernel of a module can have a space in its name.
  const TraceEvent event{Activity::kernel, fmt::format("cuBLAS routine {}", request.routine)};
  const Point done = context.schedule.enqueue(context.schedule.stream(request.stream),
                                              {Operation::Kind::library, function, event, work});
  if (plan.form == Plan::Form::reduction && request.scalars_on_device == 0) {
    context.schedule.await(done);
  }
  return {std::bit_cast<Word>(*result)};
}

}  // namespace

Values meet(Context& context, const call::Blas& request) {
  check_sizes(request);
  try {
    return start(context, request);
  } catch (const BadArgument& bad) {
    refuse(context, bad);
  } catch (const Failure&) {
    throw BlasFailure{BlasFailure::execution_failed};
  }
}

}  // namespace grade::simulator::runtime
