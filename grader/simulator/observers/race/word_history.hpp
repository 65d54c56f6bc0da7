#pragma once

#include "grader/simulator/observers/common/shadow.hpp"
#include "grader/simulator/observers/race/stamp.hpp"

namespace grade::simulator {

// Tells quickly which stamps a launch or a barrier has put in the past. That settles nearly all.
struct Present {
  // Stamps from before this are of an earlier launch, or of another block's shared memory.
  Time start = 0;
  Time barrier = 0;

  [[nodiscard]] bool follows(const Stamp& past, const Stamp& own) const {
    return past.time() < start || (past.time() < barrier && past.block() == own.block());
  }

  [[nodiscard]] Distance rivalry(const Stamp& past, const Stamp& own) const {
    return follows(past, own) ? Distance::none : distance_between(past, own);
  }
};

// By word: its last write, and two reads by different threads, so that a writer always finds one
// that is not its own. Most memory is only read or only written, and needs just one of the three.
//
// Where whole warps stream through memory, one stamp serves for a row of 32 words. A page's rows
// are spelled out when anything else happens on it.
class WordHistory {
 public:
  static constexpr std::uint64_t k_page_words = Shadow<Stamp>::k_page_cells;

  // Each has k_page_words stamps, or is null while there is nothing to remember.
  struct Page {
    std::uint64_t number = ~std::uint64_t{0};
    Stamp* writes = nullptr;
    Stamp* reads = nullptr;
    Stamp* other_reads = nullptr;
  };

  WordHistory(ShadowPool& pool, std::uint64_t bytes);

  // Adds a plain access in one go, if it fills whole rows and has no rival there.
  bool add_rows(const Access& access, const Stamp& stamp, const Present& present);

  // Ready for stamps by word.
  Page page(std::uint64_t number);
  // Each makes one of the page's parts. Null if memory has run out.
  Stamp* add_writes(const Page& page) {
    return add(m_writes, page.number);
  }
  Stamp* add_reads(const Page& page) {
    return add(m_reads, page.number);
  }
  Stamp* add_other_reads(const Page& page) {
    return add(m_other_reads, page.number);
  }

  // False once memory has run out.
  [[nodiscard]] bool is_complete() const {
    return m_is_complete;
  }

 private:
  struct Row {
    // Of its first word.
    Stamp stamp;
    std::uint32_t words_per_lane = 0;
    // A bit for each word that a write left as it was.
    std::uint32_t idle = 0;
  };

  struct Rows {
    Row write;
    Row read;
  };

  Stamp* add(Shadow<Stamp>& shadow, std::uint64_t page);
  [[nodiscard]] bool is_spelled_out(std::uint64_t word) const;
  void spell_out(const Row& row, Shadow<Stamp>& shadow, std::uint64_t first_word);

  Shadow<Rows> m_rows;
  Shadow<Stamp> m_writes;
  Shadow<Stamp> m_reads;
  Shadow<Stamp> m_other_reads;
  bool m_is_complete = true;
};

}  // namespace grade::simulator
