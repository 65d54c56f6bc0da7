#include "grader/simulator/runtime/storage.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "grader/simulator/protocol/orders.hpp"
#include "sandbox/descriptor.hpp"

namespace grade::simulator::runtime {

namespace {

constexpr int k_protection = PROT_READ | PROT_WRITE;
constexpr int k_private = MAP_PRIVATE | MAP_NORESERVE;

Storage make_small_storage(std::uint64_t bytes, bool is_zeroed, int garbage_file) {
  Storage storage(static_cast<std::byte*>(std::calloc(std::max<std::uint64_t>(bytes, 1), 1)),
                  [](std::byte* owned) { std::free(owned); });
  if (storage && !is_zeroed) {
    sandbox::checked(pread(garbage_file, storage.get(), bytes, 0), "read");
  }
  return storage;
}

}  // namespace

Storage make_private_storage(std::uint64_t bytes, bool is_zeroed, int garbage_file) {
  if (bytes < k_garbage_bytes) {
    return make_small_storage(bytes, is_zeroed, garbage_file);
  }
  void* start = mmap(nullptr, bytes, k_protection, k_private | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) {
    return {};
  }
  Storage storage(static_cast<std::byte*>(start),
                  [bytes](std::byte* owned) { munmap(owned, bytes); });
  for (std::uint64_t offset = 0; offset < bytes && !is_zeroed; offset += k_garbage_bytes) {
    if (mmap(storage.get() + offset, std::min(k_garbage_bytes, bytes - offset), k_protection,
             k_private | MAP_FIXED, garbage_file, 0) == MAP_FAILED) {
      return {};
    }
  }
  return storage;
}

Storage borrow_shared_storage(std::byte* start, std::uint64_t bytes) {
  return {start, [bytes](std::byte* owned) {
            madvise(owned, bytes, MADV_REMOVE);
          }};
}

}  // namespace grade::simulator::runtime
