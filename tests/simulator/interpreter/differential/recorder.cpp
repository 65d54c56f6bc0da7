// grade-record-instructions: runs every instruction form on a GPU of compute capability 9.0 or
// later.

#include <fstream>
#include <iostream>

#include "grader/gpu/driver.hpp"
#include "tests/simulator/interpreter/differential/recording.hpp"

namespace grade::simulator::differential {

namespace {

constexpr const char* k_usage =
    R"(usage: grade-record-instructions OUT               record all results on the GPU
       grade-record-instructions --condense IN OUT keep only digests of the exact results
       grade-record-instructions --ptx OUT         write the module that is run
)";

struct Allocator {
  SharedLibrary library{"libcuda.so.1"};
  GRADE_IMPORT(cuMemAlloc);

  // It lasts as long as the program.
  [[nodiscard]] CUdeviceptr allocate(std::size_t bytes) const {
    CUdeviceptr address = 0;
    require_success(cuMemAlloc(&address, bytes), "cuMemAlloc");
    return address;
  }
};

// Returns its name.
std::string open_device() {
  CUdevice device = 0;
  CUcontext context = nullptr;
  std::array<char, 256> name{};
  GRADE_CUDA(cuInit, 0);
  GRADE_CUDA(cuDeviceGet, &device, 0);
  GRADE_CUDA(cuDeviceGetName, name.data(), name.size(), device);
  GRADE_CUDA(cuDevicePrimaryCtxRetain, &context, device);
  GRADE_CUDA(cuCtxSetCurrent, context);
  return name.data();
}

// Stops at a form that fails, since the context is then lost, but keeps what came before.
bool record_forms(Recording& recording) {
  const Forms& forms = all_forms();
  CUmodule module = nullptr;
  GRADE_CUDA(cuModuleLoadData, &module, module_for(forms).c_str());
  const Allocator allocator;
  constexpr std::size_t k_operand_bytes = k_case_count * sizeof(Operands);
  constexpr std::size_t k_result_bytes = k_case_count * sizeof(std::uint64_t);
  CUdeviceptr operands = allocator.allocate(k_operand_bytes);
  CUdeviceptr outputs = allocator.allocate(k_result_bytes);
  CUdeviceptr scratch = allocator.allocate(k_scratch_bytes);
  std::array<void*, 3> arguments{&operands, &outputs, &scratch};
  for (std::size_t index = 0; index < forms.size(); ++index) {
    try {
      Results results(k_case_count);
      CUfunction kernel = nullptr;
      GRADE_CUDA(cuModuleGetFunction, &kernel, module, kernel_name(index).c_str());
      GRADE_CUDA(cuMemcpyHtoD, operands, cases_for(forms[index]).data(), k_operand_bytes);
      GRADE_CUDA(cuMemcpyHtoD, outputs, results.data(), k_result_bytes);
      GRADE_CUDA(cuLaunchKernel, kernel, k_blocks, 1, 1, k_threads_in_block, 1, 1, 0, nullptr,
                 arguments.data(), nullptr);
      GRADE_CUDA(cuMemcpyDtoH, results.data(), outputs, k_result_bytes);
      recording.records[forms[index].text] = {results};
    } catch (const std::exception& error) {
      std::cerr << forms[index].text << ": " << error.what() << '\n';
      return false;
    }
  }
  return true;
}

int run(const std::vector<std::string>& arguments) {
  if (arguments.size() == 1 && !arguments[0].starts_with('-')) {
    Recording recording{open_device()};
    const bool is_complete = record_forms(recording);
    write_recording(recording, arguments[0]);
    std::cout << recording.records.size() << " forms recorded on " << recording.device << '\n';
    return is_complete ? 0 : 1;
  }
  if (arguments.size() == 3 && arguments[0] == "--condense") {
    write_recording(condensed(read_recording(arguments[1])), arguments[2]);
    return 0;
  }
  if (arguments.size() == 2 && arguments[0] == "--ptx") {
    return (std::ofstream(arguments[1]) << module_for(all_forms())).good() ? 0 : 1;
  }
  std::cerr << k_usage;
  return 2;
}

}  // namespace

}  // namespace grade::simulator::differential

int main(int count, char** arguments) {
  try {
    return grade::simulator::differential::run({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
