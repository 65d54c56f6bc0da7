#pragma once

// Shadow memory: what an observer remembers about each piece of the simulated memory.

#include <algorithm>
#include <bit>
#include <memory>
#include <vector>

#include "grader/simulator/model/region.hpp"
#include "grader/simulator/observers/common/shadow_pool.hpp"

namespace grade::simulator {

// An array of cells, whose pages come into being when they are first needed.
template <class Cell>
class Shadow {
 public:
  static constexpr std::uint64_t k_page_cells = 512;

  Shadow(ShadowPool& pool, std::uint64_t cells)
      : m_pool(pool), m_size(cells), m_page_cells(std::bit_ceil(std::min(cells, k_page_cells))) {}
  Shadow(const Shadow&) = delete;
  Shadow& operator=(const Shadow&) = delete;
  ~Shadow() {
    for (Cell* page : m_pages) {
      if (page != nullptr) {
        m_pool.release(page, m_page_cells * sizeof(Cell));
      }
    }
    m_pool.refund(table_bytes(m_pages.size()));
  }

  [[nodiscard]] std::uint64_t size() const {
    return m_size;
  }

  // Null if nothing on its page has been asked for with get(). The rest of the page follows it.
  [[nodiscard]] Cell* find(std::uint64_t index) const {
    const std::uint64_t page = index / k_page_cells;
    if (page >= m_pages.size() || m_pages[page] == nullptr) {
      return nullptr;
    }
    return m_pages[page] + index % k_page_cells;
  }

  // Null if the pool is spent.
  [[nodiscard]] Cell* get(std::uint64_t index) {
    Cell* cell = find(index);
    return cell != nullptr ? cell : add_page(index);
  }

 private:
  // With an allowance for the owner's record, which matters for tiny regions.
  static std::uint64_t table_bytes(std::uint64_t pages) {
    return pages == 0 ? 0 : pages * sizeof(void*) + 128;
  }

  [[gnu::noinline]] Cell* add_page(std::uint64_t index) {
    const std::uint64_t page = index / k_page_cells;
    if (page >= m_pages.size()) {
      if (!m_pool.charge(table_bytes(page + 1) - table_bytes(m_pages.size()))) {
        return nullptr;
      }
      m_pages.resize(page + 1);
    }
    m_pages[page] = static_cast<Cell*>(m_pool.allocate(m_page_cells * sizeof(Cell)));
    if (m_pages[page] != nullptr) {
      std::uninitialized_value_construct_n(m_pages[page], m_page_cells);
    }
    return find(index);
  }

  ShadowPool& m_pool;
  std::uint64_t m_size;
  // Fewer than k_page_cells only where one page holds all.
  std::uint64_t m_page_cells;
  std::vector<Cell*> m_pages;
};

// An observer's records by a small number: a region's id, or a block's slot.
template <class Record>
class Records {
 public:
  // The arguments make the record if there is none yet.
  template <class... Arguments>
  Record& get(std::uint32_t number, Arguments&&... arguments) {
    if (number >= m_records.size()) {
      m_records.resize(std::size_t{number} + 1);
    }
    if (!m_records[number]) {
      m_records[number] = std::make_unique<Record>(std::forward<Arguments>(arguments)...);
    }
    return *m_records[number];
  }

  void erase(std::uint32_t number) {
    if (number < m_records.size()) {
      m_records[number].reset();
    }
  }

  void clear() {
    m_records.clear();
  }

 private:
  std::vector<std::unique_ptr<Record>> m_records;
};

// A block's shared memory has one shadow for all its variables, since several may name the same
// bytes. Its addresses have 32 bits.
constexpr std::uint64_t k_shared_space_bytes = std::uint64_t{1} << 32;

// Where the region starts in its shadow.
inline std::uint64_t shadow_start(const Region& region) {
  return region.space == Space::shared ? region.address : 0;
}

}  // namespace grade::simulator
