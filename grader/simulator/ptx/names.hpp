#pragma once

#include <string>
#include <string_view>

namespace grade::simulator::ptx {

// What the source calls a kernel or a variable, without scopes, template arguments or parameters.
std::string source_name(std::string_view symbol);

}  // namespace grade::simulator::ptx
