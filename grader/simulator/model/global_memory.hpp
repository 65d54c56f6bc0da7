#pragma once

#include <optional>

#include "grader/simulator/model/region.hpp"

namespace grade::simulator {

// Where the simulated device's addresses lie. They are the same in every run. A program maps or
// reserves these ranges too, so that no pointer of its own falls in them.
constexpr std::uint64_t k_range_bytes = std::uint64_t{1} << 36;
// The host cannot touch this range.
constexpr std::uint64_t k_device_range = 0x2000'0000'0000;
// Pinned and managed memory.
constexpr std::uint64_t k_host_range = k_device_range + k_range_bytes;
// The windows of generic addresses onto the other spaces.
constexpr std::uint64_t k_window_range = k_host_range + k_range_bytes;

// All that kernels can reach by a global address. A module's variables live here, constant ones
// too.
class GlobalMemory {
 public:
  virtual ~GlobalMemory() = default;

  // The region that holds the address, or else the one that it narrowly misses, where a card would
  // not fault. Null where a card would. A region stays in place until it is released.
  [[nodiscard]] virtual const Region* find(std::uint64_t address) const = 0;
  // Fills in `id`, `address` and `data`. The memory holds zeros if the region is initialised, and
  // else fixed garbage. Null if memory has run out.
  virtual const Region* allocate(Region region) = 0;
  // False if no allocation starts there.
  virtual bool release(std::uint64_t address) = 0;
};

}  // namespace grade::simulator
