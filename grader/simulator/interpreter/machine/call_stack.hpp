#pragma once

#include "grader/simulator/interpreter/machine/state.hpp"

namespace grade::simulator {

// The most that the registers, stacks and shared memory of a launch may take.
constexpr std::uint64_t k_most_held_bytes = std::uint64_t{640} << 20;

using FramePointer = std::shared_ptr<const Frame>;

// A warp's registers and local memory, which grow with its calls.
class CallStack {
 public:
  explicit CallStack(WarpState& warp) : m_warp(warp) {}

  // Readies it for a new block.
  void start(const Frame& kernel);
  // Points the warp's banks at the frame.
  void activate(const Frame& frame);
  // These two are for the warp's active lanes, in its active frame.
  FramePointer enter(const FramePointer& caller, const Instruction& call, std::uint64_t address);
  void pass_results();

 private:
  void make_room(const Frame& frame, const Instruction& cause);
  void grow_stacks(std::uint64_t stack_bytes);
  void copy(std::span<const Signature::Slot> sources, const Frame& source_frame,
            std::span<const Signature::Slot> targets, const Frame& target_frame);

  WarpState& m_warp;
  std::vector<Row> m_rows;
  std::vector<Lanes> m_predicates;
  std::uint32_t m_deepest = 0;
};

}  // namespace grade::simulator
