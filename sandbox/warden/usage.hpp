#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace sandbox {

struct Usage {
  // Resident or swapped, without mapped files, which the kernel can drop.
  std::uint64_t memory_bytes = 0;
  std::uint64_t threads = 0;
  // Of any one process.
  std::chrono::milliseconds most_cpu_time{};
};

Usage usage_of_descendants();

// Whether a SIGSTOP has taken hold of every thread.
bool have_descendants_stopped();

// Of a folder with no folders in it.
std::uint64_t folder_size(const std::filesystem::path& folder);

}  // namespace sandbox
