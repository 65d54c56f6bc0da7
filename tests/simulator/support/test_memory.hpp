#pragma once

#include <map>
#include <vector>

#include "grader/simulator/model/global_memory.hpp"

namespace grade::simulator {

// A device's memory for tests. Regions lie far apart, and a miss by up to 64 KiB is narrow.
class TestMemory : public GlobalMemory {
 public:
  [[nodiscard]] const Region* find(std::uint64_t address) const override;
  const Region* allocate(Region region) override;
  bool release(std::uint64_t address) override;

  // In the order of their allocation.
  [[nodiscard]] std::vector<const Region*> regions() const;

 private:
  struct Allocation {
    Region region;
    std::vector<std::byte> bytes;
  };

  std::map<std::uint64_t, Allocation> m_allocations;
  std::uint64_t m_next_address = k_device_range;
  std::uint32_t m_next_id = 0;
};

}  // namespace grade::simulator
