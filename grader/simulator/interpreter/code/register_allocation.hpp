#pragma once

#include "grader/simulator/interpreter/code/program.hpp"

namespace grade::simulator {

// Gives the registers of laid-out code their places. Those that are never live at once share one,
// which keeps a block's warps in the processor's cache. Their numbers are below `register_count`.
void allocate_registers(Function& function, std::uint32_t register_count);

}  // namespace grade::simulator
