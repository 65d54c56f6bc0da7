// grade-warden runs one command for a sandbox::Process. It is a process of its own so that it can
// clean up after its caller, however that caller dies.
//
//   grade-warden watch REQUEST          outside: starts the command, enforces the limits, reports
//   grade-warden init REQUEST STATUS    inside bubblewrap: the first process of the namespace

#include <string>
#include <vector>

#include "sandbox/descriptor.hpp"
#include "sandbox/warden/launch.hpp"
#include "sandbox/warden/watch.hpp"

int main(int argc, char** argv) try {
  using namespace sandbox;
  const std::vector<std::string> arguments(argv, argv + argc);
  const Descriptor request_file(std::stoi(arguments.at(2)));
  const auto request = decode<Request>(read_from_start(request_file.get()));
  if (arguments.at(1) == "init") {
    return run_as_init(request, std::stoi(arguments.at(3)));
  }
  watch(request, request_file.get());
  return 0;
} catch (const std::exception&) {
  return 1;
}
