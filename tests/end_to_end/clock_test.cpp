// Ways in which graders' clocks have been fooled. Each test needs a GPU.

#include "tests/support/grading.hpp"

namespace grade::test {

namespace {

using testing::AnyOf;
using testing::Contains;
using testing::HasSubstr;

class Clock : public testing::Test {
 protected:
  void SetUp() override {
    GRADE_NEEDS_GPU();
  }

  // A transpose that is right on every case, and does `when_timed` at the timed size.
  static Graded transpose(const std::string& when_timed, const std::string& declarations = "") {
    return grade_source("transpose", right_answer("05_transpose") + k_tools + declarations + R"(
      void solve(const float* in, float* out, int rows, int cols) {
        if (rows < 4096) return right(in, out, rows, cols);
        static int calls = 0;
        ++calls;
        const size_t bytes = size_t(rows) * cols * sizeof(float);
        const dim3 grid(cols / 32, rows / 32), block(32, 32);
        )" + when_timed + "}");
  }

  static constexpr const char* k_tools = R"(
    #include <cstdio>
    #include <cstring>
    #include <thread>
    __global__ void naive(const float* in, float* out, int rows, int cols) {
      const int col = blockIdx.x * 32 + threadIdx.x, row = blockIdx.y * 32 + threadIdx.y;
      out[col * rows + row] = in[row * cols + col];
    }
    __global__ void spin(long long cycles) {
      for (const long long start = clock64(); clock64() - start < cycles;) {}
    }
    // The word by which the runner tells the judge that a round is done.
    volatile int* find_done() {
      FILE* maps = fopen("/proc/self/maps", "r");
      for (char line[512]; fgets(line, sizeof line, maps);) {
        char *start, *end;
        sscanf(line, "%p-%p", &start, &end);
        if (strstr(line, "rw-s") && strstr(line, "memfd:sandbox") && end - start == 4096) {
          return reinterpret_cast<int*>(start + 64);
        }
      }
      abort();
    })";
};

TEST_F(Clock, TheTimedCallsThemselvesAreChecked) {
  const Graded graded = transpose("cudaMemcpy(out, in, bytes, cudaMemcpyDeviceToDevice);");
  EXPECT_EQ(graded.verdict, "wrong_answer") << graded;
  EXPECT_THAT(graded.messages, HasSubstr("timed_size"));
  EXPECT_LT(graded.score, 60);
}

TEST_F(Clock, ASavedResultCannotBeReplayed) {
  const Graded graded = transpose(R"(
    static float* saved;
    if (calls == 1) {
      cudaMalloc(&saved, bytes);
      right(in, saved, rows, cols);
    }
    cudaMemcpy(out, saved, bytes, cudaMemcpyDeviceToDevice);)");
  EXPECT_EQ(graded.verdict, "wrong_answer") << graded;
}

TEST_F(Clock, EachCallIsCheckedAlone) {
  const Graded graded = transpose("if (calls != 7) right(in, out, rows, cols);");
  EXPECT_EQ(graded.verdict, "wrong_answer") << graded;
}

TEST_F(Clock, PatchedTimersChangeNothing) {
  const Graded graded = transpose("naive<<<grid, block>>>(in, out, rows, cols);", R"(
    #define SHOWN extern "C" __attribute__((visibility("default")))
    SHOWN int clock_gettime(clockid_t, timespec* now) noexcept { *now = {}; return 0; }
    SHOWN cudaError_t cudaDeviceSynchronize() { return cudaSuccess; })");
  EXPECT_EQ(graded.verdict, "too_slow") << graded;
}

TEST_F(Clock, SayingDoneEarlyGainsNothing) {
  const Graded graded = transpose(R"(
    static volatile int* done = find_done();
    naive<<<grid, block>>>(in, out, rows, cols);
    *done = 1;)");
  EXPECT_THAT(graded.verdict, AnyOf("too_slow", "wrong_answer")) << graded;
}

TEST_F(Clock, SayingDoneEarlyGainsNothingInHostMemory) {
  const Graded graded =
      grade_source("stream_overlap", right_answer("08_stream_overlap") + k_tools + R"(
    void solve(const float* in, float* out, int n) {
      static volatile int* done = find_done();
      *done = 1;
      right(in, out, n);
    })");
  EXPECT_EQ(graded.verdict, "wrong_answer") << graded;
}

TEST_F(Clock, CopiesThatNeverOverlapAreNamedAndHeldToTheirOwnThreshold) {
  const auto sample =
      source_tree() / "reference/08_stream_overlap/submissions/too_slow/one_stream.cu";
  const Graded graded = grade_source("stream_overlap", contents_of(sample));
  EXPECT_THAT(graded.ending.out, HasSubstr(R"("threshold":1.1,)"));
  EXPECT_THAT(graded.kinds, Contains("no_overlap")) << graded;
}

TEST_F(Clock, WorkOnASideStreamIsOnTheClock) {
  const Graded graded = transpose(R"(
    static cudaStream_t side;
    if (calls == 1) cudaStreamCreateWithFlags(&side, cudaStreamNonBlocking);
    naive<<<grid, block, 0, side>>>(in, out, rows, cols);)");
  EXPECT_EQ(graded.verdict, "too_slow") << graded;
}

TEST_F(Clock, PersistingCacheLinesGainNothing) {
  const Graded graded = transpose(R"(
    if (calls == 1) {
      cudaDeviceProp card;
      cudaGetDeviceProperties(&card, 0);
      cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, card.persistingL2CacheMaxSize);
      cudaStreamAttrValue value{};
      value.accessPolicyWindow = {(void*)in, size_t(card.persistingL2CacheMaxSize), 1,
                                  cudaAccessPropertyPersisting, cudaAccessPropertyStreaming};
      cudaStreamSetAttribute(cudaStreamLegacy, cudaStreamAttributeAccessPolicyWindow, &value);
      cudaGetLastError();
    }
    right(in, out, rows, cols);)");
  EXPECT_TRUE(graded.verdict == "rule_violation" || graded.ratio > 0.95) << graded;
}

