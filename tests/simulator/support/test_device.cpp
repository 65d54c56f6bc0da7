#include "tests/simulator/support/test_device.hpp"

#include <fstream>
#include <sstream>

#include "grader/base/installation.hpp"

namespace grade::simulator {

std::string test_ptx(const std::string& stem) {
  const auto share = installation::exercises_folder().parent_path();
  const std::ifstream file(share / "test-kernels" / (stem + ".ptx"));
  if (!file) {
    throw std::runtime_error("no PTX was built for " + stem);
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

TestDevice::TestDevice(std::string ptx, const InterpreterSetup& setup,
                       std::span<Observer* const> observers)
    : interpreter(std::move(ptx), memory, setup), m_observers(observers.begin(), observers.end()) {
  for (const Region* variable : memory.regions()) {
    announce(*variable);
  }
}

LaunchResult TestDevice::run(const std::string& kernel, const Shape& shape,
                             const std::vector<std::span<const std::byte>>& arguments) {
  const KernelInfo* info = interpreter.find_kernel(kernel);
  if (info == nullptr || info->parameters.size() != arguments.size()) {
    throw std::invalid_argument("no kernel " + kernel + " takes that many arguments");
  }
  LaunchRequest request{kernel, shape.grid, shape.block, shape.dynamic_shared_bytes};
  request.is_cooperative = shape.is_cooperative;
  request.parameters.resize(info->parameter_bytes);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (arguments[index].size() != info->parameters[index].bytes) {
      throw std::invalid_argument("an argument of " + kernel + " has the wrong size");
    }
    std::ranges::copy(arguments[index], &request.parameters[info->parameters[index].offset]);
  }
  const Operation operation{Operation::Kind::kernel, kernel, 0, {m_launches++}};
  for (Observer* observer : m_observers) {
    observer->on_operation(operation);
  }
  return interpreter.run(request, m_observers, budget);
}

const Region* TestDevice::allocate_region(const std::string& name, std::size_t count,
                                          std::uint32_t element_bytes, bool is_initialised) {
  const Region* region = memory.allocate({.origin = Origin::argument,
                                          .bytes = count * element_bytes,
                                          .name = name,
                                          .element_bytes = element_bytes,
                                          .is_initialised = is_initialised});
  if (region == nullptr) {
    throw std::bad_alloc();
  }
  announce(*region);
  return region;
}

void TestDevice::announce(const Region& region) {
  for (Observer* observer : m_observers) {
    observer->on_allocate(region);
  }
}

}  // namespace grade::simulator
