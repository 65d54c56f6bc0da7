#pragma once

#include "grader/base/settings.hpp"
#include "grader/toolchain/compiler.hpp"

namespace grade {

// The mechanism that the settings name, or else the first that works. Throws MachineError.
sandbox::Sandbox choose_sandbox(const Settings& settings);

// The toolkit, the sandbox and the cache of this machine. Safe to use from several threads.
struct Workshop {
  // Throws MachineError.
  explicit Workshop(const Settings& settings);
  Workshop(const Workshop&) = delete;

  // Throws MachineError if a submission could read the exercise's references or the cache, or if
  // the toolkit lacks a library that the exercise needs.
  void expect_fit_for(const Exercise& exercise) const;

  Toolkit toolkit;
  sandbox::Sandbox sandbox;
  Cache cache;
  Compiler compiler;
};

}  // namespace grade
