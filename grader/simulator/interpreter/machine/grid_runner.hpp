#pragma once

#include "grader/simulator/interpreter/machine/state.hpp"

namespace grade::simulator {

// Runs a launch. Blocks start in ascending order, one at a time for as long as none waits.
LaunchResult run_grid(DeviceState& device, const Program& program, const LaunchRequest& request,
                      std::span<Observer* const> observers, std::uint64_t& budget);

}  // namespace grade::simulator
