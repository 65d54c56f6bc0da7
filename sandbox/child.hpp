#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace sandbox {

// An unconfined child with an empty environment. The one user of Boost.Process.
class Child {
 public:
  // The `inherited` descriptors keep their numbers.
  Child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
        const std::vector<int>& inherited);
  // Waits for the child.
  ~Child();

 private:
  struct Handle;
  std::unique_ptr<Handle> m_handle;
};

// Empty if PATH has no such program.
std::filesystem::path find_program(const std::string& name);

}  // namespace sandbox
