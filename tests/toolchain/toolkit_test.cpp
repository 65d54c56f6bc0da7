#include "grader/toolchain/toolkit.hpp"

#include <gtest/gtest.h>

#include "grader/base/error.hpp"
#include "tests/support/folder.hpp"

namespace grade::test {

namespace {

TEST(ToolkitVersion, MayDifferFromTheBuildsOnlyInItsMinorNumber) {
  const TemporaryFolder folder;
  folder.write("bin/nvcc", "");
  folder.write("lib64/libcudart.so", "");
  const auto find_version = [&folder](int version) {
    folder.write("include/cuda_runtime_api.h", "#define CUDART_VERSION " + std::to_string(version));
    return find_toolkit(folder.path()).version;
  };
  const int built = find_toolkit({}).version;
  EXPECT_EQ(find_version(built + 10), built + 10);
  EXPECT_THROW(find_version(built + 1000), MachineError);
}

}  // namespace

}  // namespace grade::test
