#pragma once

#include "grader/simulator/interpreter/decode/decoder.hpp"
#include "grader/simulator/interpreter/decode/lanewise.hpp"

namespace grade::simulator {

// %tid and its kin. Throws Unsupported for any other name.
Value read_special_register(Decoder& decoder, const ptx::Term& term);

template <auto Read>
void broadcast(const Instruction& instruction, WarpState& warp) {
  const auto value = Read(warp);
  Column<std::remove_const_t<decltype(value)>>(instruction, warp, 0)
      .set_all(warp.lanes, [&](unsigned) { return value; });
}

// Gives all lanes what a function reads from the warp's state.
template <auto Read>
Routine uniform() {
  return {fastest<broadcast<Read>>(), costs::k_vectorised,
          shape_of<std::invoke_result_t<decltype(Read), WarpState&>>()};
}

}  // namespace grade::simulator
