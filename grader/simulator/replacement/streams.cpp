// The runtime's functions for streams and events.

#include "grader/simulator/replacement/streams.hpp"

#include <atomic>

#include "grader/simulator/runtime/card.hpp"

using namespace grade::simulator;
using namespace grade::simulator::replacement;

namespace {

std::atomic<unsigned> g_generation = 1;

// It runs at once, after the stream's earlier work, so that a host that waits for the function
// itself, and not for the stream, goes on.
template <class Function>
cudaError_t call_in_stream(const char* name, cudaStream_t stream, Function function) {
  const cudaError_t error = ask(name, call::AwaitStream{grade_stream(stream)});
  if (error != cudaErrorInvalidResourceHandle) {
    function(error);
  }
  return error;
}

}  // namespace

void replacement::forget_thread_streams() {
  ++g_generation;
}

// NOLINTBEGIN(readability-*,bugprone-reserved-identifier): the names are CUDA's.
extern "C" {

Word grade_stream(cudaStream_t stream) {
  if (stream != cudaStreamPerThread && (stream != nullptr || !is_per_thread())) {
    return word(stream);
  }
  thread_local cudaStream_t own = nullptr;
  thread_local unsigned generation = 0;
  if (generation != g_generation) {
    generation = g_generation;
    cudaStreamCreate(&own);
  }
  return word(own);
}

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return ask_for(__func__, stream, call::CreateStream{});
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return ask_for(__func__, stream, call::CreateStream{flags});
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
  return ask_for(__func__, stream, call::CreateStream{flags, priority});
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  if (least != nullptr) {
    *least = 0;
  }
  if (greatest != nullptr) {
    *greatest = runtime::k_highest_priority;
  }
  return cudaSuccess;
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  return ask_for(__func__, flags, call::DescribeStream{grade_stream(stream)});
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
  return ask_for(__func__, priority, call::DescribeStream{grade_stream(stream)}, 1);
}

cudaError_t cudaStreamGetId(cudaStream_t stream, unsigned long long* id) {
  return ask_for(__func__, id, call::DescribeStream{grade_stream(stream)}, 2);
}

cudaError_t cudaStreamGetDevice(cudaStream_t /*stream*/, int* device) {
  return give(__func__, device, 0);
}

cudaError_t cudaStreamIsCapturing(cudaStream_t /*stream*/, cudaStreamCaptureStatus* status) {
  return give(__func__, status, cudaStreamCaptureStatusNone);
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return ask(__func__, call::DestroyStream{word(stream)});
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return ask(__func__, call::AwaitStream{grade_stream(stream)});
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return ask(__func__, call::AwaitStream{grade_stream(stream), 1});
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) {
  return flags != 0 ? refuse(__func__)
                    : ask(__func__, call::FollowEvent{grade_stream(stream), word(event)});
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                  unsigned flags) {
  if (callback == nullptr || flags != 0) {
    return refuse(__func__);
  }
  return call_in_stream(__func__, stream,
                        [&](cudaError_t error) { callback(stream, error, data); });
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
  if (function == nullptr) {
    return refuse(__func__);
  }
  return call_in_stream(__func__, stream, [&](cudaError_t error) {
    if (error == cudaSuccess) {
      function(data);
    }
  });
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return ask_for(__func__, event, call::CreateEvent{});
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return ask_for(__func__, event, call::CreateEvent{flags});
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return ask(__func__, call::DestroyEvent{word(event)});
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return ask(__func__, call::RecordEvent{word(event), grade_stream(stream)});
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags) {
  return flags != 0 ? refuse(__func__) : cudaEventRecord(event, stream);
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  return ask(__func__, call::AwaitEvent{word(event)});
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
  return ask(__func__, call::AwaitEvent{word(event), 1});
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
  if (milliseconds == nullptr) {
    return refuse(__func__);
  }
  Signed nanoseconds = 0;
  const cudaError_t error =
      ask_for(__func__, &nanoseconds, call::TimeBetween{word(start), word(end)});
  if (error == cudaSuccess) {
    *milliseconds = static_cast<float>(nanoseconds) / 1e6F;
  }
  return error;
}

GRADE_PER_THREAD(cudaStreamGetFlags, ptsz);
GRADE_PER_THREAD(cudaStreamGetPriority, ptsz);
GRADE_PER_THREAD(cudaStreamGetId, ptsz);
GRADE_PER_THREAD(cudaStreamGetDevice, ptsz);
GRADE_PER_THREAD(cudaStreamIsCapturing, ptsz);
GRADE_PER_THREAD(cudaStreamSynchronize, ptsz);
GRADE_PER_THREAD(cudaStreamQuery, ptsz);
GRADE_PER_THREAD(cudaStreamWaitEvent, ptsz);
GRADE_PER_THREAD(cudaStreamAddCallback, ptsz);
GRADE_PER_THREAD(cudaLaunchHostFunc, ptsz);
GRADE_PER_THREAD(cudaEventRecord, ptsz);
GRADE_PER_THREAD(cudaEventRecordWithFlags, ptsz);
}
// NOLINTEND(readability-*,bugprone-reserved-identifier)
