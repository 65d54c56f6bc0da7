#pragma once

#include <bit>

#include "grader/simulator/model/events.hpp"

namespace grade::simulator {

constexpr Lanes k_all_lanes = ~Lanes{0};

constexpr std::uint64_t round_up(std::uint64_t value, std::uint64_t multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

// For a count up to 64.
constexpr std::uint64_t low_bits(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

constexpr Lanes lane_bit(unsigned lane) {
  return Lanes{1} << lane;
}

constexpr bool has_lane(Lanes lanes, unsigned lane) {
  return ((lanes >> lane) & 1) != 0;
}

constexpr unsigned first_lane(Lanes lanes) {
  return std::countr_zero(lanes);
}

template <class Visit>
[[gnu::always_inline]] inline void for_each_lane(Lanes lanes, const Visit& visit) {
  for (; lanes != 0; lanes &= lanes - 1) {
    visit(first_lane(lanes));
  }
}

// The same, with a second loop for a whole warp, which the compiler can unroll or vectorise.
template <class Visit>
[[gnu::always_inline]] inline void for_all_of(Lanes lanes, const Visit& visit) {
  if (lanes != k_all_lanes) {
    for_each_lane(lanes, visit);
    return;
  }
#pragma GCC unroll 4
  for (unsigned lane = 0; lane < k_warp_size; ++lane) {
    visit(lane);
  }
}

// Those of `lanes` for which the test holds.
template <class Test>
Lanes lanes_where(Lanes lanes, const Test& test) {
  Lanes found = 0;
  for_each_lane(lanes, [&](unsigned lane) { found |= test(lane) ? lane_bit(lane) : 0; });
  return found;
}

// Folds a value into a hash.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  const std::uint64_t product = (hash + value + 1) * 0x9e37'79b9'7f4a'7c15;
  return product ^ (product >> 29);
}

}  // namespace grade::simulator
