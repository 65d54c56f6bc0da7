#pragma once

#include "grader/simulator/observers/race/order.hpp"
#include "grader/simulator/observers/race/race_report.hpp"

namespace grade::simulator {

// By word: its last write, and two reads by different threads, so that a writer always finds one
// that is not its own. Most memory is only read or only written, and needs just one of the three.
struct WordHistory {
  WordHistory(ShadowPool& pool, std::uint64_t bytes)
      : writes(pool, bytes / k_word_bytes + 1),
        reads(pool, bytes / k_word_bytes + 1),
        other_reads(pool, bytes / k_word_bytes + 1) {}

  Shadow<Stamp> writes;
  Shadow<Stamp> reads;
  Shadow<Stamp> other_reads;
};

// Compares an access with the history of its words, and adds it to that. False if shadow memory
// has run out, so that the history is incomplete.
bool check_access(const Access& access, WordHistory& history, Order& order, RaceReport& report);

}  // namespace grade::simulator
