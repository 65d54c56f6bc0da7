#include "grader/simulator/interpreter/decode/loaded_module.hpp"

#include <bit>
#include <cstring>

#include "grader/simulator/ptx/names.hpp"

namespace grade::simulator {

namespace {

std::uint32_t element_bytes_of(const ptx::Variable& variable) {
  if (variable.type != ptx::Type{ptx::Kind::untyped, 8}) {
    return variable.type.bytes() * variable.vector_length;
  }
  // nvcc declares every array as bytes. A scalar's alignment is its size, but a wider one may have
  // been asked for, as it always is for dynamic shared memory.
  return variable.alignment <= sizeof(double) && !variable.is_external ? variable.alignment : 0;
}

template <class Key, class Pointer>
Pointer find_or_null(const std::map<Key, Pointer>& table, Key key) {
  const auto found = table.find(key);
  return found == table.end() ? nullptr : found->second;
}

}  // namespace

Region region_for(const ptx::Variable& variable, Space space) {
  return {.space = space,
          .origin = Origin::variable,
          .bytes = variable.bytes,
          .name = variable.name.starts_with("__local_depot") ? "" : ptx::source_name(variable.name),
          .element_bytes = element_bytes_of(variable)};
}

LoadedModule::LoadedModule(std::string text, GlobalMemory& memory, const std::string& source_file)
    : m_text(std::move(text)), m_outline(ptx::read_module(m_text)) {
  for (const auto& [number, path] : m_outline.files) {
    if (path == source_file || path.ends_with("/" + source_file)) {
      m_own_files.insert(number);
    }
  }
  for (const ptx::Variable& variable : m_outline.variables) {
    if (variable.storage == ptx::Storage::shared) {
      m_shared_variables[variable.name] = &variable;
    } else if (variable.storage >= ptx::Storage::global && !variable.is_external) {
      allocate(variable, memory);
    }
  }
  for (const ptx::Variable& variable : m_outline.variables) {
    if (const Region* region = find_variable(variable.name)) {
      initialise(variable, *region);
    }
  }
}

const Region* LoadedModule::find_variable(std::string_view name) const {
  return find_or_null(m_variables, name);
}

const ptx::Variable* LoadedModule::find_shared_variable(std::string_view name) const {
  return find_or_null(m_shared_variables, name);
}

std::optional<std::uint32_t> LoadedModule::find_function(std::string_view name) const {
  const auto found = m_outline.function_numbers.find(name);
  return found == m_outline.function_numbers.end() ? std::nullopt : std::optional(found->second);
}

const Site& LoadedModule::add_site(std::uint32_t line, bool is_in_header) {
  return m_sites.emplace_back(Site{static_cast<std::uint32_t>(m_sites.size()), line, is_in_header});
}

void LoadedModule::allocate(const ptx::Variable& variable, GlobalMemory& memory) {
  Region region = region_for(
      variable, variable.storage == ptx::Storage::constant ? Space::constant : Space::global);
  region.origin = variable.is_managed ? Origin::managed : Origin::variable;
  region.is_initialised = true;
  const Region* allocated = memory.allocate(std::move(region));
  if (allocated == nullptr) {
    throw PtxError("the device has no room for the variable " + ptx::source_name(variable.name));
  }
  m_variables[variable.name] = allocated;
}

void LoadedModule::initialise(const ptx::Variable& variable, const Region& region) const {
  const std::size_t bytes = variable.type.bytes();
  std::uint64_t offset = 0;
  ptx::for_each_initial_value(variable, [&](const ptx::InitialValue& value) {
    if (offset + bytes > region.bytes) {
      throw PtxError("too many values for the variable " + region.name);
    }
    std::uint64_t bits = value.literal.as(variable.type) + address_of(value.symbol);
    if (value.mask != 0) {
      bits = (bits & value.mask) >> std::countr_zero(value.mask);
    }
    std::memcpy(region.data + offset, &bits, std::min(bytes, sizeof(bits)));
    offset += bytes;
  });
}

// 0 for what lies in another module.
std::uint64_t LoadedModule::address_of(std::string_view symbol) const {
  if (const Region* region = find_variable(symbol)) {
    return region->address;
  }
  const auto function = find_function(symbol);
  return function ? function_address(*function) : 0;
}

}  // namespace grade::simulator
