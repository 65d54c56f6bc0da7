// Compiles each file the short way and with plain nvcc, and names those on which the two differ.
//
//   grade-bench-both-ways EXERCISE|run FILE…

#include "tests/support/both_ways.hpp"

#include <fmt/format.h>

#include "grader/base/files.hpp"
#include "grader/engine/workshop.hpp"
#include "grader/spec/loader.hpp"

int main(int argc, char** argv) try {
  using namespace grade;
  const std::vector<std::string> words(argv, argv + argc);
  const Caller caller = words.at(1) == "run" ? make_program_caller(k_submission_file)
                                             : make_caller(load_exercise(find_exercise(words[1])),
                                                           k_submission_file, "solve");
  const Workshop workshop(load_settings());
  int status = 0;
  for (const std::string& file : std::span(words).subspan(2)) {
    const auto [hurried, plain] = test::compile_both_ways(
        workshop.compiler, {read_text_file(file), caller, 90, Caching::off});
    fmt::print("{} {} {}\n", hurried == plain ? "same" : "DIFFERENT",
               plain == "rejected" ? plain : "accepted", file);
    status |= hurried == plain ? 0 : 1;
  }
  return status;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
