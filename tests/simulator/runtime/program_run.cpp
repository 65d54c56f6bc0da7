#include "tests/simulator/runtime/program_run.hpp"

#include <algorithm>
#include <fstream>

#include "grader/base/installation.hpp"

namespace grade::simulator {

namespace {

std::filesystem::path path_of(const std::string& program) {
  return installation::helper_program("test-programs") / program / program;
}

sandbox::Sandbox first_working_sandbox() {
  using sandbox::Mechanism;
  const auto warden = installation::helper_program("grade-warden");
  for (const Mechanism mechanism : {Mechanism::bubblewrap, Mechanism::landlock}) {
    if (sandbox::Sandbox candidate(warden, mechanism); !candidate.find_problem()) {
      return candidate;
    }
  }
  return {warden, Mechanism::none};
}

}  // namespace

const sandbox::Sandbox& test_sandbox() {
  static const sandbox::Sandbox instance = first_working_sandbox();
  return instance;
}

std::string read_test_file(const std::filesystem::path& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

void load_program(Simulation& simulation, const std::string& program) {
  simulation.load(read_test_file(path_of(program).concat(".ptx")), program + ".cu");
}

std::vector<std::string> ProgramRun::kinds() const {
  std::vector<std::string> result;
  for (const Finding& finding : evidence.findings) {
    if (finding.severity != Severity::hint) {
      result.push_back(finding.kind);
    }
    // Throws if the text is missing, or names a value that the finding lacks.
    for (const Language language : {Language::en, Language::zh}) {
      static_cast<void>(Catalogue(language).say(finding.message));
    }
  }
  return result;
}

ProgramRun run_program(Simulation& simulation, std::vector<std::string> arguments,
                       std::optional<int> arena) {
  auto [access, descriptors] = simulation.program_access(3);
  if (arena) {
    descriptors.push_back(*arena);
  }
  arguments[0] = path_of(arguments[0]);
  access.readable.emplace_back(arguments[0]);
  sandbox::Outcome outcome = test_sandbox().run({.arguments = arguments,
                                                 .environment = access.environment,
                                                 .readable = access.readable,
                                                 .descriptors = descriptors,
                                                 .limits = {.wall_time = std::chrono::minutes(2)}});
  return {std::move(outcome), simulation.end(true)};
}

ProgramRun run_program(const std::vector<std::string>& arguments, std::uint64_t budget) {
  Simulation simulation(test_sandbox(), {1, k_test_architecture});
  load_program(simulation, arguments[0]);
  simulation.begin(budget, Scrutiny::full);
  return run_program(simulation, arguments);
}

}  // namespace grade::simulator
