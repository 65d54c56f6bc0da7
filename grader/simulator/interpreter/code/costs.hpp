#pragma once

#include "grader/simulator/interpreter/code/instruction.hpp"

// What work takes from the budget. The simulator's benchmark shows how close a unit is to a
// nanosecond.
namespace grade::simulator::costs {

constexpr Cost k_vectorised{5, 0};
constexpr Cost k_lanewise{4, 2};
constexpr Cost k_division{4, 3};
constexpr Cost k_slow_lanewise{10, 12};
constexpr Cost k_rounding_change{30, 0};
constexpr Cost k_branch{10, 0};
constexpr Cost k_access{90, 9};
constexpr Cost k_private_access{20, 1};
constexpr Cost k_atomic{120, 28};
constexpr Cost k_synchronisation{80, 2};
constexpr Cost k_collective{80, 4};
constexpr Cost k_match{80, 30};
constexpr Cost k_call{100, 4};
constexpr Cost k_system_call{100, 300};

constexpr std::uint64_t k_launch = 2000;
constexpr std::uint64_t k_block = 200;
constexpr std::uint64_t k_warp = 40;
// Each further region that one access touches.
constexpr std::uint64_t k_region = 100;
// Each other group of a diverged warp's lanes, whenever one is chosen to run.
constexpr std::uint64_t k_path = 4;
// A lane that goes far from its neighbour, in a region too large for a processor's caches.
constexpr std::uint64_t k_scattered_lane = 300;
constexpr std::uint64_t k_far_bytes = 256;
constexpr std::uint64_t k_cached_bytes = 1 << 20;
// With more blocks than this under way, each comes back to cold caches.
constexpr std::uint64_t k_cached_blocks = 16;
constexpr std::uint64_t k_cold_factor = 4;
constexpr std::uint64_t k_printed_byte = 10;
constexpr std::uint64_t k_filled_bytes_per_unit = 8;

}  // namespace grade::simulator::costs
