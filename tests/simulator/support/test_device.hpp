#pragma once

#include <algorithm>

#include "grader/simulator/interpreter/interpreter.hpp"
#include "tests/simulator/support/test_memory.hpp"

namespace grade::simulator {

// An array in a TestDevice's memory. As a kernel's argument it stands for its address.
template <class Element>
struct Buffer {
  const Region* region = nullptr;

  [[nodiscard]] std::span<Element> elements() const {
    return {reinterpret_cast<Element*>(region->data), region->bytes / sizeof(Element)};
  }

  [[nodiscard]] std::vector<Element> read() const {
    return {elements().begin(), elements().end()};
  }
};

struct Shape {
  Dimensions grid;
  Dimensions block;
  std::uint64_t dynamic_shared_bytes = 0;
  bool is_cooperative = false;
};

// The PTX of STEM.cu, which grade_test_kernels() compiled.
std::string test_ptx(const std::string& stem);

// Runs one module's kernels, and tells observers what the runtime would.
//
//   TestDevice device(test_ptx("sums"), {.source_file = "sums.cu"}, panel.observers(…));
//   const auto out = device.allocate<int>("out", 64);
//   device.launch("fill", {.grid = {2}, .block = {32}}, out, 7);
class TestDevice {
 public:
  explicit TestDevice(std::string ptx, const InterpreterSetup& setup = {},
                      std::span<Observer* const> observers = {});

  // It holds garbage.
  template <class Element>
  Buffer<Element> allocate(const std::string& name, std::size_t count) {
    return {allocate_region(name, count, sizeof(Element), false)};
  }

  template <class Element>
  Buffer<Element> upload(const std::string& name, const std::vector<Element>& values) {
    const Buffer<Element> buffer{allocate_region(name, values.size(), sizeof(Element), true)};
    std::copy(values.begin(), values.end(), buffer.elements().begin());
    return buffer;
  }

  // On the default stream. `kernel` is the name in the PTX, so declare it extern "C". Throws if
  // there is none, or if the arguments' sizes do not fit it.
  template <class... Arguments>
  LaunchResult launch(const std::string& kernel, const Shape& shape,
                      const Arguments&... arguments) {
    return run(kernel, shape, {bytes_of(arguments)...});
  }

  LaunchResult run(const std::string& kernel, const Shape& shape,
                   const std::vector<std::span<const std::byte>>& arguments);

  TestMemory memory;
  Interpreter interpreter;
  // What is left for further launches.
  std::uint64_t budget = 20'000'000'000;

 private:
  template <class Value>
  static std::span<const std::byte> bytes_of(const Value& value) {
    return std::as_bytes(std::span(&value, 1));
  }

  template <class Element>
  static std::span<const std::byte> bytes_of(const Buffer<Element>& buffer) {
    return bytes_of(buffer.region->address);
  }

  const Region* allocate_region(const std::string& name, std::size_t count,
                                std::uint32_t element_bytes, bool is_initialised);
  void announce(const Region& region);

  std::vector<Observer*> m_observers;
  std::uint64_t m_launches = 0;
};

}  // namespace grade::simulator
