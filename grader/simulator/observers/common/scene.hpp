#pragma once

#include "grader/simulator/model/observer.hpp"
#include "grader/simulator/observers/common/finding_log.hpp"
#include "grader/simulator/observers/common/shadow.hpp"

namespace grade::simulator {

// What the observers of one panel have in common. It listens before any of them.
struct Scene final : Observer {
  explicit Scene(std::uint64_t shadow_bytes) : pool(shadow_bytes) {}

  void on_launch(const Launch& next) override {
    launch = next;
  }

  Launch launch;
  ShadowPool pool;
  FindingLog log;
};

}  // namespace grade::simulator
