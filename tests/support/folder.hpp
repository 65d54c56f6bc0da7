#pragma once

#include <filesystem>
#include <string>

namespace grade::test {

// The checkout that this program was built from.
std::filesystem::path source_tree();
std::string contents_of(const std::filesystem::path& file);

// Deleted with this object. Any user may read it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const {
    return m_path;
  }

  // Makes the folders on the way, and returns the file's path.
  std::filesystem::path write(const std::string& name, const std::string& contents) const;

 private:
  std::filesystem::path m_path;
};

}  // namespace grade::test
