#pragma once

#include "grader/simulator/interpreter/decode/linker.hpp"

namespace grade::simulator {

// Never fails: what it cannot decode becomes an instruction that stops the kernel.
void decode_function(Linker& linker, const ptx::Function& source, Function& function);

}  // namespace grade::simulator
