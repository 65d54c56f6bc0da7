#pragma once

#include "grader/simulator/client/simulation.hpp"

namespace grade::simulator {

// The programs are compiled for it.
constexpr int k_test_architecture = 86;
constexpr std::uint64_t k_test_budget = 4'000'000'000;

const sandbox::Sandbox& test_sandbox();
std::string read_test_file(const std::filesystem::path& path);
// Gives the simulator the PTX of one of programs/.
void load_program(Simulation& simulation, const std::string& program);

struct ProgramRun {
  sandbox::Outcome outcome;
  Evidence evidence;

  [[nodiscard]] std::vector<std::string> kinds() const;
};

// The first argument is the program's name. The simulation has begun. An arena's descriptor becomes
// the program's descriptor 5.
ProgramRun run_program(Simulation& simulation, std::vector<std::string> arguments,
                       std::optional<int> arena = {});
ProgramRun run_program(const std::vector<std::string>& arguments,
                       std::uint64_t budget = k_test_budget);

}  // namespace grade::simulator
