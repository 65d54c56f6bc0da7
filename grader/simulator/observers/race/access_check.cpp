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
  std::uint64_t word = 0;
  Stamp stamp;
};

constexpr std::uint64_t k_page_words = WordHistory::k_page_words;

class AccessCheck {
 public:
  AccessCheck(const Access& access, WordHistory& history, Order& order, RaceReport& report)
      : m_access(access),
        m_history(history),
        m_order(order),
        m_report(report),
        m_block(order.of(access.warp.block)),
        m_warp(m_block.warps[access.warp.number]),
        m_space(access.region->space),
        m_signalling(m_warp.signalling(m_space)),
        m_stamp(access, use_of(access), order.tick()),
        m_present{m_space == Space::shared ? m_block.start : order.launch_start(), m_block.barrier},
        m_start(shadow_start(*access.region)),
        m_piece_bytes(std::min(access.bytes, k_word_bytes)) {}

  void run() {
    if (m_stamp.is_plain() && (m_access.action == Action::load || m_signalling == 0) &&
        m_history.add_rows(m_access, m_stamp, m_present)) {
      return;
    }
    if (m_access.action != Action::store) {
      read();
    } else {
      const Lanes signalling = m_stamp.is_plain() ? m_access.lanes & m_signalling : 0;
      write(m_access.lanes & ~signalling, m_stamp);
      if (signalling != 0) {
        write(signalling, Stamp(m_access, Use::signalling_write, m_stamp.time()));
        m_order.release(m_access.warp.block, m_space);
      }
    }
    if (!m_stamp.is_plain()) {
      synchronise();
    }
  }

 private:
  // Visits each piece, and how far into its lane's value it lies.
  template <class Visit>
  [[gnu::always_inline]] void for_each_piece(Lanes lanes, const Stamp stamp,
                                             const Visit& visit) const {
    const std::uint32_t bytes = m_access.bytes;
    const std::int64_t* offsets = m_access.offsets;
    const unsigned mask = (1U << m_piece_bytes) - 1;
    for (; lanes != 0; lanes &= lanes - 1) {
      const unsigned lane = first_lane(lanes);
      const std::uint64_t first = m_start + offsets[lane];
      const Stamp own = stamp.of_lane(lane, (mask << (first % k_word_bytes)) & 0xf);
      for (std::uint32_t skipped = 0; skipped < bytes; skipped += k_word_bytes) {
        visit(Piece{(first + skipped) / k_word_bytes, own}, skipped);
      }
    }
  }

  // Neighbouring lanes mostly stay on one page.
  [[gnu::always_inline]] void turn_to(WordHistory::Page& page, std::uint64_t word) {
    if (word / k_page_words != page.number) {
      page = m_history.page(word / k_page_words);
    }
  }

  // Makes a part of the page if it is missing. False if memory has run out.
  template <class Add>
  [[gnu::always_inline]] bool provide(Stamp*& part, Add add, const WordHistory::Page& page) {
    if (part == nullptr) {
      part = (m_history.*add)(page);
    }
    return part != nullptr;
  }

  [[gnu::always_inline]] void compare(const Present& present, const Stamp* stamps,
                                      const Piece& piece) {
    if (stamps != nullptr &&
        present.rivalry(stamps[piece.word % k_page_words], piece.stamp) != Distance::none) {
      compare_with_rival(stamps[piece.word % k_page_words], piece.word, piece.stamp);
    }
  }

  [[gnu::flatten]] void read() {
    const Present present = m_present;
    WordHistory::Page page;
    for_each_piece(m_access.lanes, m_stamp, [&](const Piece& piece, std::uint32_t /*skipped*/) {
      turn_to(page, piece.word);
      compare(present, page.writes, piece);
      if (!provide(page.reads, &WordHistory::add_reads, page)) {
        return;
      }
      Stamp& first = page.reads[piece.word % k_page_words];
      const Distance to_first = present.rivalry(first, piece.stamp);
      if (to_first == Distance::none) {
        first = piece.stamp;
      } else if (provide(page.other_reads, &WordHistory::add_other_reads, page)) {
        if ((first.use() == Use::update) != (piece.stamp.use() == Use::update)) {
          compare_with_rival(first, piece.word, piece.stamp);
        }
        // The farther one stays, since it takes more to order it.
        Stamp& second = page.other_reads[piece.word % k_page_words];
        (present.rivalry(second, piece.stamp) > to_first ? first : second) = piece.stamp;
      }
    });
  }

