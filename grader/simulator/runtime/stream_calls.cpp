#include <algorithm>

#include "grader/simulator/runtime/handlers.hpp"

namespace grade::simulator::runtime {

namespace {

constexpr std::size_t k_most_events = 1 << 16;
constexpr Word k_first_event = 0xe700'0000;
constexpr Word k_event_flags =
    cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess;
// So that no two records have the same time.
constexpr Word k_record_ns = 1000;

Event& event_of(Context& context, Word handle) {
  const auto found = context.events.find(handle);
  require(found != context.events.end(), cudaErrorInvalidResourceHandle);
  return found->second;
}

// A query finds queued work unfinished once, so that a loop of queries takes both ways and ends.
void await(Context& context, const Point& point, bool is_query) {
  if (is_query && !context.schedule.has_run(point)) {
    context.schedule.run(point);
    throw Failure{cudaErrorNotReady};
  }
  context.schedule.await(point);
}

}  // namespace

Values meet(Context& context, const call::CreateStream& request) {
  require(request.flags <= cudaStreamNonBlocking, cudaErrorInvalidValue);
  const auto priority = std::clamp<Signed>(request.priority, k_highest_priority, 0);
  return {context.schedule.create_stream(request.flags == 0, static_cast<int>(priority))};
}

Values meet(Context& context, const call::DescribeStream& request) {
  const Stream& stream = context.schedule.stream(request.stream);
  return {stream.is_blocking ? Word{cudaStreamDefault} : Word{cudaStreamNonBlocking},
          static_cast<Word>(stream.priority), stream.number};
}

Values meet(Context& context, const call::DestroyStream& request) {
  context.schedule.destroy_stream(request.stream);
  return {};
}

Values meet(Context& context, const call::AwaitStream& request) {
  Schedule& schedule = context.schedule;
  await(context, schedule.tip(schedule.stream(request.stream)), request.is_query != 0);
  return {};
}

Values meet(Context& context, const call::CreateEvent& request) {
  require((request.flags & ~k_event_flags) == 0, cudaErrorInvalidValue);
  require(context.events.size() < k_most_events, cudaErrorMemoryAllocation);
  const Word handle = k_first_event + ++context.event_serial;
  context.events[handle].has_timing = (request.flags & cudaEventDisableTiming) == 0;
  return {handle};
}

Values meet(Context& context, const call::DestroyEvent& request) {
  require(context.events.erase(request.event) > 0, cudaErrorInvalidResourceHandle);
  return {};
}

Values meet(Context& context, const call::RecordEvent& request) {
  Event& event = event_of(context, request.event);
  event.point = context.schedule.mark(context.schedule.stream(request.stream));
  event.serial = ++context.event_serial;
  return {};
}

Values meet(Context& context, const call::AwaitEvent& request) {
  await(context, event_of(context, request.event).point.value_or(Point{}), request.is_query != 0);
  return {};
}

Values meet(Context& context, const call::FollowEvent& request) {
  context.schedule.mark(context.schedule.stream(request.stream),
                        event_of(context, request.event).point.value_or(Point{}));
  return {};
}

Values meet(Context& context, const call::TimeBetween& request) {
  const auto time_of = [&context](Word handle) {
    const Event& event = event_of(context, handle);
    require(event.has_timing && event.point, cudaErrorInvalidResourceHandle);
    await(context, *event.point, true);
    return context.schedule.time_of(*event.point) + event.serial * k_record_ns;
  };
  const Word end = time_of(request.end);
  return {end - time_of(request.start)};
}

}  // namespace grade::simulator::runtime
