// grade-simulator SEED ARCHITECTURE: the simulated device of one program. Simulation starts it.

#include <cstdio>
#include <cstdlib>

#include "grader/simulator/program/server.hpp"

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("grade-simulator is started by grade\n", stderr);
    return EXIT_FAILURE;
  }
  try {
    grade::simulator::runtime::Server server(std::stoull(arguments[1]), std::stoi(arguments[2]));
    server.serve();
    // Nothing is worth tearing down.
    std::_Exit(EXIT_SUCCESS);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return EXIT_FAILURE;
  }
}
