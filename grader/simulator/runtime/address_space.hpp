#pragma once

#include <map>

#include "grader/base/mapping.hpp"
#include "grader/simulator/protocol/orders.hpp"
#include "grader/simulator/runtime/program_link.hpp"
#include "grader/simulator/runtime/storage.hpp"

namespace grade::simulator::runtime {

constexpr Word k_card_bytes = Word{4} << 30;

inline bool holds(const Region& region, Word address, Word bytes) {
  const Word offset = address - region.address;
  return offset <= region.bytes && bytes <= region.bytes - offset;
}

// Memory of the program's own that it has pinned. The region's data is only a copy.
inline bool is_registered(const Region& region) {
  return !is_in_range(region.address, k_device_range) && !is_in_range(region.address, k_host_range);
}

inline bool is_managed(const Region& region) {
  return region.origin == Origin::managed ||
         (region.origin == Origin::variable && is_in_range(region.address, k_host_range));
}

// All regions that have a global address. It tells the observers as they come and go.
class AddressSpace : public GlobalMemory {
 public:
  // `shared` is where this process sees the start of the host range.
  AddressSpace(std::byte* shared, int garbage_file, ProgramLink& program, Journal& journal,
               std::span<Observer* const> observers);

  // Registered memory is fetched from the program, until write_back().
  [[nodiscard]] const Region* find(Word address) const override;
  const Region* allocate(Region region) override;
  bool release(Word address) override;

  // As find(), but it fetches nothing.
  [[nodiscard]] const Region* nearest(Word address) const;
  [[nodiscard]] const Region* holding(Word address) const;
  void write_back();

  // Null if it overlaps a region, or memory has run out.
  const Region* add_registered(Word address, Word bytes, bool is_read_only);
  // Of any origin.
  void remove(Word address);
  // All but the judge's buffers.
  void remove_all();

  void attach(const order::Attach& arena, int descriptor);
  void lay_out(Word arena, const std::vector<order::Buffer>& buffers);
  // Null unless one arena holds all of the bytes.
  [[nodiscard]] std::byte* in_arena(Word address, Word bytes) const;

  [[nodiscard]] Word free_bytes() const {
    return k_card_bytes - m_device.used;
  }

 private:
  struct Entry {
    Region region;
    Storage storage;
    bool is_read_only = false;
  };
  struct Pool {
    Word start;
    Word end;
    Word alignment;
    Word next = start;
    Word used = 0;
  };
  struct Arena {
    Word bytes;
    Mapping mapping;
  };

  std::optional<Word> find_room(Pool& pool, Word bytes);
  Pool& pool_at(Word address);
  const Region* insert(Entry entry);
  // For work that may be asked for within a kernel, which cannot be halted from here.
  void owe(Word cost) const;

  std::byte* m_shared;
  int m_garbage_file;
  ProgramLink& m_program;
  Journal& m_journal;
  std::span<Observer* const> m_observers;
  Pool m_device;
  Pool m_host;
  std::map<Word, Arena> m_arenas;
  std::map<Word, Entry> m_entries;
  std::uint32_t m_next_id = 1;
  mutable std::set<Word> m_fetched;
};

}  // namespace grade::simulator::runtime
