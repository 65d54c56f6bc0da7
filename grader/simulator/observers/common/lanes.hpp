#pragma once

// Ways to walk over the lanes and the bytes of an access.

#include <algorithm>
#include <bit>

#include "grader/simulator/model/events.hpp"

namespace grade::simulator {

constexpr Lanes k_all_lanes = ~Lanes{0};
constexpr std::uint32_t k_word_bytes = 4;
// A stretch is as many bytes as a mask has bits.
constexpr std::uint64_t k_stretch_bytes = 64;

inline unsigned first_lane(Lanes lanes) {
  return std::countr_zero(lanes);
}

inline bool has_lane(Lanes lanes, unsigned lane) {
  return ((lanes >> lane) & 1) != 0;
}

template <class Visit>
void for_each_lane(Lanes lanes, const Visit& visit) {
  for (; lanes != 0; lanes &= lanes - 1) {
    visit(first_lane(lanes));
  }
}

// Whether all 32 lanes take part, and each starts where the one before it ends.
inline bool is_contiguous(const Access& access) {
  if (access.lanes != k_all_lanes || access.offsets[1] - access.offsets[0] != access.bytes) {
    return false;
  }
  std::int64_t differences = 0;
  std::int64_t expected = access.offsets[0];
  for (unsigned lane = 0; lane < k_warp_size; ++lane) {
    differences |= access.offsets[lane] ^ expected;
    expected += access.bytes;
  }
  return differences == 0;
}

// Bytes of a region, without a gap.
struct Extent {
  std::uint64_t offset = 0;
  std::uint64_t bytes = 0;
};

// Covers the access's bytes, with one extent for successive lanes that touch or repeat each other.
template <class Visit>
void for_each_extent(const Access& access, const Visit& visit) {
  if (is_contiguous(access)) {
    visit(Extent{static_cast<std::uint64_t>(access.offsets[0]),
                 std::uint64_t{k_warp_size} * access.bytes});
    return;
  }
  Extent extent;
  for_each_lane(access.lanes, [&](unsigned lane) {
    const auto offset = static_cast<std::uint64_t>(access.offsets[lane]);
    const std::uint64_t distance = offset - extent.offset;
    if (distance == extent.bytes) {
      extent.bytes += access.bytes;
    } else if (distance > extent.bytes) {
      if (extent.bytes != 0) {
        visit(extent);
      }
      extent = {offset, access.bytes};
    }
  });
  if (extent.bytes != 0) {
    visit(extent);
  }
}

// The lowest `count` bits, for 1 to 64.
inline std::uint64_t low_bits(std::uint64_t count) {
  return ~std::uint64_t{0} >> (k_stretch_bytes - count);
}

// Visits the number of each stretch that the extent touches, with a bit for each byte touched.
template <class Visit>
void for_each_stretch(Extent extent, const Visit& visit) {
  while (extent.bytes != 0) {
    const std::uint64_t skipped = extent.offset % k_stretch_bytes;
    const std::uint64_t bytes = std::min(extent.bytes, k_stretch_bytes - skipped);
    visit(extent.offset / k_stretch_bytes, low_bits(bytes) << skipped);
    extent = {extent.offset + bytes, extent.bytes - bytes};
  }
}

// Whether the lane's store leaves these of its bytes as they are.
inline bool changes_nothing(const Access& access, unsigned lane, Extent part) {
  const std::byte* value = access.values + std::size_t{lane} * access.bytes + part.offset;
  return std::equal(value, value + part.bytes,
                    access.contents + access.offsets[lane] + part.offset);
}

}  // namespace grade::simulator
