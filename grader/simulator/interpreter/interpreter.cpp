#include "grader/simulator/interpreter/interpreter.hpp"

#include "grader/simulator/interpreter/decode/linker.hpp"
#include "grader/simulator/interpreter/machine/grid_runner.hpp"

namespace grade::simulator {

struct Interpreter::State {
  State(std::string ptx, GlobalMemory& memory, const InterpreterSetup& setup)
      : module(std::move(ptx), memory, setup.source_file), device{memory, setup} {}

  const Program* find_program(const std::string& name) {
    const auto number = module.find_function(name);
    if (!number || !module.outline().functions[*number].is_kernel) {
      return nullptr;
    }
    const auto [entry, is_new] = programs.try_emplace(*number);
    if (is_new) {
      Linker(module, entry->second).link(*number);
    }
    return &entry->second;
  }

  LoadedModule module;
  DeviceState device;
  std::map<std::uint32_t, Program> programs;
};

Interpreter::Interpreter(std::string ptx, GlobalMemory& memory, const InterpreterSetup& setup)
    : m_state(std::make_unique<State>(std::move(ptx), memory, setup)) {}

Interpreter::~Interpreter() = default;

const KernelInfo* Interpreter::find_kernel(const std::string& name) {
  const Program* program = m_state->find_program(name);
  return program == nullptr ? nullptr : &program->info;
}

const Region* Interpreter::find_variable(const std::string& name) const {
  return m_state->module.find_variable(name);
}

LaunchResult Interpreter::run(const LaunchRequest& request, std::span<Observer* const> observers,
                              std::uint64_t& budget) {
  const Program* program = m_state->find_program(request.kernel);
  if (program == nullptr) {
    throw std::invalid_argument("the module has no such kernel");
  }
  return run_grid(m_state->device, *program, request, observers, budget);
}

}  // namespace grade::simulator
