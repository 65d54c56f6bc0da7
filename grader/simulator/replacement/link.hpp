#pragma once

// The program's end of its link to the simulator. All threads may use it.

#include <cuda_runtime_api.h>

#include <bit>
#include <mutex>

#include "grader/simulator/protocol/calls.hpp"

// The other replacement libraries call these.
extern "C" {
// Ends the program if the simulator will not go on.
void grade_exchange(const grade::simulator::Call& packet, grade::simulator::Answer& answer);
[[noreturn]] void grade_unsupported(const char* function);
// The simulator's handle of a stream.
grade::simulator::Word grade_stream(cudaStream_t stream);
}

namespace grade::simulator::replacement {

// The window is this thread's for a scope.
class Window {
 public:
  Window();

  [[nodiscard]] std::byte* data() const {
    return std::bit_cast<std::byte*>(k_host_range);
  }

 private:
  std::scoped_lock<std::recursive_mutex> m_lock;
};

// This thread's.
cudaError_t& last_error();
// Whether stream 0 means the thread's own, as it does within a function named *_ptsz.
bool& is_per_thread();

inline Word word(const void* pointer) {
  return reinterpret_cast<Word>(pointer);
}

// Makes a failure the last error.
cudaError_t settle(const Call& packet, Values& values);

template <class Body>
cudaError_t ask(const char* function, const Body& body, Values& values) {
  return settle(Call::of(function, body), values);
}

template <class Body>
cudaError_t ask(const char* function, const Body& body) {
  Values ignored{};
  return ask(function, body, ignored);
}

inline cudaError_t refuse(const char* function, cudaError_t error = cudaErrorInvalidValue) {
  return ask(function, call::Refuse{static_cast<Word>(error)});
}

// For what the program's side knows without asking.
template <class Result, class Value>
cudaError_t give(const char* function, Result* result, Value value) {
  if (result == nullptr) {
    return refuse(function);
  }
  *result = value;
  return cudaSuccess;
}

// Stores one of the answer's values.
template <class Result, class Body>
cudaError_t ask_for(const char* function, Result* result, const Body& body, std::size_t index = 0) {
  if (result == nullptr) {
    return refuse(function);
  }
  Values values{};
  const cudaError_t error = ask(function, body, values);
  if constexpr (std::is_pointer_v<Result>) {
    *result = std::bit_cast<Result>(values[index]);
  } else if (error == cudaSuccess) {
    *result = static_cast<Result>(values[index]);
  }
  return error;
}

// Stores the structure that the answer leaves in the window.
template <class Result, class Body>
cudaError_t ask_for_structure(const char* function, Result* result, const Body& body) {
  if (result == nullptr) {
    return refuse(function);
  }
  const Window window;
  const cudaError_t error = ask(function, body);
  if (error == cudaSuccess) {
    std::memcpy(result, window.data(), sizeof *result);
  }
  return error;
}

}  // namespace grade::simulator::replacement
