#include <fmt/format.h>

#include "grader/base/error.hpp"
#include "grader/base/installation.hpp"
#include "grader/base/timings.hpp"
#include "grader/cli/commands.hpp"
#include "grader/cli/console.hpp"
#include "grader/cli/learner_commands.hpp"

namespace grade {

namespace {

int run(const Arguments& arguments, const Catalogue& catalogue) {
  start_logging(arguments.settings.log_level);
  if (arguments.timings) {
    start_timings();
  }
  // The judge uses one stream, and its context starts in half the time. No runner inherits this.
  setenv("CUDA_DEVICE_MAX_CONNECTIONS", "1", 1);
  switch (arguments.command) {
    case Command::grade:
      return grade_command(arguments, catalogue);
    case Command::run:
      return run_command(arguments, catalogue);
    case Command::start:
      return start_command(arguments, catalogue);
    case Command::show:
      return show_command(arguments, catalogue);
    case Command::hint:
      return hint_command(arguments, catalogue);
    case Command::watch:
      watch_command(arguments, catalogue);
    case Command::progress:
      return progress_command(catalogue);
    case Command::list:
      return list_command(catalogue);
    case Command::doctor:
      return doctor_command(arguments, catalogue);
    case Command::verify:
      return verify_command(arguments, catalogue);
    case Command::version:
      print(fmt::format("grade {}\n", installation::version()));
      break;
    case Command::help:
      print(catalogue.say("cli.help"));
      break;
  }
  return 0;
}

int run(int count, const char* const* words) {
  Language language = language_of_locale();
  try {
    const Arguments arguments = parse_arguments(count, words, language);
    return run(arguments, Catalogue(language));
  } catch (const InputError& error) {
    print_error(Catalogue(language).say(error.message()));
    return k_exit_input_error;
  } catch (const std::exception& error) {
    print_error(Catalogue(language).say(message_of(error)));
    return k_exit_grader_error;
  }
}

}  // namespace

}  // namespace grade

int main(int argc, char** argv) try {
  return grade::run(argc, argv);
} catch (const std::exception&) {
  std::fputs("grade: cannot read share/grade/config/messages; install grade again\n", stderr);
  return grade::k_exit_grader_error;
}