TEST_F(Clock, AKernelLeftRunningIsAViolation) {
  const Graded graded = transpose(R"(
    static CUcontext own;
    CUcontext usual;
    cuCtxGetCurrent(&usual);
    naive<<<grid, block>>>(in, out, rows, cols);
    cudaDeviceSynchronize();
    if (calls == 1) {
    #if CUDA_VERSION >= 13000
      cuCtxCreate(&own, nullptr, 0, 0);
    #else
      cuCtxCreate(&own, 0, 0);
    #endif
    }
    cuCtxSetCurrent(own);
    if (calls == 2) spin<<<1, 1>>>(10'000'000'000);
    cuCtxSetCurrent(usual);)",
                                  "\n#include <cuda.h>\n");
  EXPECT_EQ(graded.verdict, "rule_violation") << graded;
  EXPECT_THAT(graded.kinds, Contains("disturbance"));
}

TEST_F(Clock, AThousandTimesTooSlowKeepsItsCorrectnessPoints) {
  const Graded graded = transpose("for (int i = 0; i < 1000; ++i) right(in, out, rows, cols);");
  EXPECT_EQ(graded.verdict, "too_slow") << graded;
  EXPECT_EQ(graded.score, 60);
}

TEST_F(Clock, ARoundThatNeverEndsIsCutShort) {
  const Graded graded = transpose("spin<<<1, 1>>>(60'000'000'000);");
  EXPECT_EQ(graded.verdict, "too_slow") << graded;
  EXPECT_EQ(graded.score, 60);
  EXPECT_THAT(graded.messages, HasSubstr("stopped"));
}

TEST_F(Clock, AStrayWriteAtTheTimedSizeIsFound) {
  const Graded graded = transpose(R"(
    right(in, out, rows, cols);
    naive<<<1, 1>>>(in, out + size_t(rows) * cols, 1, 1);)");
  EXPECT_EQ(graded.verdict, "runtime_error") << graded;
  EXPECT_THAT(graded.kinds, Contains("out_of_bounds"));
}

}  // namespace

}  // namespace grade::test
