// Observers see each operation on such a barrier as an atomic, or a load, that orders memory.

#include "grader/simulator/interpreter/instructions/memory_barrier.hpp"

#include "grader/simulator/interpreter/decode/building_blocks.hpp"

namespace grade::simulator {

namespace {

using std::uint32_t;
using std::uint64_t;

// PTX leaves the layout of the 64 bits open. The counts wrap around.
struct BarrierState {
  uint64_t phase : 1;
  uint64_t expected : 21;
  uint64_t pending : 21;
  uint64_t transactions : 21;
};

uint64_t initial_state(uint32_t count) {
  BarrierState state{};
  state.expected = state.pending = count;
  return std::bit_cast<uint64_t>(state);
}

uint32_t pending_count(uint64_t state) {
  return std::bit_cast<BarrierState>(state).pending;
}

// The phase is the lowest bit of a state, so a state can stand for a parity.
bool has_moved_on(uint64_t state, uint32_t parity) {
  return std::bit_cast<BarrierState>(state).phase != parity % 2;
}

uint32_t negated(uint32_t count) {
  return -count;
}

// Its operands are the old state, the address, the arrivals, the drops and the added transactions.
void update(const Instruction& instruction, WarpState& warp) {
  for_each_place(instruction, 2, warp, nullptr, [&](unsigned lane, std::byte* place) {
    const auto operand = [&](std::size_t slot) {
      return warp.words(instruction.operands[slot])[lane];
    };
    BarrierState state{};
    std::memcpy(&state, place, sizeof(state));
    const auto old = std::bit_cast<uint64_t>(state);
    state.pending -= operand(4);
    state.expected -= operand(5);
    state.transactions += operand(6);
    if (state.pending == 0 && state.transactions == 0) {
      state.phase ^= 1;
      state.pending = state.expected;
    }
    std::memcpy(place, &state, sizeof(state));
    Column<uint64_t>(instruction, warp, 0).set(lane, old);
  });
}

Value emit_update(Emitter& code, MemoryOperand barrier, const Value& arrivals, const Value& drops,
                  const Value& transactions) {
  barrier.form = {barrier.form.space, Action::atomic, Ordering::release, Scope::block,
                  sizeof(BarrierState)};
  const Routine routine{update,
                        costs::k_atomic,
                        k_wide_shape,
                        {k_wide_shape, k_word_shape, k_word_shape, k_word_shape}};
  return code.compute(routine, {barrier.base, arrivals, drops, transactions},
                      barrier.instruction(update));
}

MemoryOperand read_barrier(Decoder& decoder, std::size_t index) {
  return read_address(decoder, index, take_memory_form(decoder, Ordering::plain));
}

void decode_arrival(Decoder& decoder, bool drops) {
  decoder.take("noComplete");
  const bool expects_bytes = decoder.take("expect_tx");
  const Value count =
      decoder.operand_count() > 2 && !expects_bytes ? decoder.source(2) : decoder.code.constant(1);
  const Value bytes = expects_bytes ? decoder.source(2) : Value();
  decoder.set(
      emit_update(decoder.code, read_barrier(decoder, 1), count, drops ? count : Value(), bytes));
}

void decode_wait(Decoder& decoder) {
  decoder.take("parity");
  MemoryOperand barrier = read_barrier(decoder, 1);
  barrier.form.ordering = Ordering::acquire;
  barrier.form.scope = Scope::block;
  const Value state = emit_load(decoder.code, barrier, sizeof(BarrierState));
  decoder.set(decoder.code.compute(lanewise<has_moved_on>(), {state, decoder.source(2)}));
}

}  // namespace

void decode_memory_barrier(Decoder& decoder) {
  decoder.take_type();
  if (const auto arrival = decoder.take_one_of({"arrive", "arrive_drop"})) {
    decode_arrival(decoder, *arrival == 1);
  } else if (decoder.take_one_of({"test_wait", "try_wait"})) {
    decode_wait(decoder);
  } else if (decoder.take("init")) {
    const Value state = decoder.code.compute(lanewise<initial_state>(), {decoder.source(1)});
    emit_store(decoder.code, read_barrier(decoder, 0), sizeof(BarrierState), state);
  } else if (decoder.take("pending_count")) {
    decoder.apply(lanewise<pending_count>(), ptx::k_b64);
  } else if (decoder.take("expect_tx")) {
    const Value bytes = decoder.source(1);
    emit_update(decoder.code, read_barrier(decoder, 0), Value(), Value(), bytes);
  } else if (decoder.take("complete_tx")) {
    const Value bytes = decoder.source(1);
    emit_transaction_end(decoder.code, read_barrier(decoder, 0), bytes);
  } else {
    require(decoder.take("inval"));
    take_space(decoder);
  }
}

// Without .noinc, the arrival cancels the increment that goes with it.
void decode_arrival_after_copies(Decoder& decoder) {
  require(decoder.take("arrive"));
  decoder.take_type();
  const Value arrivals = decoder.code.constant(decoder.take("noinc") ? 1 : 0);
  emit_update(decoder.code, read_barrier(decoder, 0), arrivals, Value(), Value());
}

void emit_transaction_end(Emitter& code, const MemoryOperand& barrier, const Value& bytes) {
  emit_update(code, barrier, Value(), Value(), code.compute(lanewise<negated>(), {bytes}));
}

}  // namespace grade::simulator
