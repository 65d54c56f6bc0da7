#pragma once

// A test program is a set of scenarios, of which its first argument names one.

#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#define EXPECT(condition) \
  ((condition) ? void() : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))
#define OK(call) EXPECT((call) == 0)
#define SCENARIO(name)                                             \
  void name();                                                     \
  const bool has_##name = scenarios().emplace(#name, name).second; \
  void name()

constexpr auto k_in = cudaMemcpyHostToDevice;
constexpr auto k_out = cudaMemcpyDeviceToHost;

inline std::map<std::string, void (*)()>& scenarios() {
  static std::map<std::string, void (*)()> all;
  return all;
}

// The second argument, if there is one.
inline unsigned long long g_number = 0;

// Device memory for a scope.
template <class Element>
struct OnDevice {
  explicit OnDevice(const std::vector<Element>& values) : count(values.size()) {
    OK(cudaMalloc(&data, count * sizeof(Element)));
    OK(cudaMemcpy(data, values.data(), count * sizeof(Element), k_in));
  }
  OnDevice(const OnDevice&) = delete;
  ~OnDevice() {
    cudaFree(data);
  }
  operator Element*() const {
    return data;
  }
  std::vector<Element> values() const {
    std::vector<Element> copy(count);
    OK(cudaMemcpy(copy.data(), data, count * sizeof(Element), k_out));
    return copy;
  }

  Element* data = nullptr;
  size_t count;
};

int main(int count, char** arguments) {
  g_number = count > 2 ? strtoull(arguments[2], nullptr, 10) : 0;
  scenarios().at(arguments[1])();
}
