#include "grader/simulator/interpreter/decode/linker.hpp"

#include "grader/simulator/interpreter/code/bits.hpp"
#include "grader/simulator/interpreter/decode/function_decoder.hpp"
#include "grader/simulator/ptx/names.hpp"

namespace grade::simulator {

namespace {

// Twice what a card takes.
constexpr std::uint64_t k_most_parameter_bytes = 64 << 10;
constexpr std::uint64_t k_reserved_shared_bytes = 1024;

}  // namespace

void Linker::link(std::uint32_t kernel) {
  const ptx::Function& source = module.outline().functions[kernel];
  program.name = ptx::source_name(source.name);
  program.info.most_threads = source.most_threads;
  lay_out_parameters(source);
  need_function(kernel);
  decode_pending();
  program.kernel = &program.functions.at(function_address(kernel));
  program.info.local_bytes = program.kernel->locals.bytes();
  // What only a pointer might call does not count against the launch.
  program.info.static_shared_bytes =
      program.shared.bytes() - (program.reserved_shared ? k_reserved_shared_bytes : 0);
  for (std::uint32_t number = 0;
       m_needs_all_functions && number < module.outline().functions.size(); ++number) {
    if (!module.outline().functions[number].is_kernel) {
      need_function(number);
    }
  }
  decode_pending();
}

void Linker::need_function(std::uint32_t number) {
  if (program.functions.try_emplace(function_address(number)).second) {
    m_pending.push_back(number);
  }
}

void Linker::need_all_functions() {
  m_needs_all_functions = true;
}

std::uint64_t Linker::shared_address(const ptx::Variable& variable) {
  const auto [entry, is_new] = m_shared_addresses.try_emplace(variable.name.data());
  if (is_new) {
    entry->second =
        program.shared.add(region_for(variable, Space::shared), variable.alignment).region.address;
  }
  return entry->second;
}

void Linker::need_dynamic_shared(const ptx::Variable& variable) {
  if (program.dynamic_shared.name.empty()) {
    program.dynamic_shared.name = ptx::source_name(variable.name);
  }
}

std::uint64_t Linker::reserved_shared_address() {
  if (!program.reserved_shared) {
    program.reserved_shared = program.shared.add({.space = Space::shared,
                                                  .origin = Origin::variable,
                                                  .bytes = k_reserved_shared_bytes,
                                                  .name = "cooperative_groups",
                                                  .is_initialised = true},
                                                 alignof(std::max_align_t));
  }
  return program.reserved_shared->region.address;
}

void Linker::lay_out_parameters(const ptx::Function& kernel) {
  std::uint64_t end = 0;
  for (const ptx::Variable& parameter : kernel.parameters) {
    // A kernel beyond the limit keeps its first bytes, and reading the others is a stray access.
    const std::uint64_t offset =
        std::min(round_up(end, parameter.alignment), k_most_parameter_bytes);
    end = std::min(offset + parameter.bytes, k_most_parameter_bytes);
    program.info.parameters.push_back(
        {static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(end - offset)});
  }
  program.info.parameter_bytes = end;
}

void Linker::decode_pending() {
  while (!m_pending.empty()) {
    const std::uint32_t number = m_pending.back();
    m_pending.pop_back();
    decode_function(*this, module.outline().functions[number],
                    program.functions.at(function_address(number)));
  }
}

}  // namespace grade::simulator
