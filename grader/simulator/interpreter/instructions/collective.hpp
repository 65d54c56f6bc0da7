#pragma once

#include "grader/simulator/interpreter/decode/decoder.hpp"

namespace grade::simulator {

// bar.warp.sync
void decode_warp_barrier(Decoder& decoder);

}  // namespace grade::simulator
