#include "grader/gpu/kernels.hpp"

#include <algorithm>

extern "C" const char grade_kernels_fatbin;
asm(".pushsection .rodata\n"
    ".balign 16\n"
    "grade_kernels_fatbin: .incbin \"kernels.fatbin\"\n"
    ".popsection");

namespace grade {

Kernels::Kernels(CUdevice device, std::uint64_t cache_bytes)
    : m_scratch(DeviceMemory::create(device, 2 * cache_bytes)) {
  GRADE_CUDA(cuModuleLoadData, &m_module, &grade_kernels_fatbin);
}

Kernels::~Kernels() {
  driver().cuModuleUnload(m_module);
}

void Kernels::launch_with(const char* name, std::uint64_t items, void** arguments) const {
  constexpr std::uint64_t k_items_per_block = std::uint64_t{4} * k_judge_block;
  constexpr std::uint64_t k_most_blocks = 1 << 16;
  const auto blocks = static_cast<unsigned>(std::min(items / k_items_per_block + 1, k_most_blocks));
  CUfunction function = nullptr;
  GRADE_CUDA(cuModuleGetFunction, &function, m_module, name);
  GRADE_CUDA(cuLaunchKernel, function, blocks, 1, 1, k_judge_block, 1, 1, 0, nullptr, arguments,
             nullptr);
}

void Kernels::flush_cache() const {
  const std::uint64_t blocks = m_scratch.bytes() / 16;
  launch("read_blocks", blocks, m_scratch.address(), blocks);
}

void Kernels::wait() {
  GRADE_CUDA(cuStreamSynchronize, nullptr);
}

}  // namespace grade
