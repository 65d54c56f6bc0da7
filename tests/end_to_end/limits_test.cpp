// Runaway submissions. Each is bounded, in case the limit under test is broken.

#include <csignal>
#include <fstream>
#include <thread>

#include "grader/base/files.hpp"
#include "tests/support/grading.hpp"

namespace grade::test {

namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string solve_that(const std::string& body) {
  return right_answer("02_vector_add") + R"(
    #include <unistd.h>
    #include <cstdio>
    #include <cstring>
    #include <ctime>
    #include <thread>
    __global__ void spin(const volatile float* a) {
      for (long long i = 0; i < 400'000'000 && a[0] < 2; ++i) {}
    }
    __global__ void poke(float* c) { *c = 1; }
    void solve(const float* a, const float* b, float* c, int n) { )" +
         body + "; right(a, b, c, n); }";
}

struct Runaway {
  const char* name;
  const char* body;
  const char* verdict;
  const char* words;
};

class Limits : public testing::TestWithParam<Runaway> {};

TEST_P(Limits, EndsWithItsVerdict) {
  // A slow machine cannot touch the default 4 GiB within the time limit.
  const TemporaryFolder folder;
  const auto config = folder.write("config.yaml", "run: {memory_mib: 600}");
  const Graded graded =
      grade_source("vector_add", solve_that(GetParam().body), {{"--config", config}});
  EXPECT_EQ(graded.verdict, GetParam().verdict) << graded;
  EXPECT_THAT(graded.messages, HasSubstr(GetParam().words));
  EXPECT_EQ(graded.ending.status, 1);
}

INSTANTIATE_TEST_SUITE_P(
    , Limits,
    testing::Values(
        Runaway{"host_loop", "for (time_t start = time(0); n == 1 && time(0) < start + 60;) {}",
                "time_limit", "8 seconds"},
        Runaway{"sleep", "if (n == 1) sleep(60)", "time_limit", "8 seconds"},
        Runaway{"spinning_kernel", "if (n < 4) spin<<<1, 1>>>(a)", "time_limit", "one_element"},
        Runaway{
            "memory",
            "static char* volatile p = (char*)malloc(1 << 30); if (n == 1) memset(p, 1, 1 << 30)",
            "memory_limit", "600 MiB"},
        Runaway{"output", "for (int i = 0; i < 20000; ++i) puts(\"0123456789\")", "output_limit",
                "1024 KiB"},
        Runaway{"threads",
                "for (int i = 0; i < 300 && n == 1; ++i) std::thread(sleep, 60).detach()",
                "runtime_error", "256"},
        Runaway{"exit", "exit(0)", "runtime_error", "exit(0)"},
        Runaway{"exception", "throw 1", "runtime_error", "SIGABRT"},
        Runaway{"device_pointer_on_host", "c[0] = a[0]", "runtime_error", "GPU"},
        Runaway{"wild_kernel", "poke<<<1, 1>>>(nullptr)", "runtime_error", "null"},
        Runaway{"closed_descriptors", "for (int i = 0; i < 10; ++i) close(i)", "runtime_error",
                "one_element"}),
    [](const auto& test) { return std::string(test.param.name); });

TEST(Processes, CannotBeStarted) {
  const Graded graded = grade_source("vector_add", solve_that(R"(
    if (n == 1) {
      const pid_t child = fork();
      if (child == 0) _exit(0);
      printf("fork=%d system=%d\n", child, system("true") == 0);
    })"));
  EXPECT_EQ(graded.output, "fork=-1 system=0\n") << graded;
}

std::vector<fs::path> descendants_of(const fs::path& process) {
  std::vector<fs::path> found;
  for (const fs::path& thread : list_folder(process / "task")) {
    std::ifstream children(thread / "children");
    for (std::string id; children >> id;) {
      found.push_back(fs::path("/proc") / id);
      std::ranges::copy(descendants_of(found.back()), std::back_inserter(found));
    }
  }
  return found;
}

template <class Condition>
bool soon(Condition condition) {
  for (int tries = 0; tries < 6000 && !condition(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return condition();
}

class Interruption : public testing::TestWithParam<int> {};

TEST_P(Interruption, LeavesNothingBehind) {
  const TemporaryFolder folder;
  const TemporaryFolder scratch;
  const auto file = folder.write("answer.cu", solve_that(R"(
    pthread_setname_np(pthread_self(), "asleep");
    sleep(600))"));
  const auto config = folder.write("config.yaml", "run: {seconds: 600}");
  Program grade({{"--config", config, "vector_add", file}, {{"TMPDIR", scratch.path()}}});
  std::vector<fs::path> processes;
  ASSERT_TRUE(soon([&] {
    processes = descendants_of("/proc/" + std::to_string(grade.id()));
    return std::ranges::any_of(processes, [](const fs::path& process) {
      return contents_of(process / "comm") == "asleep\n";
    });
  }));
  // Ctrl-C goes to the whole group.
  kill(GetParam() == SIGINT ? -grade.id() : grade.id(), GetParam());
  EXPECT_EQ(grade.wait().status, 128 + GetParam());
  for (const fs::path& process : processes) {
    // A zombie has no command line.
    EXPECT_TRUE(soon([&] { return contents_of(process / "cmdline").empty(); })) << process;
  }
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

INSTANTIATE_TEST_SUITE_P(, Interruption, testing::Values(SIGINT, SIGKILL));

}  // namespace

}  // namespace grade::test
