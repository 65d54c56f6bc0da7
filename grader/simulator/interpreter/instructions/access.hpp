#pragma once

// What loads, stores and atomics have in common.

#include "grader/simulator/interpreter/decode/decoder.hpp"
#include "grader/simulator/interpreter/decode/lanewise.hpp"
#include "grader/simulator/interpreter/machine/addressing.hpp"

namespace grade::simulator {

// An address operand, with the instruction's modifiers about it.
struct MemoryOperand {
  MemoryForm form;
  Value base;
  std::uint64_t offset = 0;

  [[nodiscard]] Instruction instruction(Handler handler) const {
    return {.run = handler, .memory = form, .immediate = offset};
  }
};

std::optional<Space> take_space(Decoder& decoder);
// .cta and its kin.
std::optional<Scope> take_scope(Decoder& decoder);
// The space, ordering and scope. It drops hints for the caches.
MemoryForm take_memory_form(Decoder& decoder, Ordering usual);
MemoryOperand read_address(Decoder& decoder, std::size_t index, MemoryForm form);
Value generic_address(Emitter& code, const MemoryOperand& operand);

// For 1, 2, 4, 8, 16 or 32 bytes. A narrow load fills its word with zeros.
Value emit_load(Emitter& code, MemoryOperand operand, std::size_t bytes);
// A quick load of whole words at a fixed place in the kernel's parameters. None for any other.
std::optional<Value> emit_parameter_load(Decoder& decoder, const MemoryOperand& operand,
                                         std::size_t bytes);
void emit_store(Emitter& code, MemoryOperand operand, std::size_t bytes, const Value& value);

// Checks the access of an instruction whose address is at `slot`, and tells the observers. Then
// calls `visit` with each lane, in order, and the place of its bytes.
template <class Visit>
void for_each_place(const Instruction& instruction, std::size_t slot, WarpState& warp,
                    const std::byte* values, const Visit& visit) {
  const MemoryForm& form = instruction.memory;
  const Lanes lanes = warp.lanes;
  const Column<std::uint64_t> bases(instruction, warp, slot);
  const auto address = [&, map = AddressMap(form), offset = instruction.immediate](unsigned lane) {
    return map(bases[lane] + offset);
  };
  const Target target = find_target(warp, *instruction.site, address(first_lane(lanes)));
  const std::uint64_t room = target.room_for(form.bytes);
  const std::uint64_t misalignment = form.bytes - 1U;

  // Nearly always, all lanes are aligned and within the first one's region.
  PerLane<std::int64_t> offsets;
  std::uint64_t faults = 0;
  const auto check = [&](unsigned lane) {
    const std::uint64_t offset = address(lane) - target.start;
    offsets[lane] = static_cast<std::int64_t>(offset);
    faults |= ((offset | (room - 1 - offset)) >> 63) | (address(lane) & misalignment);
  };
  for_all_of(lanes, check);
  if (faults != 0) [[unlikely]] {
    Reach reach;
    for_each_lane(lanes, [&](unsigned lane) { reach.addresses[lane] = address(lane); });
    resolve_each(*instruction.site, form, warp, values, reach);
    for_each_lane(lanes, [&](unsigned lane) { visit(lane, reach.places[lane]); });
    return;
  }
  if (!warp.launch.observers.empty()) {
    announce_access(*instruction.site, form, warp, lanes, target, offsets, values);
  }
  for_all_of(lanes, [&](unsigned lane) {
    visit(lane, target.data + lane * target.lane_spacing + offsets[lane]);
  });
}

// Lets the scheduler see whether a loop's polls change.
inline void note_poll(WarpState& warp, const Instruction& instruction, std::size_t address_slot,
                      unsigned lane, std::uint64_t seen) {
  warp.polled = mix(warp.polled + warp.words(instruction.operands[address_slot])[lane], seen);
}

}  // namespace grade::simulator
