#include "tests/support/folder.hpp"

#include <fstream>
#include <sstream>

#include "grader/base/installation.hpp"
#include "sandbox/descriptor.hpp"

namespace grade::test {

namespace fs = std::filesystem;

fs::path source_tree() {
  return fs::canonical(installation::exercises_folder()).parent_path();
}

std::string contents_of(const fs::path& file) {
  std::ostringstream contents;
  contents << std::ifstream(file, std::ios::binary).rdbuf();
  return contents.str();
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = fs::temp_directory_path() / "grade-test-XXXXXX";
  sandbox::checked(mkdtemp(pattern.data()) == nullptr ? -1 : 0, "mkdtemp");
  m_path = pattern;
  fs::permissions(m_path, fs::perms(0755));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(m_path, ignored);
}

fs::path TemporaryFolder::write(const std::string& name, const std::string& contents) const {
  fs::path file = m_path / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << contents;
  return file;
}

}  // namespace grade::test
