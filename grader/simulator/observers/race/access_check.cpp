#include "grader/simulator/observers/race/access_check.hpp"

#include <cstring>

namespace grade::simulator {

namespace {

Use use_of(const Access& access) {
  const bool is_load = access.action == Action::load;
  if (access.action == Action::atomic) {
    return Use::update;
  }
  if (access.ordering == Ordering::plain) {
    return is_load ? Use::read : Use::write;
  }
  if (access.ordering == Ordering::is_volatile) {
    return is_load ? Use::volatile_read : Use::volatile_write;
  }
  return is_load ? Use::atomic_read : Use::atomic_write;
}

// One lane's share of one word.
struct Piece {
  unsigned lane = 0;
  // From the start of the lane's value.
  std::uint32_t skipped = 0;
  std::uint64_t word = 0;
  Stamp stamp;
};

class AccessCheck {
 public:
  AccessCheck(const Access& access, WordHistory& history, Order& order, RaceReport& report)
      : m_access(access),
        m_history(history),
        m_order(order),
        m_report(report),
        m_block(order.of(access.warp.block)),
        m_warp(m_block.warps[access.warp.number]),
        m_stamp(access, use_of(access), order.tick()),
        m_oldest(access.region->space == Space::shared ? m_block.start : order.launch_start()),
        m_barrier(m_block.barrier),
        m_piece_bytes(std::min(access.bytes, k_word_bytes)) {}

  bool run() {
    if (m_access.action != Action::store) {
      for_each_piece(m_access.lanes, m_stamp, [&](const Piece& piece) { read(piece); });
    } else {
      const Lanes signalling = m_stamp.is_plain() ? m_access.lanes & m_warp.signalling : 0;
      const auto visit = [&](const Piece& piece) {
        write(piece);
      };
      for_each_piece(m_access.lanes & ~signalling, m_stamp, visit);
      for_each_piece(signalling, Stamp(m_access, Use::signalling_write, m_stamp.time()), visit);
      if (signalling != 0) {
        m_order.release(m_stamp.block());
      }
    }
    if (!m_stamp.is_plain()) {
      synchronise();
    }
    return m_is_complete;
  }

 private:
  template <class Visit>
  void for_each_piece(Lanes lanes, const Stamp stamp, const Visit& visit) const {
    const std::uint64_t start = shadow_start(*m_access.region);
    const std::uint32_t bytes = m_access.bytes;
    const unsigned mask = (1U << m_piece_bytes) - 1;
    for_each_lane(lanes, [&](unsigned lane) {
      const std::uint64_t first = start + m_access.offsets[lane];
      const Stamp own = stamp.of_lane(lane, (mask << (first % k_word_bytes)) & 0xf);
      for (std::uint32_t skipped = 0; skipped < bytes; skipped += k_word_bytes) {
        visit(Piece{lane, skipped, (first + skipped) / k_word_bytes, own});
      }
    });
  }

  // `none` also where a launch or a barrier lies between, which settles nearly every pair.
  [[nodiscard]] Distance rivalry(const Stamp& past, const Stamp& own) const {
    if (past.time() < m_oldest || (past.time() < m_barrier && past.block() == own.block())) {
      return Distance::none;
    }
    return distance_between(past, own);
  }

  void compare(const Stamp* past, const Piece& piece) {
    if (past != nullptr && rivalry(*past, piece.stamp) != Distance::none) {
      compare_with_rival(*past, piece);
    }
  }

  [[gnu::always_inline]] void read(const Piece& piece) {
    compare(m_history.writes.find(piece.word), piece);
    Stamp* first = m_history.reads.get(piece.word);
    if (first == nullptr) {
      m_is_complete = false;
      return;
    }
    const Distance to_first = rivalry(*first, piece.stamp);
    if (to_first == Distance::none) {
      *first = piece.stamp;
      return;
    }
    Stamp* second = m_history.other_reads.get(piece.word);
    if (second == nullptr) {
      m_is_complete = false;
      return;
    }
    if ((first->use() == Use::update) != (piece.stamp.use() == Use::update)) {
      compare_with_rival(*first, piece);
    }
    // The farther one stays, since it takes more to order it.
    *(rivalry(*second, piece.stamp) > to_first ? first : second) = piece.stamp;
  }

  [[gnu::always_inline]] void write(Piece piece) {
    Stamp* last = m_history.writes.get(piece.word);
    if (last == nullptr) {
      m_is_complete = false;
      return;
    }
    const std::byte* before = last->time() == m_stamp.time() ? value_before_in_warp(piece)
                                                             : m_access.contents + offset_of(piece);
    if (are_equal(before, value_of(piece.lane) + piece.skipped)) {
      piece.stamp.mark_idle();
    }
    compare(m_history.reads.find(piece.word), piece);
    compare(m_history.other_reads.find(piece.word), piece);
    compare(last, piece);
    *last = piece.stamp;
  }

