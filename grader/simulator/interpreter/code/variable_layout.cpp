#include "grader/simulator/interpreter/code/variable_layout.hpp"

#include <algorithm>

#include "grader/simulator/interpreter/code/bits.hpp"

namespace grade::simulator {

namespace {

constexpr std::uint64_t k_narrowest_gap = 3 << 10;
constexpr std::uint64_t k_widest_gap = 64 << 10;
constexpr std::int64_t k_narrow_miss = 256 << 10;

}  // namespace

const VariableLayout::Entry& VariableLayout::add(Region region, std::uint32_t alignment) {
  region.address = round_up(m_end_address + k_lead, alignment);
  const std::uint64_t gap = std::clamp(3 * region.bytes, k_narrowest_gap, k_widest_gap);
  m_end_address = round_up(region.address + region.bytes + gap, k_lead);
  const std::uint64_t offset = round_up(m_bytes, alignment);
  m_bytes = offset + region.bytes;
  return m_entries.emplace_back(Entry{std::move(region), offset});
}

const VariableLayout::Entry* VariableLayout::find(std::int64_t address) const {
  if (m_entries.empty() || address < -k_narrow_miss ||
      address > static_cast<std::int64_t>(m_end_address) + k_narrow_miss) {
    return nullptr;
  }
  const auto next =
      std::partition_point(m_entries.begin() + 1, m_entries.end(), [&](const Entry& entry) {
        return static_cast<std::int64_t>(entry.region.address) - k_lead <= address;
      });
  return &*std::prev(next);
}

}  // namespace grade::simulator
