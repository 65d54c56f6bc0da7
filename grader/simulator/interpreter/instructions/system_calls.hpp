#pragma once

#include "grader/simulator/interpreter/decode/routine.hpp"

namespace grade::simulator {

// A function that the driver provides: vprintf, __assertfail, malloc or free. Throws Unsupported.
Routine find_system_call(std::string_view name);

}  // namespace grade::simulator
