#pragma once

#include <sys/mman.h>

#include <memory>

#include "sandbox/descriptor.hpp"

namespace grade {

// A file mapped for reading and writing, shared with whoever else maps it.
class Mapping {
 public:
  Mapping(int descriptor, std::size_t size) : m_start(nullptr, Unmap{size}) {
    void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    sandbox::checked(start == MAP_FAILED ? -1 : 0, "mmap");
    m_start.reset(static_cast<std::byte*>(start));
  }

  [[nodiscard]] std::byte* data() const {
    return m_start.get();
  }

 private:
  struct Unmap {
    std::size_t size;
    void operator()(std::byte* start) const {
      munmap(start, size);
    }
  };

  std::unique_ptr<std::byte, Unmap> m_start;
};

}  // namespace grade
