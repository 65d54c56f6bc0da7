#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <vector>

namespace grade::simulator {

// The memory that all shadows share, up to a limit. It comes in huge pages where the system has
// them and is used again, since page faults would otherwise cost more than the checks.
class ShadowPool {
 public:
  explicit ShadowPool(std::uint64_t bytes) : m_left(bytes) {}

  // For memory that lives elsewhere. False if that would pass the limit.
  [[nodiscard]] bool charge(std::uint64_t bytes);
  void refund(std::uint64_t bytes) {
    m_left += bytes;
  }

  // For a few different sizes, each far below a huge page. Null at the limit.
  [[nodiscard]] void* allocate(std::size_t bytes);
  void release(void* memory, std::size_t bytes) {
    m_spares[bytes].push_back(memory);
  }

 private:
  struct Free {
    void operator()(std::byte* chunk) const {
      std::free(chunk);
    }
  };

  bool add_chunk();

  std::uint64_t m_left;
  std::vector<std::unique_ptr<std::byte, Free>> m_chunks;
  // The unused end of the last chunk.
  void* m_next = nullptr;
  std::size_t m_room = 0;
  // By size.
  std::map<std::size_t, std::vector<void*>> m_spares;
};

}  // namespace grade::simulator
