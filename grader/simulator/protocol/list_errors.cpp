// Runs during the build, and writes error_text() from the real runtime, which needs no GPU for it.

#include <cuda_runtime_api.h>

#include <fstream>
#include <iomanip>

namespace {

void write_return(std::ostream& out, int code) {
  const auto error = static_cast<cudaError_t>(code);
  out << "return {" << std::quoted(cudaGetErrorName(error)) << ", "
      << std::quoted(cudaGetErrorString(error)) << "};\n";
}

}  // namespace

int main(int /*count*/, char** arguments) {
  std::ofstream out(arguments[1]);
  out << "#include \"grader/simulator/protocol/error_texts.hpp\"\n"
         "grade::simulator::ErrorText grade::simulator::error_text(int error) {\n"
         "switch (error) {\n";
  for (int code = 0; code <= cudaErrorUnknown; ++code) {
    if (std::string_view(cudaGetErrorName(static_cast<cudaError_t>(code))).starts_with("cuda")) {
      out << "case " << code << ": ";
      write_return(out, code);
    }
  }
  out << "default: ";
  write_return(out, cudaErrorUnknown + 1);
  out << "}\n}\n";
  return out.flush() ? 0 : 1;
}
