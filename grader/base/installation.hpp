#pragma once

#include <filesystem>
#include <string>

namespace grade {

// The tree that this program lies in: bin/, libexec/grade/ and share/grade/.
namespace installation {

std::filesystem::path helper_program(const char* name);
std::filesystem::path config_file(const char* name);
std::filesystem::path exercises_folder();
const char* version();
// Changes with every build, as the version does not.
std::string identity();

}  // namespace installation

}  // namespace grade
