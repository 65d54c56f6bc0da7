#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace grade {

using Digest = std::array<unsigned char, 32>;

// BLAKE2b. Where one part ends and the next begins matters too.
Digest digest_of(const std::vector<std::string_view>& parts);
std::string to_hex(const Digest& digest);

// The same words for the same key, on any machine.
void fill_with_random_words(std::span<std::uint32_t> words, const Digest& key);

// 48 bits: exact in JSON, and too many for a submission to search while it runs.
std::uint64_t draw_seed();

}  // namespace grade
