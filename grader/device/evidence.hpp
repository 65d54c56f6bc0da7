#pragma once

#include "grader/base/finding.hpp"
#include "grader/device/trace.hpp"

namespace grade {

// What kernels asked of memory. It is counted, never timed.
struct MemoryTraffic {
  // A request is one warp's access, and a transaction one 32-byte sector.
  std::uint64_t global_requests = 0;
  std::uint64_t global_transactions = 0;
  std::uint64_t shared_requests = 0;
  // Passes over the banks beyond those that the requests' sizes need.
  std::uint64_t bank_conflicts = 0;
};

// What the simulator saw of one call, from outside the submission's process.
struct Evidence {
  std::vector<Finding> findings;
  // Its times only give the order.
  Trace trace;
  MemoryTraffic traffic;
};

}  // namespace grade
