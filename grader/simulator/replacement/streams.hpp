#pragma once

#include "grader/simulator/replacement/link.hpp"

namespace grade::simulator::replacement {

// After a reset, each thread gets a new stream of its own.
void forget_thread_streams();

template <auto function>
struct PerThread;

template <class... Arguments, cudaError_t (*function)(Arguments...)>
struct PerThread<function> {
  static cudaError_t call(Arguments... arguments) {
    is_per_thread() = true;
    const cudaError_t error = function(arguments...);
    is_per_thread() = false;
    return error;
  }
};

}  // namespace grade::simulator::replacement

// Defines the twin of a function that `nvcc --default-stream per-thread` calls. The loader asks the
// resolver for it, which saves spelling out its parameters.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define GRADE_PER_THREAD(name, suffix) GRADE_PER_THREAD_EXPANDED(name, suffix)
#define GRADE_PER_THREAD_EXPANDED(name, suffix)                    \
  [[maybe_unused]] static auto* resolve_##name() {                 \
    return &grade::simulator::replacement::PerThread<&name>::call; \
  }                                                                \
  decltype(name) name##_##suffix __attribute__((ifunc("resolve_" #name)))
// NOLINTEND(bugprone-macro-parentheses)
