#pragma once

#include "sandbox/wire.hpp"

namespace sandbox {

// The bwrap command line that runs this program with `init_arguments` in new namespaces.
std::vector<std::string> bubblewrap_arguments(const Request& request,
                                              const std::filesystem::path& scratch,
                                              const std::vector<std::string>& init_arguments);

}  // namespace sandbox
