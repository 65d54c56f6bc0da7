#pragma once

#include <cuda_runtime_api.h>

#include <optional>

namespace grade::simulator::runtime {

// Lower numbers go first.
constexpr int k_highest_priority = -5;

// A small imagined card, with the limits of that architecture.
cudaDeviceProp make_card(int architecture);
// Empty if there is no such attribute.
std::optional<int> attribute_of(const cudaDeviceProp& card, long attribute);

}  // namespace grade::simulator::runtime
