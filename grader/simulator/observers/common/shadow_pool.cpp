#include "grader/simulator/observers/common/shadow_pool.hpp"

#include <sys/mman.h>

namespace grade::simulator {

namespace {

constexpr std::size_t k_chunk_bytes = std::size_t{2} << 20;

}  // namespace

bool ShadowPool::charge(std::uint64_t bytes) {
  if (bytes > m_left) {
    return false;
  }
  m_left -= bytes;
  return true;
}

void* ShadowPool::allocate(std::size_t bytes) {
  if (std::vector<void*>& spares = m_spares[bytes]; !spares.empty()) {
    void* memory = spares.back();
    spares.pop_back();
    return memory;
  }
  const auto fits = [&] {
    return std::align(alignof(std::max_align_t), bytes, m_next, m_room);
  };
  if (fits() == nullptr && !add_chunk()) {
    return nullptr;
  }
  void* memory = m_next;
  m_next = static_cast<std::byte*>(m_next) + bytes;
  m_room -= bytes;
  return memory;
}

bool ShadowPool::add_chunk() {
  if (!charge(k_chunk_bytes)) {
    return false;
  }
  void* chunk = std::aligned_alloc(k_chunk_bytes, k_chunk_bytes);
  if (chunk == nullptr) {
    return false;
  }
  // A small run never fills its first chunk. A refusal only costs time.
  if (!m_chunks.empty()) {
    madvise(chunk, k_chunk_bytes, MADV_HUGEPAGE);
  }
  m_chunks.emplace_back(static_cast<std::byte*>(chunk));
  m_next = chunk;
  m_room = k_chunk_bytes;
  return true;
}

}  // namespace grade::simulator
