#include "tests/bench/verdicts/hand_loop.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "grader/base/files.hpp"

namespace grade::bench {

namespace {

constexpr const char* k_buffer = R"(
#include <cstdio>
#include <cstdlib>
#include <cstring>
template <class T> struct HandBuffer {
  size_t count;
  int memory;
  T *host, *passed;
  HandBuffer(size_t count, int memory, int modulus) : count(count), memory(memory) {
    passed = host = (T*)calloc(count, sizeof(T));
    for (size_t i = 0; modulus && i < count; ++i) host[i] = unsigned(i) % modulus;
    if (memory == 0) cudaMalloc(&passed, count * sizeof(T));
    if (memory == 2) cudaMallocHost(&passed, count * sizeof(T));
    if (memory != 1 && modulus) cudaMemcpy(passed, host, count * sizeof(T), cudaMemcpyDefault);
    if (memory == 1 && !modulus) passed = (T*)calloc(count, sizeof(T));
  }
  void check() const {
    T* actual = (T*)malloc(count * sizeof(T));
    if (cudaMemcpy(actual, passed, count * sizeof(T), cudaMemcpyDefault)) exit(1);
    for (size_t i = 0; i < count; ++i) {
      if (!(fabs(double(actual[i]) - host[i]) < 1e-3)) exit(1);
    }
  }
};
)";

std::string block_for(const Case& shapes, Memory memory, bool is_timed) {
  std::string buffers;
  std::string checks;
  std::vector<std::string> passed;
  std::vector<std::string> on_host;
  for (const Operand& operand : shapes.operands) {
    if (operand.role == Role::scalar) {
      passed.push_back(fmt::to_string(operand.value));
      on_host.push_back(passed.back());
      continue;
    }
    const int modulus = operand.type == Type::int32 ? static_cast<int>(operand.fill.high) + 1 : 3;
    buffers += fmt::format("HandBuffer<{}> {}({}, {}, {});\n", name_of(operand.type), operand.name,
                           operand.elements(), static_cast<int>(memory),
                           operand.role == Role::input ? modulus : 0);
    passed.push_back(operand.name + ".passed");
    on_host.push_back(operand.name + ".host");
    checks += operand.role == Role::output ? operand.name + ".check();\n" : "";
  }
  if (is_timed) {
    return fmt::format("{{ {} for (int i = 0; i < 21; ++i) solve({});\n}}\n", buffers,
                       fmt::join(passed, ", "));
  }
  return fmt::format("{{ {} solve({});\noracle({});\n{} }}\n", buffers, fmt::join(passed, ", "),
                     fmt::join(on_host, ", "), checks);
}

}  // namespace

std::string hand_loop(const Exercise& exercise, const std::string& solution) {
  std::string body = solution.find("void setup()") == std::string::npos ? "" : "setup();\n";
  const std::size_t count = exercise.cases.size();
  for (const std::size_t index : {std::size_t{0}, count / 4, count / 2, count * 3 / 4, count - 1}) {
    body += block_for(exercise.cases[index], exercise.memory, false);
  }
  if (exercise.speed) {
    body += block_for(exercise.speed->sizes.front(), exercise.memory, true);
  }
  return fmt::format("{}{}int main() {{\n{}return cudaDeviceSynchronize();\n}}\n",
                     read_text_file(exercise.folder / "oracle.cpp"), k_buffer, body);
}

}  // namespace grade::bench
