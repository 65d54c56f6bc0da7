#pragma once

// Shadow memory: what an observer remembers about each piece of the simulated memory.

#include <algorithm>
#include <memory>
#include <vector>

#include "grader/simulator/model/region.hpp"

namespace grade::simulator {

// The memory that all shadows share.
class ShadowBudget {
 public:
  explicit ShadowBudget(std::uint64_t bytes) : m_left(bytes) {}

  [[nodiscard]] bool take(std::uint64_t bytes) {
    if (bytes > m_left) {
      return false;
    }
    m_left -= bytes;
    return true;
  }

  void give_back(std::uint64_t bytes) {
    m_left += bytes;
  }

 private:
  std::uint64_t m_left;
};

// An array of cells, whose pages come into being when they are first needed.
template <class Cell>
class Shadow {
 public:
  static constexpr std::uint64_t k_page_cells = 512;

  Shadow(ShadowBudget& budget, std::uint64_t cells) : m_budget(budget), m_cells(cells) {}
  Shadow(const Shadow&) = delete;
  Shadow& operator=(const Shadow&) = delete;
  ~Shadow() {
    m_budget.give_back(m_taken);
  }

  // Null if nothing on its page has been asked for with get().
  [[nodiscard]] Cell* find(std::uint64_t index) const {
    const std::uint64_t page = index / k_page_cells;
    if (page >= m_pages.size() || !m_pages[page]) {
      return nullptr;
    }
    return &m_pages[page][index % k_page_cells];
  }

  // Null if the budget is spent.
  [[nodiscard]] Cell* get(std::uint64_t index) {
    Cell* cell = find(index);
    return cell != nullptr ? cell : add_page(index);
  }

 private:
  using Page = std::unique_ptr<Cell[]>;
  // Stands for the allocator's header and the owner's records, which matter for tiny regions.
  static constexpr std::uint64_t k_page_overhead = 128;

  [[gnu::noinline]] Cell* add_page(std::uint64_t index) {
    const std::uint64_t page = index / k_page_cells;
    const std::uint64_t cells = std::min(k_page_cells, m_cells - page * k_page_cells);
    const std::uint64_t pages = std::max<std::uint64_t>(m_pages.size(), page + 1);
    const std::uint64_t bytes =
        cells * sizeof(Cell) + (pages - m_pages.size()) * sizeof(Page) + k_page_overhead;
    if (!m_budget.take(bytes)) {
      return nullptr;
    }
    m_taken += bytes;
    m_pages.resize(pages);
    m_pages[page] = std::make_unique<Cell[]>(cells);
    return find(index);
  }

  ShadowBudget& m_budget;
  std::uint64_t m_cells;
  std::uint64_t m_taken = 0;
  std::vector<Page> m_pages;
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
