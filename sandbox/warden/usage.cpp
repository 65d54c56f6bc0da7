#include "sandbox/warden/usage.hpp"

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace sandbox {

namespace {

namespace fs = std::filesystem;

Usage usage_in_status(const fs::path& task) {
  Usage usage;
  std::ifstream status(task / "status");
  std::string line;
  while (std::getline(status, line)) {
    const std::string key = line.substr(0, line.find(':'));
    if (key == "RssAnon" || key == "RssShmem" || key == "VmSwap" || key == "VmPTE") {
      usage.memory_bytes += std::stoull(line.substr(key.size() + 1)) * 1024;
    } else if (key == "Threads") {
      usage.threads = std::stoull(line.substr(key.size() + 1));
    }
  }
  return usage;
}

Usage usage_of_process(const fs::path& process) {
  Usage usage = usage_in_status(process);
  // Once the first thread has exited, only the others show the memory.
  std::error_code gone;
  if (usage.memory_bytes == 0) {
    for (fs::directory_iterator task(process / "task", gone);
         task != fs::directory_iterator() && usage.memory_bytes == 0; task.increment(gone)) {
      usage.memory_bytes = usage_in_status(task->path()).memory_bytes;
    }
  }
  return usage;
}

void add_children(std::ifstream list, std::vector<std::string>& processes) {
  std::string id;
  while (list >> id) {
    processes.push_back(id);
  }
}

}  // namespace

Usage usage_of_descendants() {
  std::ifstream own_children("/proc/thread-self/children");
  if (!own_children) {
    throw std::runtime_error("the kernel lists no children in /proc, so limits cannot be watched");
  }
  std::vector<std::string> waiting;
  add_children(std::move(own_children), waiting);
  Usage total;
  while (!waiting.empty()) {
    const fs::path process = fs::path("/proc") / waiting.back();
    waiting.pop_back();
    const Usage usage = usage_of_process(process);
    total.memory_bytes += usage.memory_bytes;
    total.threads += usage.threads;
    add_children(std::ifstream(process / "task" / process.filename() / "children"), waiting);
  }
  return total;
}

std::uint64_t folder_size(const fs::path& folder) {
  // An empty file costs something too, which bounds their number.
  constexpr std::uint64_t k_least_file_size = 4096;
  std::uint64_t total = 0;
  for (const auto& entry : fs::directory_iterator(folder)) {
    std::error_code gone;
    const std::uint64_t size = entry.file_size(gone);
    total += gone ? k_least_file_size : std::max(size, k_least_file_size);
  }
  return total;
}

}  // namespace sandbox
