#include "grader/toolchain/cache.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <future>

#include "grader/base/files.hpp"
#include "tests/support/folder.hpp"

namespace grade::test {

namespace {

namespace fs = std::filesystem;

Digest key(int number) {
  return digest_of({std::to_string(number)});
}

class CacheFolder : public testing::Test {
 protected:
  [[nodiscard]] fs::path file_of(int number) const {
    return cache.folder() / to_hex(key(number));
  }

  // A file system's clock may be too coarse to order files written in a row.
  void store_aged(int number, int hours) const {
    cache.store(key(number), value);
    fs::last_write_time(file_of(number),
                        fs::file_time_type::clock::now() - std::chrono::hours(hours));
  }

  const TemporaryFolder folder;
  // Room for three values.
  const Cache cache{folder.path() / "new/cache", 3500};
  const std::string value = std::string(1000, 'v');
};

TEST_F(CacheFolder, KeepsBytesForLaterRuns) {
  const std::string bytes("a\0\xff\n", 4);
  EXPECT_EQ(cache.find(key(1)), std::nullopt);
  cache.store(key(1), bytes);
  cache.store(key(2), "");
  const Cache later(folder.path() / "new/cache", 3500);
  EXPECT_EQ(later.find(key(1)), bytes);
  EXPECT_EQ(later.find(key(2)), "");
  EXPECT_EQ(later.find(key(3)), std::nullopt);
}

TEST_F(CacheFolder, TakesAnyDamageForAMissAndRecovers) {
  cache.store(key(1), "some bytes");
  const std::string sound = contents_of(file_of(1));
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string flipped = sound;
    flipped[at] ^= 1;
    for (const std::string& damaged : {flipped, sound.substr(0, at), sound + "x"}) {
      std::ofstream(file_of(1), std::ios::binary) << damaged;
      ASSERT_EQ(cache.find(key(1)), std::nullopt) << at;
    }
  }
  cache.store(key(1), "some bytes");
  EXPECT_EQ(cache.find(key(1)), "some bytes");
  fs::copy(file_of(1), file_of(2));
  EXPECT_EQ(cache.find(key(2)), std::nullopt);
}

TEST_F(CacheFolder, DropsTheLeastRecentlyUsed) {
  store_aged(1, 3);
  store_aged(2, 2);
  store_aged(3, 1);
  EXPECT_EQ(cache.find(key(1)), value);
  cache.store(key(4), value);
  EXPECT_EQ(cache.find(key(2)), std::nullopt);
  for (const int number : {1, 3, 4}) {
    EXPECT_EQ(cache.find(key(number)), value) << number;
  }
}

TEST_F(CacheFolder, IsNotEmptiedByAValueThatCannotFit) {
  store_aged(1, 1);
  cache.store(key(2), std::string(3500, 'x'));
  EXPECT_EQ(cache.find(key(2)), std::nullopt);
  EXPECT_EQ(cache.find(key(1)), value);
}

TEST_F(CacheFolder, IsOutOfUseWhereItCannotBePrivate) {
  cache.store(key(1), value);
  fs::permissions(cache.folder(), fs::perms::all);
  const fs::path file = folder.write("file", "");
  for (const Cache& unusable : {Cache(folder.path() / "new/cache", 3500), Cache(file, 3500),
                                Cache("", 3500), Cache(folder.path(), 0)}) {
    EXPECT_EQ(unusable.folder(), "");
    unusable.store(key(1), value);
    EXPECT_EQ(unusable.find(key(1)), std::nullopt);
  }
}

bool reads_a_read_only_cache() {
  // Root would write all the same.
  constexpr uid_t k_ordinary_user = 54321;
  if (geteuid() == 0 && setuid(k_ordinary_user) != 0) {
    return false;
  }
  const TemporaryFolder folder;
  const Cache cache(folder.path(), 3500);
  cache.store(key(1), "old");
  fs::permissions(cache.folder(), fs::perms::owner_read | fs::perms::owner_exec);
  cache.store(key(2), "new");
  const bool holds = cache.find(key(1)) == "old" && !cache.find(key(2));
  fs::permissions(cache.folder(), fs::perms::owner_all);
  return holds;
}

TEST(ReadOnlyCache, StillAnswers) {
  EXPECT_EXIT(_exit(reads_a_read_only_cache() ? 0 : 1), testing::ExitedWithCode(0), "");
}

TEST_F(CacheFolder, GivesWholeValuesOrNoneToConcurrentUsers) {
  const auto use = [this] {
    const Cache own(folder.path() / "new/cache", 3500);
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
      const std::string expected = value + std::to_string(round % 5);
      own.store(key(round % 5), expected);
      const auto found = own.find(key(round % 5));
      EXPECT_EQ(found.value_or(expected), expected);
      hits += found ? 1 : 0;
    }
    return hits;
  };
  std::vector<std::future<int>> users(4);
  for (auto& user : users) {
    user = std::async(std::launch::async, use);
  }
  for (auto& user : users) {
    EXPECT_GT(user.get(), 0);
  }
  EXPECT_LE(list_folder(cache.folder()).size(), 3U);
}

}  // namespace

}  // namespace grade::test
