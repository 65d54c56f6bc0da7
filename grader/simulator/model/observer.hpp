#pragma once

#include "grader/base/finding.hpp"
#include "grader/simulator/model/events.hpp"

namespace grade::simulator {

// Listens to a run, and judges one thing about it. It never changes what the run does.
class Observer {
 public:
  virtual ~Observer() = default;

  // From the runtime.
  virtual void on_allocate(const Region& /*region*/) {}
  virtual void on_release(const Region& /*region*/) {}
  virtual void on_operation(const Operation& /*operation*/) {}
  // Within the current operation. A copy between regions is a load, then a store of as many bytes.
  virtual void on_transfer(const Transfer& /*transfer*/) {}
  // The program or its teardown() has returned.
  virtual void on_finish() {}

  // From the interpreter, within a kernel's operation. Only shared, global and constant accesses
  // that are in bounds and aligned reach on_access.
  virtual void on_launch(const Launch& /*launch*/) {}
  virtual void on_launch_end() {}
  virtual void on_block(const Block& /*block*/) {}
  virtual void on_block_end(const Block& /*block*/) {}
  virtual void on_access(const Access& /*access*/) {}
  // These lanes missed the region, in any space. They read garbage and write nothing.
  virtual void on_stray_access(const Access& /*access*/) {}
  // The kernel ends with this.
  virtual void on_misaligned_access(const Access& /*access*/) {}
  virtual void on_barrier(const Barrier& /*barrier*/) {}
  // __syncwarp, a shuffle, a vote or the like has joined these lanes.
  virtual void on_warp_sync(const Site& /*site*/, const Warp& /*warp*/, Lanes /*lanes*/) {}
  virtual void on_fence(const Warp& /*warp*/, Lanes /*lanes*/, Scope /*scope*/) {}
  // For conditional branches only.
  virtual void on_branch(const Site& /*site*/, const Warp& /*warp*/, Lanes /*lanes*/,
                         Lanes /*taken*/) {}

  // Adds what it found since it was last asked.
  virtual void report(std::vector<Finding>& /*findings*/) {}
};

}  // namespace grade::simulator
