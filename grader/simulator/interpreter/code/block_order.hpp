#pragma once

#include "grader/simulator/interpreter/code/instruction.hpp"

namespace grade::simulator {

// Lays out the blocks that the first one reaches, so that a warp reconverges at the earliest point
// if it always runs the lanes that are furthest behind: each block follows all that lead to it, a
// loop's blocks lie together, and a loop goes round only from its last block.
std::vector<Instruction> lay_out(std::vector<BasicBlock> blocks);

}  // namespace grade::simulator
