// grade-runner: the one process in which submitted code runs.

#include <unistd.h>

#include <cstdio>

#include "grader/runner/program/host.hpp"

int main() {
  // What was printed before a crash is the most useful.
  setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  try {
    grade::Host().serve();
  } catch (const std::exception&) {
    _exit(1);
  }
}
