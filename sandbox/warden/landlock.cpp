#include "sandbox/warden/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "sandbox/descriptor.hpp"

namespace sandbox {

namespace {

namespace fs = std::filesystem;

// Rights of later versions, which older headers lack.
constexpr std::uint64_t k_refer = 1ULL << 13;
constexpr std::uint64_t k_truncate = 1ULL << 14;

constexpr std::uint64_t k_first_version_rights = k_refer - 1;
constexpr std::uint64_t k_read = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t k_write = LANDLOCK_ACCESS_FS_WRITE_FILE | k_truncate;
constexpr std::uint64_t k_file_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | k_write;

class Ruleset {
 public:
  Ruleset() {
    const long version =
        checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
                "this kernel has no Landlock");
    m_handled =
        k_first_version_rights | (version >= 2 ? k_refer : 0) | (version >= 3 ? k_truncate : 0);
    landlock_ruleset_attr attributes{};
    attributes.handled_access_fs = m_handled;
    const long ruleset = syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
    m_ruleset = Descriptor(static_cast<int>(checked(ruleset, "landlock_create_ruleset")));
  }

  void allow(const fs::path& path, std::uint64_t rights) {
    const Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (target.get() < 0) {
      return;
    }
    const std::uint64_t possible = fs::is_directory(path) ? m_handled : m_handled & k_file_rights;
    const landlock_path_beneath_attr rule{rights & possible, target.get()};
    checked(syscall(SYS_landlock_add_rule, m_ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
            "landlock_add_rule " + path.string());
  }

  void enforce() {
    checked(syscall(SYS_landlock_restrict_self, m_ruleset.get(), 0), "landlock_restrict_self");
  }

 private:
  std::uint64_t m_handled = 0;
  Descriptor m_ruleset;
};

}  // namespace

void restrict_with_landlock(const Command& command, const fs::path& scratch) {
  Ruleset ruleset;
  for (const auto& path : command.readable) {
    ruleset.allow(path, k_read | LANDLOCK_ACCESS_FS_EXECUTE);
  }
  for (const auto& device : command.devices) {
    ruleset.allow(device, k_read | k_write);
  }
  // Facts about the machine, but nothing of other processes.
  for (const char* path : {"/proc/cpuinfo", "/proc/devices", "/proc/driver", "/proc/meminfo",
                           "/proc/modules", "/proc/sys/vm"}) {
    ruleset.allow(path, k_read);
  }
  // Threads are named by a write to /proc/self/task/*/comm.
  ruleset.allow("/proc/self", k_read | k_write);
  ruleset.allow(scratch,
                k_read | k_write | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE);
  ruleset.enforce();
}

}  // namespace sandbox
