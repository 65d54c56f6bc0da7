#include "grader/simulator/observers/race/word_history.hpp"

#include <cstring>

#include "grader/simulator/observers/common/lanes.hpp"

namespace grade::simulator {

namespace {

constexpr std::uint64_t k_row_words = k_warp_size;
constexpr std::uint64_t k_row_bytes = k_row_words * k_word_bytes;
constexpr unsigned k_whole_word = 0xf;

std::uint32_t equal_words(const std::byte* one, const std::byte* other) {
  std::uint32_t equal = 0;
  for (std::size_t word = 0; word < k_row_words; ++word) {
    const std::size_t offset = word * k_word_bytes;
    equal |= (std::memcmp(one + offset, other + offset, k_word_bytes) == 0 ? 1U : 0U) << word;
  }
  return equal;
}

}  // namespace

WordHistory::WordHistory(ShadowPool& pool, std::uint64_t bytes)
    : m_rows(pool, bytes / k_row_bytes + 1),
      m_writes(pool, bytes / k_word_bytes + 1),
      m_reads(pool, bytes / k_word_bytes + 1),
      m_other_reads(pool, bytes / k_word_bytes + 1) {}

bool WordHistory::add_rows(const Access& access, const Stamp& stamp, const Present& present) {
  if (access.bytes < k_word_bytes || !std::has_single_bit(access.bytes) || !is_contiguous(access)) {
    return false;
  }
  const std::uint64_t start = shadow_start(*access.region) + access.offsets[0];
  if (start % k_row_bytes != 0) {
    return false;
  }
  // Giving up half way does no harm: a thread is no rival to itself.
  const std::uint32_t words_per_lane = access.bytes / k_word_bytes;
  for (std::uint64_t index = 0; index < words_per_lane; ++index) {
    const std::uint64_t number = start / k_row_bytes + index;
    Rows* rows = is_spelled_out(number * k_row_words) ? nullptr : m_rows.get(number);
    const Stamp own = stamp.of_lane(index * k_row_words / words_per_lane, k_whole_word);
    const auto is_settled = [&](const Row& past) {
      return present.follows(past.stamp, own) ||
             (distance_between(past.stamp, own) == Distance::none &&
              past.words_per_lane == words_per_lane);
    };
    if (rows == nullptr || !is_settled(rows->write) || !is_settled(rows->read)) {
      return false;
    }
    if (access.action == Action::load) {
      rows->read = {own, words_per_lane};
    } else {
      const std::uint64_t skipped = index * k_row_bytes;
      rows->write = {
          own, words_per_lane,
          equal_words(access.values + skipped, access.contents + access.offsets[0] + skipped)};
    }
  }
  return true;
}

WordHistory::Page WordHistory::page(std::uint64_t number) {
  const std::uint64_t first = number * k_page_words;
  if (!is_spelled_out(first)) {
    const std::uint64_t end = std::min(first + k_page_words, m_writes.size());
    for (std::uint64_t word = first; word < end; word += k_row_words) {
      if (const Rows* rows = m_rows.find(word / k_row_words)) {
        spell_out(rows->write, m_writes, word);
        spell_out(rows->read, m_reads, word);
      }
    }
  }
  return {number, m_writes.find(first), m_reads.find(first), m_other_reads.find(first)};
}

Stamp* WordHistory::add(Shadow<Stamp>& shadow, std::uint64_t page) {
  Stamp* stamps = shadow.get(page * k_page_words);
  m_is_complete = m_is_complete && stamps != nullptr;
  return stamps;
}

bool WordHistory::is_spelled_out(std::uint64_t word) const {
  return m_writes.find(word) != nullptr || m_reads.find(word) != nullptr;
}

void WordHistory::spell_out(const Row& row, Shadow<Stamp>& shadow, std::uint64_t first_word) {
  Stamp* stamps = row.words_per_lane != 0 ? add(shadow, first_word / k_page_words) : nullptr;
  for (unsigned word = 0; stamps != nullptr && word < k_row_words; ++word) {
    // The row's first lane is a multiple of its number of lanes, so their bits do not overlap.
    Stamp stamp = row.stamp.of_lane(word / row.words_per_lane, k_whole_word);
    if (has_lane(row.idle, word)) {
      stamp.mark_idle();
    }
    stamps[first_word % k_page_words + word] = stamp;
  }
}

}  // namespace grade::simulator
