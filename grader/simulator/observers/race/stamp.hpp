#pragma once

#include <cstdint>

#include "grader/simulator/model/events.hpp"

namespace grade::simulator {

// Counts a run's events. 0 is before them all.
using Time = std::uint32_t;

// How a thread used a word.
enum class Use : std::uint8_t {
  read,
  volatile_read,
  atomic_read,
  // atomicAdd and its kin. They clash with writes only, so they are kept with the reads.
  update,
  write,
  // A plain write by a thread that has used an atomic or a fence: it may be meant to open a lock.
  signalling_write,
  volatile_write,
  atomic_write,
};

// One thread's access to one word, in 12 bytes. All but the time is one integer, which is much
// faster to build and copy than bit fields.
class [[gnu::packed]] Stamp {
 public:
  Stamp() = default;
  // For the warp's lane 0, and for no bytes yet.
  Stamp(const Access& access, Use use, Time time)
      : m_details(std::uint64_t{block_id(access.warp.block)} << k_block_shift |
                  std::uint64_t{access.warp.number} * k_warp_size |
                  static_cast<std::uint32_t>(use) << k_use_shift |
                  (access.site->is_in_header ? k_header_bit : 0) |
                  (access.site->line <= k_last_line ? access.site->line : 0) << k_line_shift),
        m_time(time) {}

  // `bytes` has a bit for each byte of the word.
  [[nodiscard]] Stamp of_lane(unsigned lane, unsigned bytes) const {
    Stamp stamp = *this;
    stamp.m_details |= lane | bytes << k_bytes_shift;
    return stamp;
  }

  [[nodiscard]] Time time() const {
    return m_time;
  }

  [[nodiscard]] std::uint32_t block() const {
    return m_details >> k_block_shift;
  }

  [[nodiscard]] std::uint32_t thread() const {
    return m_details & k_thread_mask;
  }

  [[nodiscard]] std::uint32_t warp() const {
    return thread() / k_warp_size;
  }

  [[nodiscard]] unsigned lane() const {
    return thread() % k_warp_size;
  }

  [[nodiscard]] unsigned bytes() const {
    return (m_details >> k_bytes_shift) & 0xf;
  }

  [[nodiscard]] Use use() const {
    return static_cast<Use>((m_details >> k_use_shift) & 7);
  }

  [[nodiscard]] bool is_in_header() const {
    return (m_details & k_header_bit) != 0;
  }

  // 0 if unknown.
  [[nodiscard]] std::uint32_t line() const {
    return (m_details >> k_line_shift) & k_last_line;
  }

  // A write of the value that was there already.
  [[nodiscard]] bool is_idle() const {
    return (m_details & k_idle_bit) != 0;
  }

  void mark_idle() {
    m_details |= k_idle_bit;
  }

  [[nodiscard]] bool is_write() const {
    return use() >= Use::write;
  }

  [[nodiscard]] bool is_volatile() const {
    return use() == Use::volatile_read || use() == Use::volatile_write;
  }

  [[nodiscard]] bool is_plain() const {
    return use() == Use::read || use() == Use::write || use() == Use::signalling_write;
  }

  static std::uint32_t block_id(const Block& block) {
    return block.number & (~std::uint64_t{0} >> k_block_shift);
  }

 private:
  static constexpr std::uint32_t k_thread_mask = 1023;
  static constexpr unsigned k_bytes_shift = 10;
  static constexpr unsigned k_use_shift = 14;
  static constexpr std::uint32_t k_header_bit = 1U << 17;
  static constexpr unsigned k_line_shift = 18;
  static constexpr std::uint32_t k_last_line = ~0U >> k_line_shift;
  static constexpr std::uint64_t k_idle_bit = std::uint64_t{1} << 32;
  static constexpr unsigned k_block_shift = 33;

  std::uint64_t m_details = 0;
  Time m_time = 0;
};

// How far apart the threads of two accesses are.
enum class Distance : std::uint8_t { none, lanes, warps, blocks };

inline Distance distance_between(const Stamp& one, const Stamp& other) {
  if (one.block() != other.block()) {
    return Distance::blocks;
  }
  if (one.warp() != other.warp()) {
    return Distance::warps;
  }
  return one.thread() != other.thread() ? Distance::lanes : Distance::none;
}

}  // namespace grade::simulator
