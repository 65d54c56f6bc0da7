#pragma once

#include "grader/simulator/interpreter/decode/loaded_module.hpp"

namespace grade::simulator {

// Decodes a kernel, and gathers the functions and shared variables that it turns out to use.
class Linker {
 public:
  Linker(LoadedModule& loaded, Program& target) : module(loaded), program(target) {}

  // What cannot be decoded stops the kernel when it is reached.
  void link(std::uint32_t kernel);

  void need_function(std::uint32_t number);
  // For a call through a pointer.
  void need_all_functions();
  std::uint64_t shared_address(const ptx::Variable& variable);
  void need_dynamic_shared(const ptx::Variable& variable);
  std::uint64_t reserved_shared_address();

  LoadedModule& module;
  Program& program;

 private:
  void lay_out_parameters(const ptx::Function& kernel);
  void decode_pending();

  std::vector<std::uint32_t> m_pending;
  bool m_needs_all_functions = false;
  // By where in the text each is declared.
  std::map<const char*, std::uint64_t> m_shared_addresses;
};

}  // namespace grade::simulator
