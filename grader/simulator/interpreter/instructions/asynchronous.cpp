// Asynchronous copies. Each is done as soon as it is issued.

#include <utility>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/access.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/instructions/memory_barrier.hpp"
#include "grader/simulator/interpreter/machine/stops.hpp"

namespace grade::simulator {

namespace {

// The operands of a copy.
constexpr std::size_t k_target = 0;
constexpr std::size_t k_source = 2;
constexpr std::size_t k_size = 4;
constexpr std::uint8_t k_bulk_unit = 16;

using Parcel = std::array<std::byte, k_widest_access * k_warp_size>;

// Between memory and the parcel, which holds `spacing` bytes for each lane.
void transfer(const Instruction& instruction, WarpState& warp, Lanes lanes, const MemoryForm& form,
              std::uint64_t offset, std::byte* parcel, std::size_t spacing) {
  const bool is_store = form.action == Action::store;
  const Lanes active = std::exchange(warp.lanes, lanes);
  Reach reach;
  for_each_lane(lanes, [&](unsigned lane) {
    reach.addresses[lane] = warp.wide(instruction, is_store ? k_target : k_source, lane) + offset;
  });
  resolve_each(*instruction.site, form, warp, is_store ? parcel : nullptr, reach);
  for_each_lane(lanes, [&](unsigned lane) {
    std::byte* own = parcel + lane * spacing;
    std::memcpy(is_store ? reach.places[lane] : own, is_store ? own : reach.places[lane],
                form.bytes);
  });
  warp.lanes = active;
  warp.launch.spent +=
      costs::k_access.per_warp + std::uint64_t{costs::k_access.per_lane} * std::popcount(lanes);
}

// A lane reads only as many bytes as its size says, and writes zeros after them.
void copy(const Instruction& instruction, WarpState& warp) {
  const std::uint8_t bytes = instruction.memory.bytes;
  const Column<std::uint32_t> sizes(instruction, warp, k_size);
  Parcel parcel{};
  const Lanes whole = lanes_where(warp.lanes, [&](unsigned lane) { return sizes[lane] >= bytes; });
  transfer(instruction, warp, whole, {.bytes = bytes}, 0, parcel.data(), bytes);
  for (std::uint32_t offset = 0; whole != warp.lanes && offset < bytes; ++offset) {
    const Lanes partial =
        lanes_where(warp.lanes & ~whole, [&](unsigned lane) { return sizes[lane] > offset; });
    transfer(instruction, warp, partial, {.bytes = 1}, offset, parcel.data() + offset, bytes);
  }
  transfer(instruction, warp, warp.lanes, {.action = Action::store, .bytes = bytes}, 0,
           parcel.data(), bytes);
}

void copy_in_bulk(const Instruction& instruction, WarpState& warp) {
  const Column<std::uint32_t> sizes(instruction, warp, k_size);
  Parcel parcel{};
  for (std::uint64_t offset = 0;; offset += k_bulk_unit) {
    const Lanes lanes =
        lanes_where(warp.lanes, [&](unsigned lane) { return sizes[lane] > offset; });
    if (lanes == 0) {
      return;
    }
    for (const Action action : {Action::load, Action::store}) {
      transfer(instruction, warp, lanes, {.action = action, .bytes = k_bulk_unit}, offset,
               parcel.data(), k_bulk_unit);
    }
    stop_if_over_budget(instruction, warp);
  }
}

void emit_copy(Decoder& decoder, Handler handler, std::uint8_t bytes, const Value& size) {
  const auto address = [&](std::size_t index) {
    return generic_address(decoder.code, read_address(decoder, index, {take_space(decoder)}));
  };
  const Routine routine{handler, costs::k_access, {}, {k_wide_shape, k_wide_shape, k_word_shape}};
  decoder.code.compute(routine, {address(0), address(1), size}, {.memory = {.bytes = bytes}});
}

void decode_bulk_copy(Decoder& decoder) {
  decoder.take("bulk_group");
  decoder.take("L2::cache_hint");
  const Value size = decoder.source(2);
  emit_copy(decoder, copy_in_bulk, k_bulk_unit, size);
  if (decoder.take("mbarrier::complete_tx::bytes")) {
    emit_transaction_end(decoder.code, read_address(decoder, 3, {Space::shared}), size);
  }
}

void decode_small_copy(Decoder& decoder) {
  decoder.expect_one_of({"ca", "cg"});
  const std::size_t policies = decoder.take("L2::cache_hint") ? 1 : 0;
  decoder.ignore({"L2::"});
  const std::uint64_t bytes = decoder.literal(2);
  require(bytes == 4 || bytes == 8 || bytes == 16);
  Value size =
      decoder.operand_count() > 3 + policies ? decoder.source(3) : decoder.code.constant(bytes);
  if (size.is_predicate()) {
    size = select(decoder.code, ptx::k_b32, size, Value(), decoder.code.constant(bytes));
  }
  emit_copy(decoder, copy, bytes, size);
}

void decode_copy(Decoder& decoder) {
  require(decoder.take("async"));
  if (decoder.take_one_of({"commit_group", "wait_group", "wait_all", "prefetch"})) {
    decoder.ignore({""});
  } else if (decoder.take("mbarrier")) {
    decode_arrival_after_copies(decoder);
  } else if (decoder.take("bulk")) {
    decode_bulk_copy(decoder);
  } else {
    decode_small_copy(decoder);
  }
}

}  // namespace

InstructionTable asynchronous_instructions() {
  return {{"cp", decode_copy}, {"mbarrier", decode_memory_barrier}};
}

}  // namespace grade::simulator
