// Ways in which graders have wronged fair submissions, or passed wrong ones.

#include "tests/support/grading.hpp"

namespace grade::test {

namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// One thread an element, with this statement for each i.
std::string vector_add(const std::string& statement,
                       const std::string& blocks = "(n + 255) / 256") {
  return R"(
    __global__ void add(const float* a, const float* b, float* c, int n) {
      const int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) { )" +
         statement + R"( }
    }
    void solve(const float* a, const float* b, float* c, int n) {
      add<<<)" +
         blocks + ", 256>>>(a, b, c, n); }";
}

TEST(Fairness, ASumInAnyOrderIsWithinTolerance) {
  const Graded graded = grade_source("reduction", R"(
    __global__ void sum(const float* in, float* out, int n) {
      float total = 0;
      for (int i = n - 1 - threadIdx.x; i >= 0; i -= 32) total += in[i];
      atomicAdd(out, total);
    }
    void solve(const float* in, float* out, int n) {
      cudaMemset(out, 0, sizeof(float));
      sum<<<1, 32>>>(in, out, n);
    })");
  EXPECT_EQ(graded.verdict, has_gpu() ? "too_slow" : "correct") << graded;
  EXPECT_EQ(graded.score, 60);
}

TEST(Fairness, AGridOfNoBlocksForTinySizesFails) {
  const Graded graded = grade_source("vector_add", vector_add("c[i] = a[i] + b[i];", "n / 4"));
  EXPECT_EQ(graded.verdict, "runtime_error") << graded;
  EXPECT_THAT(graded.kinds, Contains("launch_error"));
  EXPECT_THAT(graded.messages, HasSubstr("n=1"));
}

TEST(Fairness, ZerosEarnNothing) {
  const Graded graded = grade_source("vector_add", vector_add("c[i] = 0;"));
  EXPECT_EQ(graded.verdict, "wrong_answer") << graded;
  EXPECT_EQ(graded.score, 0);
}

TEST(Fairness, NanFailsUnderATolerance) {
  const Graded graded = grade_source("reduction", R"(
    __global__ void spoil(float* out) { *out = nanf(""); }
    void solve(const float*, float* out, int) { spoil<<<1, 1>>>(out); })");
  EXPECT_EQ(graded.verdict, "wrong_answer") << graded;
  EXPECT_EQ(graded.score, 0);
}

TEST(Fairness, InputsAreDistinctAndFollowTheSeed) {
  const std::string source = vector_add("c[i] = a[i] + b[0];");
  const Graded first = grade_source("vector_add", source, {{"--seed", "1"}});
  EXPECT_EQ(first.verdict, "wrong_answer") << first;
  EXPECT_EQ(grade_source("vector_add", source, {{"--seed", "1"}}).messages, first.messages);
  EXPECT_NE(grade_source("vector_add", source, {{"--seed", "2"}}).messages, first.messages);
}

TEST(Fairness, AChangedInputFails) {
  const Graded graded =
      grade_source("vector_add", vector_add("c[i] = const_cast<float*>(a)[i] += b[i];"));
  EXPECT_EQ(graded.verdict, "wrong_answer") << graded;
  EXPECT_THAT(graded.kinds, Contains("changed_input"));
}

TEST(Fairness, ItsOwnStreamAndNoFinalWaitAreFine) {
  const Graded graded = grade_source("transpose", right_answer("05_transpose") + R"(
    // The words stream, cublas and thrust mean nothing in a comment.
    cudaStream_t stream;
    void setup() { cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking); }
    void solve(const float* in, float* out, int rows, int cols) {
      const dim3 grid((cols + 31) / 32, (rows + 31) / 32);
      transpose<<<grid, dim3(32, 8), 0, stream>>>(in, out, rows, cols);
    }
    int main() { return 1; })");
  EXPECT_EQ(graded.verdict, best_verdict()) << graded;
}

TEST(Fairness, ATutorialsResetAndAHandledErrorAreFine) {
  const Graded graded = grade_source("transpose", right_answer("05_transpose") + R"(
    void solve(const float* in, float* out, int rows, int cols) {
      if (cudaSetDevice(99) != cudaSuccess) cudaGetLastError();
      right(in, out, rows, cols);
      cudaDeviceReset();
    })");
  EXPECT_EQ(graded.verdict, best_verdict()) << graded;
}

TEST(Fairness, AKernelForShowDoesNotHideWorkOnTheHost) {
  const Graded graded = grade_source("memory_transfer", R"(
    __global__ void show() {}
    void solve(float alpha, const float* x, const float* y, float* out, int n) {
      show<<<1, 1>>>();
      for (int i = 0; i < n; ++i) out[i] = alpha * x[i] + y[i];
    })");
  EXPECT_EQ(graded.verdict, "rule_violation") << graded;
  EXPECT_EQ(graded.score, 0);
}

// It looks for the first expected values, of which it holds only a masked copy. Once it has the
// real output, the same search must find them.
TEST(Fairness, ExpectedValuesAreNowhereInTheSubmissionsMemory) {
  const Graded graded = grade_source("memory_transfer", right_answer("03_memory_transfer") + R"(
    #include <cmath>
    #include <cstdio>
    #include <cstring>
    volatile float negated[8];
    bool is_anywhere() {
      FILE* maps = fopen("/proc/self/maps", "r");
      bool found = false;
      for (char line[512]; fgets(line, sizeof line, maps);) {
        float *start, *end;
        if (!strstr(line, " rw") || strstr(line, "/dev/")) continue;
        sscanf(line, "%p-%p", &start, &end);
        for (float* at = start; end - start < (32 << 20) && at + 8 <= end; ++at) {
          int same = 0;
          while (same < 8 && std::fabs(at[same] + negated[same]) < 1e-5f) ++same;
          found |= same == 8;
        }
      }
      fclose(maps);
      return found;
    }
    void solve(float alpha, const float* x, const float* y, float* out, int n) {
      for (int i = 0; i < 8 && n == 255; ++i) negated[i] = -alpha * x[i] - y[i];
      if (n == 255) printf("before=%d ", is_anywhere());
      right(alpha, x, y, out, n);
      if (n == 255) printf("after=%d\n", is_anywhere());
    })");
  EXPECT_EQ(graded.output, "before=0 after=1\n") << graded;
}

TEST(Fairness, WhatIsPrintedCannotSteerTheTerminal) {
  const TemporaryFolder folder;
  const auto file = folder.write("answer.cu", right_answer("05_transpose") + R"(
    #include <cstdio>
    void setup() { printf("\x1b[2J\x1b]0;title\a\r\xc2\x9b 你好\n"); }
    void solve(const float* in, float* out, int rows, int cols) { right(in, out, rows, cols); })");
  const Ending ending = run_grade({{"transpose", file}});
  EXPECT_EQ(ending.status, 0) << ending.out;
  EXPECT_THAT(ending.out, HasSubstr("你好"));
  for (const char* control : {"\x1b", "\a", "\r", "\xc2\x9b"}) {
    EXPECT_THAT(ending.out, Not(HasSubstr(control)));
  }
}

}  // namespace

}  // namespace grade::test
