#include "grader/simulator/interpreter/machine/wide_vectors.hpp"

namespace grade::simulator {

bool& uses_wide_vectors() {
#ifdef __x86_64__
  static bool is_used = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("popcnt");
#else
  static bool is_used = false;
#endif
  return is_used;
}

}  // namespace grade::simulator
