#include "grader/base/hash.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include <stdexcept>

namespace grade {

namespace {

void start_sodium() {
  static const int status = sodium_init();
  if (status < 0) {
    throw std::runtime_error("libsodium did not start");
  }
}

}  // namespace

Digest digest_of(const std::vector<std::string_view>& parts) {
  start_sodium();
  Digest digest{};
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, digest.size());
  for (const auto part : parts) {
    const std::uint64_t size = part.size();
    crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(&size), sizeof size);
    crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(part.data()), size);
  }
  crypto_generichash_final(&state, digest.data(), digest.size());
  return digest;
}

std::string to_hex(const Digest& digest) {
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

void fill_with_random_words(std::span<std::uint32_t> words, const Digest& key) {
  start_sodium();
  randombytes_buf_deterministic(words.data(), words.size_bytes(), key.data());
}

std::uint64_t draw_seed() {
  start_sodium();
  std::uint64_t bits = 0;
  randombytes_buf(&bits, sizeof bits);
  return bits >> 16;
}

}  // namespace grade
