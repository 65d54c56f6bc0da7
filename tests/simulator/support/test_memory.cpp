#include "tests/simulator/support/test_memory.hpp"

namespace grade::simulator {

namespace {

constexpr std::uint64_t k_margin = std::uint64_t{64} << 10;
constexpr std::uint64_t k_largest_allocation = std::uint64_t{1} << 30;
constexpr std::byte k_garbage{0xcd};

}  // namespace

const Region* TestMemory::find(std::uint64_t address) const {
  const auto next = m_allocations.upper_bound(address + k_margin);
  if (next == m_allocations.begin()) {
    return nullptr;
  }
  const Region& region = std::prev(next)->second.region;
  return address < region.address + region.bytes + k_margin ? &region : nullptr;
}

const Region* TestMemory::allocate(Region region) {
  if (region.bytes > k_largest_allocation) {
    return nullptr;
  }
  region.id = m_next_id++;
  region.address = m_next_address + k_margin;
  m_next_address += (region.bytes / k_margin + 4) * k_margin;
  Allocation& allocation = m_allocations[region.address];
  allocation.bytes.assign(region.bytes, region.is_initialised ? std::byte{0} : k_garbage);
  region.data = allocation.bytes.data();
  allocation.region = std::move(region);
  return &allocation.region;
}

bool TestMemory::release(std::uint64_t address) {
  return m_allocations.erase(address) != 0;
}

std::vector<const Region*> TestMemory::regions() const {
  std::vector<const Region*> regions;
  regions.reserve(m_allocations.size());
  for (const auto& [address, allocation] : m_allocations) {
    regions.push_back(&allocation.region);
  }
  return regions;
}

}  // namespace grade::simulator
