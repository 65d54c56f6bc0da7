#include "grader/simulator/interpreter/machine/stops.hpp"

namespace grade::simulator {

namespace {

const char* kind_of(Stop stop) {
  switch (stop) {
    case Stop::assertion_failed:
      return "assertion";
    case Stop::deadlock:
      return "deadlock";
    case Stop::out_of_budget:
      return "time_limit";
    case Stop::unsupported:
      return "unsupported";
    default:
      return "trap";
  }
}

}  // namespace

std::string describe_index(std::uint64_t number, const Dimensions& extent) {
  if (extent.y == 1 && extent.z == 1) {
    return std::to_string(number);
  }
  const std::uint64_t row = number / extent.x;
  const std::string depth = extent.z == 1 ? "" : ", " + std::to_string(row / extent.y);
  return "(" + std::to_string(number % extent.x) + ", " + std::to_string(row % extent.y) + depth +
         ")";
}

std::uint32_t line_of(const Instruction& instruction, const Frame* frame) {
  std::uint32_t line = instruction.site->line;
  for (; line == 0 && frame->call != nullptr; frame = frame->caller.get()) {
    line = frame->call->site->line;
  }
  return line;
}

void stop_kernel(Stop stop, const std::string& key, const Instruction& instruction,
                 const WarpState& warp, std::map<std::string, std::string> values) {
  const LaunchRequest& request = warp.launch.request;
  values["kernel"] = warp.launch.program.name;
  values["block"] = describe_index(warp.id.block.number, request.grid);
  values["thread"] =
      describe_index(warp.id.number * k_warp_size + first_lane(warp.lanes), request.block);
  Finding finding{.kind = kind_of(stop), .message = {"kernel." + key, std::move(values)}};
  if (const std::uint32_t line = line_of(instruction, warp.frame); line != 0) {
    finding.line = line;
  }
  throw KernelStop{stop, std::move(finding)};
}

}  // namespace grade::simulator
