#pragma once

#include <optional>

#include "grader/simulator/model/events.hpp"
#include "grader/simulator/ptx/type.hpp"

namespace grade::simulator {

struct WarpState;
struct Instruction;

// Carries out an instruction for the warp's active lanes.
using Handler = void (*)(const Instruction&, WarpState&);

template <class Element>
using PerLane = std::array<Element, k_warp_size>;

// Registers are kept as rows: one 32-bit word for each lane. A wider value takes several rows, and
// a narrower one leaves the upper bits undefined.
struct alignas(32) Row : PerLane<std::uint32_t> {};

// A predicate is one word, with a bit for each lane. The first word of a constant's row can stand
// for one.
enum class Bank : std::uint8_t { constants, registers, predicates };

// One row or predicate. By default, the constant 0.
struct Operand {
  static constexpr std::uint32_t k_places = 1U << 24;

  // Until registers are allocated, their number. Then, as for constants, the offset in words.
  std::uint32_t place : 24 = 0;
  Bank bank : 8 = Bank::constants;

  bool operator==(const Operand&) const = default;
};

enum class Rounding : std::uint8_t { nearest, zero, down, up, away };

// What a handler reads of an instruction's modifiers, where a handler for each would not pay.
struct Modifiers {
  ptx::Type type;
  Rounding rounding = Rounding::nearest;
  // Its meaning is the handler's own.
  std::uint8_t mode = 0;
};

struct MemoryForm {
  // None for a generic address.
  std::optional<Space> space;
  Action action = Action::load;
  Ordering ordering = Ordering::plain;
  Scope scope = Scope::device;
  std::uint8_t bytes = 0;
};

// What the scheduler does at an instruction. For `next`, it only calls the handler.
enum class Flow : std::uint8_t { next, jump, branch, ret, exit, call, barrier, collective };

// In the budget's units.
struct Cost {
  std::uint32_t per_warp = 0;
  std::uint32_t per_lane = 0;
};

struct Instruction {
  static constexpr std::size_t k_most_operands = 14;

  Handler run = nullptr;
  Flow flow = Flow::next;
  // The first operands are written, and the others read.
  std::uint8_t result_count = 0;
  // Whether observers hear of a branch: not of one that stands for a guard.
  bool is_reported = false;
  // Whether a branch is taken where its predicate is false.
  bool is_negated = false;
  std::array<Operand, k_most_operands> operands;
  Modifiers modifiers;
  MemoryForm memory;
  // An address's offset, or an index in one of the function's tables.
  std::uint64_t immediate = 0;
  const Site* site = nullptr;
  // For a handler that only wraps another.
  Handler wrapped = nullptr;

  // Where a jump or a taken branch goes, and then one that is not taken. Until the code is laid
  // out, these are basic blocks.
  std::array<std::uint32_t, 2> targets{};
  // An instruction that the scheduler sees carries the bill of all since the last such.
  std::uint32_t statements = 0;
  Cost cost;

  [[nodiscard]] bool ends_block() const {
    return flow >= Flow::jump && flow <= Flow::exit;
  }

  [[nodiscard]] std::span<std::uint32_t> successors() {
    const std::size_t count = flow == Flow::jump ? 1 : 0;
    return {targets.data(), flow == Flow::branch ? 2 : count};
  }
};

// Its last instruction is a jump, a branch, a return or an exit.
using BasicBlock = std::vector<Instruction>;

}  // namespace grade::simulator
