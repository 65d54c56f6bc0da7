#pragma once

#include <filesystem>

namespace grade {

// The tree that this program lies in: bin/, libexec/grade/ and share/grade/.
namespace installation {

std::filesystem::path helper_program(const char* name);
std::filesystem::path config_file(const char* name);
std::filesystem::path exercises_folder();
const char* version();

}  // namespace installation

}  // namespace grade
