#include <fmt/format.h>

#include <random>

#include "grader/simulator/ptx/names.hpp"
#include "tests/simulator/interpreter/differential/cases.hpp"
#include "tests/simulator/interpreter/fixture.hpp"

namespace grade::simulator {
namespace {

constexpr const char* k_header = ".version 8.0 .target sm_86 .address_size 64 ";

LaunchResult run_body(const std::string& body, std::uint32_t threads = 32) {
  TestDevice device(fmt::format("{} .entry k() {{ {} }}", k_header, body));
  return device.launch("k", {{1}, {threads}});
}

TEST(BadPtx, AModuleThatCannotBeReadIsRefused) {
  EXPECT_THROW(TestDevice(""), PtxError);
  for (const char* text : {".entry k() {", ".entry k(", "}", ".global .b8 a[1] = {1, 2};",
                           ".global .b8 a[4000000000][4000000000];", ".global .b8 a[4000000000];",
                           ".global .align 3 .b8 a;", ".global .b32 a = 1 / 0;"}) {
    EXPECT_THROW(TestDevice(k_header + std::string(text)), PtxError) << text;
  }
}

TEST(BadPtx, WhatCannotBeDecodedIsUnsupported) {
  const std::vector<std::string> bodies{
      ".reg .b32 a; add.s32.novel a, a, a;",
      ".reg .pred p; add.s32 p, p, p;",
      ".reg .b32 a; @a ret;",
      "mov.b32 1, 2;",
      "bra nowhere;",
      ".reg .b32 a; mov.b32 a, %novel;",
      ".reg .b32 a; mov.b32 a, " + std::string(100'000, '(') + ";",
      std::string(100'000, '{') + std::string(100'000, '}')};
  for (const std::string& body : bodies) {
    EXPECT_EQ(run_body(body).stop, Stop::unsupported) << body.substr(0, 50);
  }
}

TEST(BadPtx, MemoryStaysBounded) {
  EXPECT_EQ(run_body(".reg .b64 %r<4000000000>; mov.b64 %r3999999999, 1;").stop, Stop::finished);
  EXPECT_EQ(run_body(".local .b8 a[4000000000]; st.local.b8 [a], 1;").stop, Stop::trapped);
  EXPECT_EQ(run_body(".shared .b8 a[4000000000]; st.shared.b8 [a], 1;").finding.value().message.key,
            "kernel.too_large");
  EXPECT_EQ(run_body("ret;", 2000).stop, Stop::unsupported);
}

TEST(BadPtx, ALoopWithTwoEntriesRuns) {
  const LaunchResult result = run_body(R"(.reg .b32 n, sum; .reg .pred p;
      mov.b32 n, %laneid; mov.b32 sum, n; setp.lt.u32 p, n, 9; @p bra second;
      first: add.s32 n, n, 1; sub.s32 sum, sum, 1;
      second: add.s32 n, n, 2; sub.s32 sum, sum, 2; setp.lt.u32 p, n, 100; @p bra first;
      add.s32 sum, sum, n; mov.b32 n, %laneid; shl.b32 n, n, 1; setp.ne.u32 p, sum, n; @p trap;)");
  EXPECT_EQ(result.stop, Stop::finished);
}

// Replaces words by other words of the text, which keeps most of it readable.
std::string mutated(std::string text, std::mt19937& random) {
  const auto pick_word = [&] {
    constexpr const char* k_separators = " \t\n.,;[]{}()+";
    const std::size_t start =
        std::min(text.find_first_of(k_separators, random() % text.size()), text.size() - 1) + 1;
    return std::pair(start, std::min(text.find_first_of(k_separators, start), text.size()) - start);
  };
  for (unsigned edits = 1 + random() % 3; edits > 0; --edits) {
    const auto [from, from_length] = pick_word();
    const auto [to, to_length] = pick_word();
    text.replace(to, to_length,
                 random() % 8 == 0 ? std::to_string(random()) : text.substr(from, from_length));
  }
  return text;
}

// GRADE_FUZZ_ROUNDS asks for a longer run.
TEST(BadPtx, MutatedKernelsEndCleanly) {
  using namespace differential;
  const int rounds = std::stoi(environment_variable("GRADE_FUZZ_ROUNDS").value_or("3000"));
  std::mt19937 random(rounds);
  std::map<Stop, int> stops;
  for (int round = 0; round < rounds; ++round) {
    Form form = all_forms()[random() % all_forms().size()];
    form.text = mutated(form.text + all_forms()[random() % all_forms().size()].text, random);
    const std::string text = module_for({&form, 1});
    try {
      TestDevice device(round % 2 == 0 ? text : mutated(text, random));
      const auto memory = device.allocate<std::byte>("memory", k_scratch_bytes);
      device.budget = 300'000;
      ++stops[device.launch(kernel_name(0), {{1}, {40}}, memory, memory, memory).stop];
    } catch (const PtxError&) {
      continue;
    } catch (const std::invalid_argument&) {
      continue;
    }
  }
  EXPECT_GT(stops[Stop::finished], rounds / 50);
  EXPECT_GT(stops[Stop::unsupported], rounds / 50);
}

TEST(SourceName, IsTheInnermostIdentifier) {
  EXPECT_EQ(ptx::source_name("plain"), "plain");
  EXPECT_EQ(ptx::source_name("_Z9transposePKfPfii"), "transpose");
  EXPECT_EQ(ptx::source_name("_ZN5outer6reduceILi256EEEvPf"), "reduce");
  EXPECT_EQ(ptx::source_name("_ZZN5outer6reduceILi256EEEvPfE4tile_0"), "tile");
  EXPECT_EQ(ptx::source_name("_ZL5table"), "table");
  EXPECT_EQ(ptx::source_name("_Z99short"), "_Z99short");
}

}  // namespace
}  // namespace grade::simulator
