#pragma once

#include <vector>

#include "grader/simulator/model/region.hpp"

namespace grade::simulator {

// The variables of a block's shared memory, or of one call's local memory. Their bytes lie packed,
// but their addresses have gaps between them, so that an overrun hits no neighbour.
class VariableLayout {
 public:
  struct Entry {
    Region region;
    // Of its bytes.
    std::uint64_t offset = 0;
  };

  // Fills in the address.
  const Entry& add(Region region, std::uint32_t alignment);
  // The variable that holds the address or that it narrowly misses, if any.
  [[nodiscard]] const Entry* find(std::int64_t address) const;

  [[nodiscard]] std::uint64_t bytes() const {
    return m_bytes;
  }

  // Beyond the last gap.
  [[nodiscard]] std::uint64_t end_address() const {
    return m_end_address;
  }

 private:
  // So much of a gap counts as lying before the next variable, not after the last.
  static constexpr std::int64_t k_lead = 1024;

  std::vector<Entry> m_entries;
  std::uint64_t m_bytes = 0;
  std::uint64_t m_end_address = 0;
};

}  // namespace grade::simulator
