#pragma once

#include "grader/engine/machine.hpp"
#include "grader/judge/oracle.hpp"

namespace grade {

// What the reference asks of memory on the largest small case, counted by the simulator once and
// then cached. Nothing, if the simulator cannot run it.
std::optional<MemoryTraffic> reference_traffic(const Machine& machine, const Exercise& exercise,
                                               const Module& reference, const Oracle& oracle);

}  // namespace grade
