#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace grade::simulator::runtime {

// The bytes behind a region. Large ones cost nothing until they are touched.
using Storage = std::unique_ptr<std::byte, std::function<void(std::byte*)>>;

// Zeros, or else the garbage of that file. Null if the machine refuses.
Storage make_private_storage(std::uint64_t bytes, bool is_zeroed, int garbage_file);
// Part of the memory that the program shares, from the start of a page. It is zeroed when it is
// given back.
Storage borrow_shared_storage(std::byte* start, std::uint64_t bytes);

}  // namespace grade::simulator::runtime
