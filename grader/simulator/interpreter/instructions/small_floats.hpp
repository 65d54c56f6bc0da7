#pragma once

// The formats that the host has no type for: f16, bf16, tf32, e4m3 and e5m2.

#include "grader/simulator/interpreter/code/instruction.hpp"

namespace grade::simulator {

// The bits of `mode`.
constexpr std::uint8_t k_flushes = 1;
constexpr std::uint8_t k_stays_finite = 2;

// The modifiers' type is the format.
double small_to_double(Modifiers modifiers, std::uint32_t bits);
std::uint32_t double_to_small(Modifiers modifiers, double value);

// Rounded to odd, after which rounding to a small format is as good as rounding only once.
double add_to_odd(double left, double right);

}  // namespace grade::simulator
