#pragma once

#include "grader/simulator/interpreter/machine/state.hpp"

// The only way from a kernel's addresses to the host's.

namespace grade::simulator {

// The most that a lane moves at once.
constexpr std::size_t k_widest_access = 32;

// A region, as one warp sees it.
struct Target {
  // Null if the address is near nothing.
  const Region* region = nullptr;
  // Its generic address.
  std::uint64_t start = 0;
  std::byte* data = nullptr;
  // Each lane has its own local memory.
  std::uint64_t lane_spacing = 0;

  // How many offsets an access of that size can start at.
  [[nodiscard]] std::uint64_t room_for(std::uint64_t bytes) const {
    return region == nullptr || region->bytes < bytes ? 0 : region->bytes - bytes + 1;
  }
};

// The region that a generic address lies in or narrowly misses.
Target find_target(WarpState& warp, const Site& site, std::uint64_t address);

// One access by a warp's active lanes.
struct Reach {
  // Generic.
  PerLane<std::uint64_t> addresses;
  // Where each lane's bytes are. A lane that strays gets `scratch`, which then holds garbage.
  PerLane<std::byte*> places;
  std::array<std::byte, k_widest_access> scratch;
};

// Fills in the places of any addresses, tells the observers, and stops the kernel where a card
// would. `values` are those of a store.
void resolve_each(const Site& site, const MemoryForm& form, WarpState& warp,
                  const std::byte* values, Reach& reach);

// Tells the observers of an access that is in bounds and aligned.
void announce_access(const Site& site, const MemoryForm& form, const WarpState& warp, Lanes lanes,
                     const Target& target, const PerLane<std::int64_t>& offsets,
                     const std::byte* values);

// For the arguments of printf and assert, which observers do not see. Null if out of bounds.
const std::byte* peek(WarpState& warp, const Site& site, unsigned lane, std::uint64_t address,
                      std::uint64_t bytes);

// Makes an address generic. Those of the small spaces have 32 bits, whatever register holds them.
class AddressMap {
 public:
  explicit AddressMap(const MemoryForm& form)
      : m_window(window_of(form.space.value_or(Space::global))),
        m_mask(low_bits(m_window == 0 ? 64 : 32)) {}

  [[nodiscard]] std::uint64_t operator()(std::uint64_t address) const {
    return m_window + (address & m_mask);
  }

 private:
  std::uint64_t m_window;
  std::uint64_t m_mask;
};

}  // namespace grade::simulator
