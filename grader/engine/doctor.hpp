#pragma once

#include <vector>

#include "grader/base/settings.hpp"

namespace grade {

struct Checkup {
  enum class State { sound, limited, broken };

  // The key of its label.
  std::string part;
  State state = State::sound;
  // What was found, or what is wrong and its remedy.
  Message message;
};

// Tries each part that a verdict needs.
std::vector<Checkup> check_machine(const Settings& settings);

}  // namespace grade
