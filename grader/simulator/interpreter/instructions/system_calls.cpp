#include "grader/simulator/interpreter/instructions/system_calls.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "grader/simulator/interpreter/decode/lanewise.hpp"
#include "grader/simulator/interpreter/instructions/printing.hpp"
#include "grader/simulator/interpreter/machine/stops.hpp"
#include "grader/simulator/ptx/names.hpp"

namespace grade::simulator {

namespace {

constexpr std::size_t k_most_output_bytes = 1 << 20;
constexpr std::size_t k_longest_quoted_condition = 200;
// A card's heap has 8 MiB unless the program asks for more.
constexpr std::uint64_t k_largest_heap_block = std::uint64_t{1} << 30;

// It goes a little past the limit, which shows that the limit was passed.
void write_output(LaunchState& launch, const std::string& text) {
  launch.spent += text.size() * costs::k_printed_byte;
  if (launch.output.size() <= k_most_output_bytes) {
    launch.output += text;
  }
}

void print(const Instruction& instruction, WarpState& warp) {
  for_each_lane(warp.lanes, [&](unsigned lane) {
    const Printed printed =
        format_text({warp, *instruction.site, lane}, warp.wide(instruction, 1, lane),
                    warp.wide(instruction, 3, lane));
    write_output(warp.launch, printed.text);
    warp.words(instruction.operands[0])[lane] = printed.argument_count;
    stop_if_over_budget(instruction, warp);
  });
}

void fail_assertion(const Instruction& instruction, WarpState& warp) {
  const auto text = [&](std::size_t slot, unsigned lane) {
    return ThreadMemory{warp, *instruction.site, lane}.read_string(
        warp.wide(instruction, slot, lane));
  };
  const auto& threads = warp.launch.thread_indices[warp.id.number];
  for_each_lane(warp.lanes, [&](unsigned lane) {
    write_output(warp.launch,
                 fmt::format("{}:{}: {}: block: [{}], thread: [{},{},{}] Assertion `{}` failed.\n",
                             text(2, lane), warp.words(instruction.operands[4])[lane],
                             text(5, lane), fmt::join(warp.block.index, ","), threads[0][lane],
                             threads[1][lane], threads[2][lane], text(0, lane)));
  });
  const std::string condition =
      text(0, first_lane(warp.lanes)).substr(0, k_longest_quoted_condition);
  stop_kernel(Stop::assertion_failed, "assertion", instruction, warp, {{"condition", condition}});
}

void allocate(const Instruction& instruction, WarpState& warp) {
  DeviceState& device = warp.launch.device;
  for_each_lane(warp.lanes, [&](unsigned lane) {
    const std::uint64_t bytes = warp.wide(instruction, 2, lane);
    const Region* region =
        bytes > k_largest_heap_block ? nullptr : device.memory.allocate({.bytes = bytes});
    if (region != nullptr) {
      device.heap.insert(region->address);
      warp.launch.spent += bytes / costs::k_filled_bytes_per_unit;
    }
    Column<std::uint64_t>(instruction, warp, 0).set(lane, region == nullptr ? 0 : region->address);
    stop_if_over_budget(instruction, warp);
  });
}

void release(const Instruction& instruction, WarpState& warp) {
  DeviceState& device = warp.launch.device;
  for_each_lane(warp.lanes, [&](unsigned lane) {
    const std::uint64_t address = warp.wide(instruction, 0, lane);
    if (address == 0) {
      return;
    }
    if (device.heap.erase(address) == 0) {
      warp.lanes = lane_bit(lane);
      stop_kernel(Stop::trapped, "bad_free", instruction, warp);
    }
    device.memory.release(address);
  });
  warp.launch.recent_regions.fill(nullptr);
}

}  // namespace

Routine find_system_call(std::string_view name) {
  static const std::map<std::string_view, Routine> routines = {
      {"vprintf", {print, costs::k_system_call, k_word_shape, {k_wide_shape, k_wide_shape}}},
      {"__assertfail",
       {fail_assertion,
        costs::k_system_call,
        {},
        {k_wide_shape, k_wide_shape, k_word_shape, k_wide_shape}}},
      {"malloc", {allocate, costs::k_system_call, k_wide_shape, {k_wide_shape}}},
      {"free", {release, costs::k_system_call, {}, {k_wide_shape}}},
  };
  const auto found = routines.find(name);
  if (found == routines.end()) {
    throw Unsupported{ptx::source_name(name) + "()"};
  }
  return found->second;
}

}  // namespace grade::simulator
