#pragma once

namespace grade::simulator {

struct ErrorText {
  const char* name;
  const char* description;
};

// What the toolkit's runtime calls a cudaError_t. list_errors.cpp writes this function.
ErrorText error_text(int error);

}  // namespace grade::simulator
