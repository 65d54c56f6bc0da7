#pragma once

#include "sandbox/descriptor.hpp"

namespace grade {

// CUDA takes a quarter of a verdict's time to tear down, and a process has not ended until it has.
// So the work is done in a child, and the process that the user waits for ends when it is told to.
class EarlyExit {
 public:
  // Only the child returns. It dies with its parent. There must be no other threads yet.
  EarlyExit();

  // Lets go of the standard streams, and ends the parent with this status.
  void release(int status);

 private:
  sandbox::Descriptor m_pipe;
};

}  // namespace grade
