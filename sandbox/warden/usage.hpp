#pragma once

#include <cstdint>
#include <filesystem>

namespace sandbox {

struct Usage {
  // Resident or swapped, without mapped files, which the kernel can drop.
  std::uint64_t memory_bytes = 0;
  std::uint64_t threads = 0;
};

Usage usage_of_descendants();

// Of a folder with no folders in it.
std::uint64_t folder_size(const std::filesystem::path& folder);

}  // namespace sandbox
