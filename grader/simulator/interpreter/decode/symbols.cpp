#include "grader/simulator/interpreter/decode/symbols.hpp"

#include "grader/simulator/interpreter/instructions/special_registers.hpp"

namespace grade::simulator {

namespace {

std::uint32_t frame_start(const WarpState& warp) {
  return warp.frame->local_address;
}

std::uint32_t dynamic_shared_start(const WarpState& warp) {
  return warp.launch.dynamic_shared_address;
}

}  // namespace

Symbols::Symbols(Linker& linker, const ptx::Function& source, const ptx::Body& body,
                 Function& function, Emitter& code)
    : m_linker(linker),
      m_source(source),
      m_body(body),
      m_function(function),
      m_code(code),
      m_carry(code.new_register(Bank::registers)) {
  while (m_label_blocks.size() < body.label_count) {
    m_label_blocks.push_back(code.new_block());
  }
}

std::vector<Value> Symbols::find_registers(const ptx::Term& term) {
  const ptx::Variable* variable = find_variable(term.name);
  if (variable == nullptr || variable->storage != ptx::Storage::registers) {
    return {};
  }
  const ptx::Symbol symbol = m_body.find(term.name, m_scope).value();
  std::vector<Value> elements;
  for (std::uint32_t element = 0; element < variable->vector_length; ++element) {
    Value& value = m_registers[{symbol.index, symbol.member, element}];
    while (value.count < variable->type.words()) {
      value.append(m_code.new_register(variable->type == ptx::k_predicate ? Bank::predicates
                                                                          : Bank::registers));
    }
    elements.push_back(value);
  }
  if (term.component.empty()) {
    return elements;
  }
  const std::size_t letter = std::string_view("xyzwrgba").find(term.component);
  require(letter != std::string_view::npos && letter % 4 < elements.size());
  return {elements[letter % 4]};
}

std::optional<Symbols::Address> Symbols::find_address(std::string_view name) {
  if (const ptx::Variable* variable = find_variable(name)) {
    require(variable->storage != ptx::Storage::registers &&
            variable->storage < ptx::Storage::global);
    if (variable->storage == ptx::Storage::shared) {
      return shared_address(*variable);
    }
    const std::size_t index = variable - m_body.variables.data() - m_source.results.size();
    if (m_source.is_kernel && index < m_linker.program.info.parameters.size()) {
      return Address{Space::parameter, m_linker.program.info.parameters[index].offset};
    }
    return Address{Space::local, local_storage(*variable).region.address, frame_address()};
  }
  if (const Region* region = m_linker.module.find_variable(name)) {
    return Address{region->space, region->address};
  }
  if (const ptx::Variable* variable = m_linker.module.find_shared_variable(name)) {
    return shared_address(*variable);
  }
  if (const auto function = find_function(name)) {
    return Address{Space::global, function_address(*function)};
  }
  return std::nullopt;
}

std::optional<std::uint32_t> Symbols::find_function(std::string_view name) const {
  return find_variable(name) == nullptr ? m_linker.module.find_function(name) : std::nullopt;
}

const ptx::Variable* Symbols::find_variable(std::string_view name) const {
  const auto symbol = m_body.find(name, m_scope);
  return symbol && symbol->role == ptx::Symbol::Role::variable ? &m_body.variables[symbol->index]
                                                               : nullptr;
}

VariableLayout::Entry Symbols::local_storage(const ptx::Variable& variable) {
  const auto [entry, is_new] = m_locals.try_emplace(&variable);
  if (is_new) {
    Region region = region_for(variable, Space::local);
    // Whole words, since a narrow argument may be passed as one.
    region.bytes = variable.storage == ptx::Storage::local
                       ? region.bytes
                       : round_up(region.bytes, sizeof(std::uint32_t));
    entry->second = m_function.locals.add(std::move(region), variable.alignment);
  }
  return entry->second;
}

Value Symbols::frame_address() {
  return m_code.compute(uniform<frame_start>(), {});
}

Operand Symbols::carry() {
  return m_carry;
}

std::uint32_t Symbols::block_named(std::string_view label) const {
  return block_of_label(index_of(label, ptx::Symbol::Role::label));
}

const std::vector<std::string_view>& Symbols::branch_table(std::string_view name) const {
  return m_body.branch_tables[index_of(name, ptx::Symbol::Role::branch_table)];
}

std::uint32_t Symbols::index_of(std::string_view name, ptx::Symbol::Role role) const {
  const auto symbol = m_body.find(name, m_scope);
  require(symbol && symbol->role == role);
  return symbol->index;
}

Symbols::Address Symbols::shared_address(const ptx::Variable& variable) {
  if (variable.bytes != 0) {
    return {Space::shared, m_linker.shared_address(variable)};
  }
  m_linker.need_dynamic_shared(variable);
  return {Space::shared, 0, m_code.compute(uniform<dynamic_shared_start>(), {})};
}

}  // namespace grade::simulator
