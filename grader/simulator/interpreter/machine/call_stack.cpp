#include "grader/simulator/interpreter/machine/call_stack.hpp"

#include <algorithm>

#include "grader/simulator/interpreter/code/costs.hpp"
#include "grader/simulator/interpreter/machine/stops.hpp"

namespace grade::simulator {

namespace {

// A card's limit for one thread.
constexpr std::uint64_t k_largest_stack = 512 << 10;
constexpr std::uint32_t k_deepest_call = 4096;
constexpr std::uint64_t k_frame_alignment = 32;

// Room to spare, so that deep recursion does not copy the stacks at every call.
std::uint64_t grown(std::uint64_t size, std::uint64_t needed) {
  return needed <= size ? size : std::max(needed, size + size / 2);
}

}  // namespace

void CallStack::start(const Frame& kernel) {
  m_warp.frame = &kernel;
  make_room(kernel, kernel.function->code.front());
  std::ranges::fill(m_warp.stacks, k_garbage);
  m_warp.launch.spent += m_warp.stacks.size() / costs::k_filled_bytes_per_unit;
}

void CallStack::activate(const Frame& frame) {
  m_warp.frame = &frame;
  // No instruction has a constant for its result.
  auto* constants = const_cast<Row*>(frame.function->constants.data());
  m_warp.banks = {reinterpret_cast<std::uint32_t*>(constants),
                  reinterpret_cast<std::uint32_t*>(m_rows.data() + frame.first_row),
                  m_predicates.data() + frame.first_predicate};
}

FramePointer CallStack::enter(const FramePointer& caller, const Instruction& call,
                              std::uint64_t address) {
  const Program& program = m_warp.launch.program;
  const auto callee = program.functions.find(address);
  if (callee == program.functions.end() || &callee->second == program.kernel) {
    stop_kernel(Stop::trapped, "bad_call", call, m_warp);
  }
  const Function& outer = *caller->function;
  auto frame = std::make_shared<const Frame>(Frame{
      .function = &callee->second,
      .caller = caller,
      .call = &call,
      .depth = caller->depth + 1,
      .first_row = caller->first_row + outer.row_count,
      .first_predicate = caller->first_predicate + outer.predicate_count,
      .stack_offset = round_up(caller->stack_offset + outer.locals.bytes(), k_frame_alignment),
      .local_address = caller->local_address + outer.locals.end_address()});
  make_room(*frame, call);
  copy(outer.calls[call.immediate].parameters, *caller, frame->function->signature.parameters,
       *frame);
  return frame;
}

void CallStack::pass_results() {
  const Frame& frame = *m_warp.frame;
  copy(frame.function->signature.results, frame,
       frame.caller->function->calls[frame.call->immediate].results, *frame.caller);
}

void CallStack::make_room(const Frame& frame, const Instruction& cause) {
  const Function& function = *frame.function;
  const std::uint64_t stack_end = frame.stack_offset + function.locals.bytes();
  if (frame.depth > k_deepest_call || stack_end > k_largest_stack ||
      frame.local_address + function.locals.end_address() > k_window_bytes / 2) {
    stop_kernel(Stop::trapped, "stack_overflow", cause, m_warp);
  }
  const std::uint64_t stack_bytes = grown(m_warp.stack_bytes, stack_end);
  const std::uint64_t rows = grown(m_rows.size(), frame.first_row + function.row_count);
  const std::uint64_t predicates =
      grown(m_predicates.size(), frame.first_predicate + function.predicate_count);
  const std::uint64_t growth = (stack_bytes - m_warp.stack_bytes) * k_warp_size +
                               (rows - m_rows.size()) * sizeof(Row) +
                               (predicates - m_predicates.size()) * sizeof(Lanes) +
                               (frame.depth > m_deepest ? k_warp_size * sizeof(Frame) : 0);
  m_deepest = std::max(m_deepest, frame.depth);
  if (growth == 0) {
    return;
  }
  m_warp.launch.held_bytes += growth;
  m_warp.launch.spent += growth / costs::k_filled_bytes_per_unit;
  if (m_warp.launch.held_bytes > k_most_held_bytes) {
    stop_kernel(Stop::unsupported, "too_large", cause, m_warp);
  }
  m_rows.reserve(rows);
  m_rows.resize(rows);
  m_predicates.resize(predicates);
  if (stack_bytes != m_warp.stack_bytes) {
    grow_stacks(stack_bytes);
  }
}

void CallStack::grow_stacks(std::uint64_t stack_bytes) {
  std::vector<std::byte> stacks(stack_bytes * k_warp_size, k_garbage);
  for (unsigned lane = 0; lane < k_warp_size; ++lane) {
    std::copy_n(m_warp.stack(lane), m_warp.stack_bytes, stacks.data() + lane * stack_bytes);
  }
  m_warp.stacks = std::move(stacks);
  m_warp.stack_bytes = stack_bytes;
}

void CallStack::copy(std::span<const Signature::Slot> sources, const Frame& source_frame,
                     std::span<const Signature::Slot> targets, const Frame& target_frame) {
  for (std::size_t index = 0; index < std::min(sources.size(), targets.size()); ++index) {
    const std::uint64_t bytes = std::min(sources[index].bytes, targets[index].bytes);
    for_each_lane(m_warp.lanes, [&](unsigned lane) {
      std::byte* stack = m_warp.stack(lane);
      std::copy_n(stack + source_frame.stack_offset + sources[index].offset, bytes,
                  stack + target_frame.stack_offset + targets[index].offset);
      m_warp.launch.spent += costs::k_call.per_lane + bytes / costs::k_filled_bytes_per_unit;
    });
  }
}

}  // namespace grade::simulator
