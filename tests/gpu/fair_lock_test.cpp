#include "grader/gpu/fair_lock.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <future>
#include <thread>

#include "tests/support/folder.hpp"

namespace grade::test {

namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

// Two FairLocks of one process exclude each other just as those of two processes do.
class GpuLock : public testing::Test {
 protected:
  // Takes the lock, and lets go at once.
  std::future<int> visit(Use use) {
    return std::async(std::launch::async, [this, use] {
      FairLock lock(stem);
      lock.set(use);
      return ++visits;
    });
  }

  static bool is_waiting(const std::future<int>& visitor) {
    return visitor.wait_for(100ms) == std::future_status::timeout;
  }

  [[nodiscard]] bool is_locked(const char* suffix) const {
    const sandbox::Descriptor file(open((stem.string() + suffix).c_str(), O_RDONLY));
    return flock(file.get(), LOCK_EX | LOCK_NB) != 0;
  }

  const TemporaryFolder folder;
  const fs::path stem = folder.path() / "gpu";
  std::atomic<int> visits = 0;
};

TEST_F(GpuLock, IsSharedByReadersAndNotByAWriter) {
  for (const auto& [held, wanted] : {std::pair{Use::shared, Use::shared},
                                     {Use::shared, Use::exclusive},
                                     {Use::exclusive, Use::shared},
                                     {Use::exclusive, Use::exclusive}}) {
    FairLock lock(stem);
    EXPECT_EQ(lock.set(held), Use::none);
    const auto visitor = visit(wanted);
    if (held == Use::shared && wanted == Use::shared) {
      EXPECT_EQ(visitor.wait_for(30s), std::future_status::ready);
    } else {
      EXPECT_TRUE(is_waiting(visitor));
    }
    EXPECT_EQ(lock.set(Use::none), held);
  }
}

TEST_F(GpuLock, LetsNoReaderPassAWaitingWriter) {
  FairLock first_reader(stem);
  first_reader.set(Use::shared);
  auto writer = visit(Use::exclusive);
  for (int tries = 0; tries < 3000 && !is_locked(".turnstile"); ++tries) {
    std::this_thread::sleep_for(10ms);
  }
  auto late_reader = visit(Use::shared);
  EXPECT_TRUE(is_waiting(late_reader));
  first_reader.set(Use::none);
  EXPECT_EQ(writer.get(), 1);
  EXPECT_EQ(late_reader.get(), 2);
}

TEST_F(GpuLock, LetsReadersBecomeWritersInTurn) {
  std::atomic<int> writers = 0;
  const auto work = [&] {
    FairLock lock(stem);
    for (int round = 0; round < 100; ++round) {
      lock.set(Use::shared);
      EXPECT_EQ(writers, 0);
      lock.set(Use::exclusive);
      EXPECT_EQ(++writers, 1);
      std::this_thread::sleep_for(50us);
      --writers;
    }
  };
  const std::array workers = {std::jthread(work), std::jthread(work), std::jthread(work)};
}

TEST_F(GpuLock, EndsWithAHolderThatIsKilled) {
  const auto hold_and_die = [this] {
    FairLock lock(stem);
    lock.set(Use::exclusive);
    raise(is_locked(".lock") ? SIGKILL : SIGTERM);
  };
  EXPECT_EXIT(hold_and_die(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_FALSE(is_locked(".lock"));
}

TEST_F(GpuLock, IsOpenToOtherUsersUnderAnyUmask) {
  const mode_t usual = umask(077);
  const FairLock lock(stem);
  umask(usual);
  for (const char* suffix : {".lock", ".turnstile"}) {
    EXPECT_EQ(fs::status(stem.string() + suffix).permissions(), fs::perms(0444));
  }
}

TEST_F(GpuLock, FollowsNoLink) {
  fs::create_symlink(folder.path() / "target", stem.string() + ".lock");
  EXPECT_THROW(FairLock{stem}, std::system_error);
  EXPECT_FALSE(fs::exists(folder.path() / "target"));
}

}  // namespace

}  // namespace grade::test