  [[gnu::flatten]] void write(Lanes lanes, const Stamp stamp) {
    const Present present = m_present;
    WordHistory::Page page;
    for_each_piece(lanes, stamp, [&](Piece piece, std::uint32_t skipped) {
      turn_to(page, piece.word);
      if (!provide(page.writes, &WordHistory::add_writes, page)) {
        return;
      }
      Stamp& last = page.writes[piece.word % k_page_words];
      const unsigned lane = piece.stamp.lane();
      const std::byte* before =
          last.time() == stamp.time() ? value_before_in_warp(lane) : contents_of(lane);
      if (are_equal(before + skipped, value_of(lane) + skipped)) {
        piece.stamp.mark_idle();
      }
      compare(present, page.reads, piece);
      compare(present, page.other_reads, piece);
      compare(present, page.writes, piece);
      last = piece.stamp;
    });
  }

  [[nodiscard]] const std::byte* contents_of(unsigned lane) const {
    return m_access.contents + m_access.offsets[lane];
  }

  [[nodiscard]] const std::byte* value_of(unsigned lane) const {
    return m_access.values + std::size_t{lane} * m_access.bytes;
  }

  [[nodiscard]] bool are_equal(const std::byte* one, const std::byte* other) const {
    return m_piece_bytes == k_word_bytes ? std::memcmp(one, other, k_word_bytes) == 0
                                         : std::equal(one, one + m_piece_bytes, other);
  }

  // The event comes before any lane writes, so memory does not show what the others put there.
  [[gnu::noinline]] const std::byte* value_before_in_warp(unsigned own) {
    if (!m_has_repeats) {
      m_has_repeats = has_repeats();
    }
    for (unsigned step = 1; *m_has_repeats && step < k_warp_size; ++step) {
      const unsigned lane = (own - step) % k_warp_size;
      if (has_lane(m_access.lanes, lane) && is_written_before(lane, own) &&
          m_access.offsets[lane] == m_access.offsets[own]) {
        return value_of(lane);
      }
    }
    return contents_of(own);
  }

  // In the order of run().
  [[nodiscard]] bool is_written_before(unsigned lane, unsigned other) const {
    const Lanes last = m_stamp.is_plain() ? m_signalling : 0;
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

  [[gnu::noinline]] void compare_with_rival(const Stamp& past, std::uint64_t word,
                                            const Stamp own) {
    if ((past.bytes() & own.bytes()) == 0 || m_order.is_signalled(past, m_access.warp)) {
      return;
    }
    const bool has_joined =
        distance_between(past, own) == Distance::lanes && m_warp.joined[own.lane()] > past.time();
    if (has_joined && m_warp.joined[past.lane()] > past.time()) {
      return;
    }
    if (!past.is_in_header() || !own.is_in_header()) {
      const std::uint64_t byte = word * k_word_bytes + std::countr_zero(past.bytes() & own.bytes());
      const auto offset = static_cast<std::int64_t>(byte - m_start);
      m_report.add({past, own, &m_access, offset, has_joined});
    } else if (past.is_write() && !own.is_write()) {
      // A library may pass a flag with plain accesses, and know why that is safe.
      m_order.hand_over(past, m_access.warp, m_space);
    }
  }

  // Any atomic or volatile access counts as an acquire or a release, with or without a fence:
  // tutorials leave the fence out, and cards mostly forgive it.
  void synchronise() {
    if (m_access.action != Action::store) {
      m_order.acquire(m_access.warp, m_space, newest_write_seen());
    }
    if (m_access.action != Action::load) {
      m_order.release(m_access.warp.block, m_space);
    }
    if (m_access.action == Action::atomic) {
      m_signalling |= m_access.lanes;
    }
  }

  Time newest_write_seen() {
    const std::uint64_t first_word = (m_access.region->address - m_start) / k_word_bytes;
    Time newest = 0;
    WordHistory::Page page;
    for_each_piece(m_access.lanes, m_stamp, [&](const Piece& piece, std::uint32_t /*skipped*/) {
      turn_to(page, piece.word);
      // A thread learns nothing from its own write.
      const Stamp* write =
          page.writes != nullptr ? &page.writes[piece.word % k_page_words] : nullptr;
      if (write != nullptr && (distance_between(*write, piece.stamp) != Distance::none ||
                               write->bytes() != piece.stamp.bytes())) {
        newest = std::max(newest, write->time());
      }
      Time& update = m_order.last_update(m_space, first_word + piece.word);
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
  const Space m_space;
  Lanes& m_signalling;
  const Stamp m_stamp;
  const Present m_present;
  const std::uint64_t m_start;
  const std::uint32_t m_piece_bytes;
  std::optional<bool> m_has_repeats;
};

}  // namespace

void check_access(const Access& access, WordHistory& history, Order& order, RaceReport& report) {
  AccessCheck(access, history, order, report).run();
}

}  // namespace grade::simulator
