#pragma once

// What a form is run with. A recording holds results for these very operands, so a change here
// needs a new k_recording_version.

#include <array>
#include <cstdint>
#include <span>

#include "tests/simulator/interpreter/differential/forms.hpp"

namespace grade::simulator::differential {

constexpr unsigned k_blocks = 8;
constexpr unsigned k_threads_in_block = 128;
// One for each thread.
constexpr std::size_t k_case_count = std::size_t{k_blocks} * k_threads_in_block;
constexpr std::size_t k_scratch_bytes = 32 * k_case_count;

using Operands = std::array<std::uint64_t, 4>;
using Results = std::vector<std::uint64_t>;

// All pairs of edge values, and then random ones. The form's text is the seed.
std::vector<Operands> cases_for(const Form& form);

// The kernel for the form at an index takes the addresses of the operands, of the results, which
// must start as zeros, and of the scratch memory.
std::string kernel_name(std::size_t index);
std::string module_for(std::span<const Form> forms);

std::uint64_t hash_of(std::span<const std::byte> bytes);

}  // namespace grade::simulator::differential
