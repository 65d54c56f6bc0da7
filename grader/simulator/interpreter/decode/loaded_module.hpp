#pragma once

#include <set>

#include "grader/simulator/interpreter/code/program.hpp"
#include "grader/simulator/ptx/module.hpp"

namespace grade::simulator {

// A module whose variables are in the device's memory.
class LoadedModule {
 public:
  // Throws PtxError.
  LoadedModule(std::string text, GlobalMemory& memory, const std::string& source_file);
  LoadedModule(const LoadedModule&) = delete;
  LoadedModule& operator=(const LoadedModule&) = delete;

  [[nodiscard]] const ptx::Module& outline() const {
    return m_outline;
  }

  // The numbers of the learner's file.
  [[nodiscard]] const std::set<std::uint32_t>& own_files() const {
    return m_own_files;
  }

  // In global or constant memory.
  [[nodiscard]] const Region* find_variable(std::string_view name) const;
  [[nodiscard]] const ptx::Variable* find_shared_variable(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint32_t> find_function(std::string_view name) const;

  const Site& add_site(std::uint32_t line, bool is_in_header);

  // How many more instructions may be decoded. It bounds the memory that they take.
  std::uint64_t allowance = std::uint64_t{2} << 20;

 private:
  void allocate(const ptx::Variable& variable, GlobalMemory& memory);
  void initialise(const ptx::Variable& variable, const Region& region) const;
  [[nodiscard]] std::uint64_t address_of(std::string_view symbol) const;

  std::string m_text;
  ptx::Module m_outline;
  std::set<std::uint32_t> m_own_files;
  std::map<std::string_view, const Region*> m_variables;
  std::map<std::string_view, const ptx::Variable*> m_shared_variables;
  std::deque<Site> m_sites;
};

// Without an id, an address or data.
Region region_for(const ptx::Variable& variable, Space space);

}  // namespace grade::simulator
