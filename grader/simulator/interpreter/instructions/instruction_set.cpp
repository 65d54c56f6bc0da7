#include "grader/simulator/interpreter/instructions/instruction_set.hpp"

namespace grade::simulator {

namespace {

InstructionTable all_but_float_instructions() {
  InstructionTable table;
  for (const auto part :
       {asynchronous_instructions, atomic_instructions, bit_instructions, call_instructions,
        collective_instructions, comparison_instructions, control_instructions,
        conversion_instructions, integer_instructions, memory_instructions, movement_instructions,
        packed_integer_instructions}) {
    table.merge(part());
  }
  return table;
}

}  // namespace

void decode_instruction(Decoder& decoder) {
  static const InstructionTable floats = float_instructions();
  static const InstructionTable others = all_but_float_instructions();
  const InstructionTable& table =
      floats.contains(decoder.opcode()) && decoder.peek_type().is_float() ? floats : others;
  const auto found = table.find(decoder.opcode());
  require(found != table.end());
  found->second(decoder);
}

}  // namespace grade::simulator
