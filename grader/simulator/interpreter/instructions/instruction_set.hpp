#pragma once

#include "grader/simulator/interpreter/decode/decoder.hpp"

namespace grade::simulator {

// Any but `bra` and `ret`, which the function's decoder knows. Throws Unsupported.
void decode_instruction(Decoder& decoder);

// Each in the file of its name. These two share opcodes, and the type decides between them.
InstructionTable integer_instructions();
InstructionTable float_instructions();

InstructionTable asynchronous_instructions();
InstructionTable atomic_instructions();
InstructionTable bit_instructions();
InstructionTable call_instructions();
InstructionTable collective_instructions();
InstructionTable comparison_instructions();
InstructionTable control_instructions();
InstructionTable conversion_instructions();
InstructionTable memory_instructions();
InstructionTable movement_instructions();
InstructionTable packed_integer_instructions();

}  // namespace grade::simulator
