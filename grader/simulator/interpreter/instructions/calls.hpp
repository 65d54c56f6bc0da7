#pragma once

#include "grader/simulator/interpreter/decode/decoder.hpp"

namespace grade::simulator {

// The callee's side of a call: its first and last steps. They fill in the function's signature.
void receive_parameters(Decoder& decoder, std::span<const ptx::Variable> parameters);
void hand_back_results(Decoder& decoder, std::span<const ptx::Variable> results);

}  // namespace grade::simulator
