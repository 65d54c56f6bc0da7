// Barriers, jump tables, and the ends of a thread.

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/collective.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/instructions/special_registers.hpp"
#include "grader/simulator/interpreter/machine/path.hpp"
#include "grader/simulator/interpreter/machine/stops.hpp"

namespace grade::simulator {

namespace {

constexpr std::uint32_t k_longest_sleep_ns = 1'000'000;

std::uint32_t barrier_votes(const WarpState& warp) {
  return warp.barrier_votes;
}

// The number and the count of threads are the operands from `first` to before `end`.
void emit_barrier(Decoder& decoder, BarrierMode mode, std::size_t first, std::size_t end,
                  const Value& vote) {
  const bool is_aligned = decoder.take("aligned") || decoder.opcode() == "bar";
  const Value number = decoder.source(first);
  const Value threads = first + 1 < end ? decoder.source(first + 1) : Value();
  decoder.code.emit({.flow = Flow::barrier,
                     .modifiers = {.mode = static_cast<std::uint8_t>(mode)},
                     .immediate = is_aligned ? 0 : k_unaligned},
                    costs::k_synchronisation, {},
                    {{{k_word_shape, number}, {k_word_shape, threads}, {k_predicate_shape, vote}}});
}

void decode_barrier_reduction(Decoder& decoder) {
  Emitter& code = decoder.code;
  const bool is_count = decoder.take_type() != ptx::k_predicate;
  const bool is_conjunction = decoder.expect_one_of({"and", "or", "popc"}) == 0;
  const std::size_t last = decoder.operand_count() - 1;
  const Value vote = decoder.source(last, ptx::k_predicate);
  // All are true where none is false.
  emit_barrier(decoder, BarrierMode::wait, 1, last, is_conjunction ? negate(code, vote) : vote);
  const Value votes = code.compute(uniform<barrier_votes>(), {});
  decoder.set(
      is_count ? votes
               : compare(code, ptx::k_b32, is_conjunction ? k_equal : k_greater, votes, Value()));
}

void decode_barrier(Decoder& decoder) {
  decoder.take("cta");
  if (decoder.take("warp")) {
    decode_warp_barrier(decoder);
  } else if (decoder.take("red")) {
    decode_barrier_reduction(decoder);
  } else {
    const auto mode = static_cast<BarrierMode>(decoder.expect_one_of({"sync", "arrive"}));
    emit_barrier(decoder, mode, 0, decoder.operand_count(), Value());
  }
}

void trap(const Instruction& instruction, WarpState& warp) {
  stop_kernel(Stop::trapped, "trap", instruction, warp);
}

void decode_exit(Decoder& decoder) {
  decoder.code.leave(Flow::exit);
  decoder.code.continue_in(decoder.code.new_block());
}

void decode_trap(Decoder& decoder) {
  decoder.code.emit({.run = trap}, {}, {}, {});
  decode_exit(decoder);
}

void decode_jump_table(Decoder& decoder) {
  Emitter& code = decoder.code;
  require(decoder.take("idx"));
  decoder.take("uni");
  const Value index = decoder.source(0);
  std::uint32_t position = 0;
  for (const std::string_view label : decoder.symbols.branch_table(decoder.term(1).name)) {
    const std::uint32_t next = code.new_block();
    code.branch(compare(code, ptx::k_b32, k_equal, index, code.constant(position++)), false,
                decoder.symbols.block_named(label), next, false);
    code.continue_in(next);
  }
  decode_trap(decoder);
}

void sleep(const Instruction& instruction, WarpState& warp) {
  warp.may_be_waiting = true;
  warp.launch.device.time +=
      std::min(warp.words(instruction.operands[0])[first_lane(warp.lanes)], k_longest_sleep_ns);
}

void decode_sleep(Decoder& decoder) {
  decoder.code.compute({sleep, costs::k_vectorised, {}, {k_word_shape}},
                       {decoder.source(0, decoder.take_type())});
}

}  // namespace

InstructionTable control_instructions() {
  return {{"bar", decode_barrier},    {"barrier", decode_barrier}, {"brx", decode_jump_table},
          {"exit", decode_exit},      {"trap", decode_trap},       {"brkpt", decode_trap},
          {"nanosleep", decode_sleep}};
}

}  // namespace grade::simulator
