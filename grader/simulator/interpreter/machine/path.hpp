#pragma once

#include "grader/simulator/interpreter/machine/call_stack.hpp"

namespace grade::simulator {

// Lanes of a warp that are at the same place.
struct Path {
  enum class Status : std::uint8_t {
    ready,
    // It seems to wait for another thread, so the warp's other paths go first.
    yielding,
    at_barrier,
    at_collective,
  };

  FramePointer frame;
  // A path that waits is past the instruction that it waits at.
  const Instruction* next = nullptr;
  Lanes lanes = 0;
  Status status = Status::ready;
  // The barrier's number, or the collective's mask.
  std::uint32_t awaited = 0;
  // What it polled in its last loop, and for how many rounds that has stayed the same.
  std::uint64_t polled = 0;
  std::uint32_t idle_rounds = 0;

  [[nodiscard]] bool is_waiting() const {
    return status >= Status::at_barrier;
  }

  [[nodiscard]] const Instruction& waits_at() const {
    return *(next - 1);
  }
};

// Where the operands are of the instructions that the scheduler carries out itself.
namespace slots {

constexpr std::size_t k_condition = 0;
constexpr std::size_t k_callee = 0;

constexpr std::size_t k_barrier_number = 0;
constexpr std::size_t k_barrier_threads = 1;
constexpr std::size_t k_barrier_vote = 2;

// A collective's handler writes a word and a predicate.
constexpr std::size_t k_collective_word = 0;
constexpr std::size_t k_collective_predicate = 1;
constexpr std::size_t k_collective_mask = 2;
constexpr std::size_t k_collective_offer = 3;
constexpr std::size_t k_collective_rest = 5;

}  // namespace slots

// In the modifiers of a barrier.
enum class BarrierMode : std::uint8_t { wait, arrive };
// The immediate of a barrier that threads may reach at different instructions.
constexpr std::uint64_t k_unaligned = 1;

}  // namespace grade::simulator
