#include "grader/engine/workshop.hpp"

#include "grader/base/error.hpp"
#include "grader/base/files.hpp"
#include "grader/base/installation.hpp"
#include "grader/base/text.hpp"

namespace grade {

sandbox::Sandbox choose_sandbox(const Settings& settings) {
  std::vector mechanisms = {sandbox::Mechanism::bubblewrap, sandbox::Mechanism::landlock};
  if (settings.sandbox) {
    mechanisms = {*settings.sandbox};
  }
  if (settings.is_trusted) {
    mechanisms.push_back(sandbox::Mechanism::none);
  }
  std::string problems;
  for (const sandbox::Mechanism mechanism : mechanisms) {
    sandbox::Sandbox candidate(installation::helper_program("grade-warden"), mechanism);
    const auto problem = candidate.find_problem();
    if (!problem) {
      log(LogLevel::info, "the sandbox is {}", name_of(mechanism));
      return candidate;
    }
    problems += fmt::format("\n  {}: {}", name_of(mechanism), trim(*problem));
  }
  throw MachineError({"machine.no_sandbox", {{"problems", problems}}});
}

Workshop::Workshop(const Settings& settings)
    : toolkit(find_toolkit(settings.toolkit)),
      sandbox(choose_sandbox(settings)),
      cache(settings.cache_folder, settings.cache_bytes),
      compiler(toolkit, ToolRunner(toolkit, sandbox, settings.compile_limits, cache)) {}

void Workshop::expect_fit_for(const Exercise& exercise) const {
  std::vector<std::filesystem::path> shown = toolkit.readable_paths();
  shown.insert(shown.end(), sandbox::system_paths().begin(), sandbox::system_paths().end());
  for (const auto& secret : {exercise.reference_folder(), cache.folder()}) {
    for (const auto& folder : shown) {
      if (is_within(secret, folder)) {
        throw MachineError({"machine.exposed", {{"secret", secret}, {"folder", folder}}});
      }
    }
  }
  for (const Library& library : exercise.needs) {
    for (const std::string& name : library.link) {
      if (!toolkit.has_library(name)) {
        throw MachineError({"toolkit.lacks", {{"root", toolkit.root}, {"part", name}}});
      }
    }
  }
}

}  // namespace grade
