#include "grader/gpu/fair_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace grade {

namespace {

sandbox::Descriptor open_for_all(const std::string& path) {
  constexpr int k_flags = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
  constexpr mode_t k_readable_by_all = 0444;
  sandbox::Descriptor made(open(path.c_str(), k_flags | O_CREAT | O_EXCL, k_readable_by_all));
  if (made.get() >= 0) {
    fchmod(made.get(), k_readable_by_all);
    return made;
  }
  // With O_CREAT, the kernel refuses another user's file in /tmp.
  return sandbox::Descriptor(sandbox::checked(open(path.c_str(), k_flags), "open " + path));
}

void lock(const sandbox::Descriptor& file, int operation) {
  TEMP_FAILURE_RETRY(flock(file.get(), operation));
}

}  // namespace

FairLock::FairLock(const std::filesystem::path& stem)
    : m_turnstile(open_for_all(stem.string() + ".turnstile")),
      m_room(open_for_all(stem.string() + ".lock")) {}

Use FairLock::set(Use use) noexcept {
  if (use != m_use) {
    lock(m_room, LOCK_UN);
    if (use != Use::none) {
      lock(m_turnstile, LOCK_EX);
      lock(m_room, use == Use::shared ? LOCK_SH : LOCK_EX);
      lock(m_turnstile, LOCK_UN);
    }
  }
  return std::exchange(m_use, use);
}

}  // namespace grade
