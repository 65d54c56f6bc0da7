#pragma once

#include <sys/mman.h>

#include <bit>
#include <cstdint>
#include <memory>

#include "sandbox/descriptor.hpp"

namespace grade {

// A file mapped for reading and writing, shared with whoever else maps it.
class Mapping {
 public:
  // An `address` other than 0 replaces whatever is there.
  Mapping(int descriptor, std::size_t size, std::uintptr_t address = 0)
      : m_start(nullptr, Unmap{size}) {
    void* start = mmap(std::bit_cast<void*>(address), size, PROT_READ | PROT_WRITE,
                       MAP_SHARED | (address == 0 ? 0 : MAP_FIXED), descriptor, 0);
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
