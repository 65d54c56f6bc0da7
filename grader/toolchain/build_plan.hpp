#pragma once

#include <optional>
#include <string>

namespace grade {

// Turns what `nvcc --dryrun` printed into a shell script that takes the same steps, with the host
// and device halves side by side. Nothing, if the plan is not of the familiar shape.
std::optional<std::string> side_by_side_script(const std::string& plan);

}  // namespace grade