  [[nodiscard]] std::int64_t offset_of(const Piece& piece) const {
    return m_access.offsets[piece.lane] + piece.skipped;
  }

  [[nodiscard]] const std::byte* value_of(unsigned lane) const {
    return m_access.values + std::size_t{lane} * m_access.bytes;
  }

  [[nodiscard]] bool are_equal(const std::byte* one, const std::byte* other) const {
    return m_piece_bytes == k_word_bytes ? std::memcmp(one, other, k_word_bytes) == 0
                                         : std::equal(one, one + m_piece_bytes, other);
  }

  // The event comes before any lane writes, so memory does not show what the others put there.
  [[gnu::noinline]] const std::byte* value_before_in_warp(const Piece& piece) {
    if (!m_has_repeats) {
      m_has_repeats = has_repeats();
    }
    for (unsigned step = 1; *m_has_repeats && step < k_warp_size; ++step) {
      const unsigned lane = (piece.lane - step) % k_warp_size;
      if (has_lane(m_access.lanes, lane) && is_written_before(lane, piece.lane) &&
          m_access.offsets[lane] == m_access.offsets[piece.lane]) {
        return value_of(lane) + piece.skipped;
      }
    }
    return m_access.contents + offset_of(piece);
  }

  // In the order of run().
  [[nodiscard]] bool is_written_before(unsigned lane, unsigned other) const {
    const Lanes last = m_stamp.is_plain() ? m_warp.signalling : 0;
    return std::pair(has_lane(last, lane), lane) < std::pair(has_lane(last, other), other);
  }

  // False only if no two lanes have the same offset.
  [[nodiscard]] bool has_repeats() const {
    std::int64_t previous = -1;
    bool is_ascending = true;
    for_each_lane(m_access.lanes, [&](unsigned lane) {
      is_ascending = is_ascending && m_access.offsets[lane] > previous;
      previous = m_access.offsets[lane];
    });
    return !is_ascending;
  }

  [[gnu::noinline]] void compare_with_rival(const Stamp& past, const Piece& piece) {
    if ((past.bytes() & piece.stamp.bytes()) == 0 || m_order.is_signalled(past, m_block, m_warp)) {
      return;
    }
    const bool has_joined = distance_between(past, piece.stamp) == Distance::lanes &&
                            m_warp.joined[piece.lane] > past.time();
    if (has_joined && m_warp.joined[past.lane()] > past.time()) {
      return;
    }
    if (!past.is_in_header() || !piece.stamp.is_in_header()) {
      m_report.add({past, piece.stamp, &m_access, offset_of(piece), has_joined});
    } else if (past.is_write() && !piece.stamp.is_write()) {
      // A library may pass a flag with plain accesses, and know why that is safe.
      m_order.release(past.block());
      m_order.acquire(m_access.warp, past.time());
    }
  }

  // Any atomic or volatile access counts as an acquire or a release, with or without a fence:
  // tutorials leave the fence out, and cards mostly forgive it.
  void synchronise() {
    if (m_access.action != Action::store) {
      m_order.acquire(m_access.warp, newest_write_seen());
    }
    if (m_access.action != Action::load) {
      m_order.release(m_stamp.block());
    }
    if (m_access.action == Action::atomic) {
      m_warp.signalling |= m_access.lanes;
    }
  }

  Time newest_write_seen() {
    const Region& region = *m_access.region;
    const std::uint64_t first_word =
        region.space == Space::shared ? 0 : region.address / k_word_bytes;
    Time newest = 0;
    for_each_piece(m_access.lanes, m_stamp, [&](const Piece& piece) {
      // A thread learns nothing from its own write.
      const Stamp* write = m_history.writes.find(piece.word);
      if (write != nullptr && (distance_between(*write, piece.stamp) != Distance::none ||
                               write->bytes() != piece.stamp.bytes())) {
        newest = std::max(newest, write->time());
      }
      Time& update = m_order.last_update(first_word + piece.word);
      newest = std::max(newest, update);
      if (m_access.action == Action::atomic) {
        update = m_stamp.time();
      }
    });
    return newest;
  }

  const Access& m_access;
  WordHistory& m_history;
  Order& m_order;
  RaceReport& m_report;
  BlockOrder& m_block;
  WarpOrder& m_warp;
  const Stamp m_stamp;
  // Stamps from before this are of an earlier launch, or of another block's shared memory.
  const Time m_oldest;
  const Time m_barrier;
  const std::uint32_t m_piece_bytes;
  std::optional<bool> m_has_repeats;
  bool m_is_complete = true;
};

}  // namespace

bool check_access(const Access& access, WordHistory& history, Order& order, RaceReport& report) {
  return AccessCheck(access, history, order, report).run();
}

}  // namespace grade::simulator
