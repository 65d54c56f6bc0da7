#include "grader/cli/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/base/error.hpp"
#include "grader/cli/console.hpp"
#include "grader/engine/doctor.hpp"
#include "grader/engine/verify.hpp"
#include "grader/report/json.hpp"
#include "grader/spec/loader.hpp"

namespace grade {

namespace {

std::string verification_line(const Verification& verification, const Catalogue& catalogue) {
  const Result& result = verification.result;
  std::string line = fmt::format(
      "  {} {} {}", pad(catalogue.say(verification.holds() ? "verify.ok" : "verify.failed"), 6),
      pad(verification.name, 48), id_of(result.verdict));
  if (result.speed) {
    line += fmt::format(" {:.2f}", result.speed->ratio.median);
  }
  if (!verification.holds() && !result.findings.empty()) {
    line += "\n         " + catalogue.say(result.findings.front().message);
  }
  return printable(line + "\n");
}

// Reports the faults of every spec before it gives up.
std::optional<std::vector<Exercise>> load_all(const std::vector<std::string>& names,
                                              const Catalogue& catalogue) {
  std::vector<std::filesystem::path> folders;
  std::ranges::transform(names, std::back_inserter(folders), find_exercise);
  std::vector<Exercise> exercises;
  bool are_sound = true;
  for (const auto& folder : names.empty() ? installed_exercises() : folders) {
    try {
      exercises.push_back(load_exercise(folder));
    } catch (const InputError& error) {
      print_error(catalogue.say(error.message()));
      are_sound = false;
    }
  }
  return are_sound ? std::optional(exercises) : std::nullopt;
}

}  // namespace

int grade_command(const Arguments& arguments, const Catalogue& catalogue) {
  const std::string& file = arguments.operands[1];
  const Exercise exercise = load_exercise(find_exercise(arguments.operands[0]));
  const SourceFile source{file, read_text_file(file)};
  const Grader grader(arguments.settings);
  const Result result = grader.grade({exercise, source.text, arguments.seed.value_or(draw_seed()),
                                      arguments.no_cache ? Caching::off : Caching::on});
  print(arguments.json ? json_report(result, catalogue)
                       : terminal_report(result, source, catalogue, colour_for(STDOUT_FILENO)));
  return exit_status_of(result.verdict);
}

int list_command(const Catalogue& catalogue) {
  for (const auto& folder : installed_exercises()) {
    const Heading heading = load_heading(folder);
    const std::string level =
        catalogue.say("cli.level", {{"level", std::to_string(heading.level)}});
    print(printable(fmt::format("{} {} {}\n", pad(folder.filename().string(), 22), pad(level, 9),
                                heading.title.in(catalogue.language()))));
  }
  return 0;
}

int doctor_command(const Arguments& arguments, const Catalogue& catalogue) {
  static const std::map<Checkup::State, std::string> marks = {
      {Checkup::State::sound, "doctor.sound"},
      {Checkup::State::limited, "doctor.limited"},
      {Checkup::State::broken, "doctor.broken"}};
  int status = 0;
  for (const Checkup& checkup : check_machine(arguments.settings)) {
    print(printable(fmt::format("{} {} {}\n", pad(catalogue.say(checkup.part), 10),
                                pad(catalogue.say(marks.at(checkup.state)), 8),
                                catalogue.say(checkup.message))));
    status = checkup.state == Checkup::State::broken ? k_exit_grader_error : status;
  }
  return status;
}

int verify_command(const Arguments& arguments, const Catalogue& catalogue) {
  const auto exercises = load_all(arguments.operands, catalogue);
  if (!exercises) {
    return k_exit_input_error;
  }
  const Grader grader(arguments.settings);
  std::size_t total = 0;
  std::size_t failed = 0;
  int status = 0;
  for (const Exercise& exercise : *exercises) {
    print(printable(exercise.name + "\n"));
    verify(grader, exercise, [&](const Verification& verification) {
      print(verification_line(verification, catalogue));
      ++total;
      if (!verification.holds()) {
        ++failed;
        status = std::max({status, 1, exit_status_of(verification.result.verdict)});
      }
    });
  }
  print(catalogue.say("verify.summary", {{"passed", std::to_string(total - failed)},
                                         {"total", std::to_string(total)}}) +
        "\n");
  return status;
}

}  // namespace grade
