// The short compile must never be seen in a verdict.

#include "grader/engine/workshop.hpp"
#include "grader/toolchain/build_plan.hpp"
#include "tests/support/both_ways.hpp"
#include "tests/support/grading.hpp"

namespace grade::test {

namespace {

struct Source {
  const char* name;
  bool compiles;
  const char* text;
};

class ShortCompile : public testing::TestWithParam<Source> {};

TEST_P(ShortCompile, AgreesWithPlainNvcc) {
  const Workshop workshop(load_settings());
  const std::string source = GetParam().text + std::string("\nint main() { return use(); }\n");
  const auto [hurried, plain] =
      compile_both_ways(workshop.compiler, {source, make_program_caller(k_submission_file), 86});
  EXPECT_EQ(plain != "rejected", GetParam().compiles);
  EXPECT_EQ(hurried, plain);
}

INSTANTIATE_TEST_SUITE_P(
    , ShortCompile,
    testing::Values(Source{"static_names", true, R"(
          namespace { __global__ void kernel(float* x) { atomicAdd(x, sqrtf(*x)); } }
          static __device__ int counter;
          int use() { kernel<<<1, 1>>>(nullptr); return cudaMemcpyToSymbol(counter, "", 1); })"},
                    Source{"special_function", true,
                           "#include <cmath>\nint use() { return std::beta(1, 2); }"},
                    Source{"header_left_out", true,
                           "int use() { return std::min(0, std::numeric_limits<int>::max()); }"},
                    Source{"clash_with_std", false,
                           "using namespace std;\nint beta;\nint use() { return beta; }"},
                    Source{"device_lambda", true, R"(
          template <class F> __global__ void call(F f) { f(); }
          #define ON_DEVICE __device__
          int use() { call<<<1, 1>>>([] ON_DEVICE () {}); return 0; })"},
                    Source{"undefined_function", false, "int use();"},
                    Source{"too_much_shared_memory", false, R"(
          __global__ void kernel(int* x) { __shared__ volatile int s[99999]; *x = s[*x]; }
          int use() { return 0; })"}),
    [](const auto& test) { return std::string(test.param.name); });

TEST(ShortWay, IsTakenWithThisToolkit) {
  const Graded graded = grade_source("transpose", "void solve(const float*, float*, int, int) {}",
                                     {{"-vv", "--no-cache"}});
  EXPECT_THAT(graded.ending.err, testing::HasSubstr("compile:"));
  EXPECT_THAT(graded.ending.err, testing::Not(testing::HasSubstr("plain nvcc")));
}

TEST(ShortWay, IsRefusedForAnUnfamiliarPlan) {
  EXPECT_FALSE(side_by_side_script(""));
  EXPECT_FALSE(side_by_side_script("#$ PATH=/bin\n#$ one_new_tool grade_caller.cu\n"));
}

TEST(ShortWay, DropsALibraryThatOnlyMainUses) {
  const Graded graded = grade_source("transpose", right_answer("05_transpose") + R"(
    #include <cublas_v2.h>
    void solve(const float* in, float* out, int rows, int cols) { right(in, out, rows, cols); }
    int main() { cublasHandle_t handle; return cublasCreate(&handle); })");
  EXPECT_EQ(graded.verdict, best_verdict()) << graded;
}

}  // namespace

}  // namespace grade::test
