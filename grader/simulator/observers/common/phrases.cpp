#include "grader/simulator/observers/common/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace grade::simulator {

namespace {

constexpr std::size_t k_longest_name = 80;

std::int64_t divide_down(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

}  // namespace

Deed deed_of(const Access& access, unsigned lane) {
  return {access.action, access.site->line, access.warp.block.number,
          access.warp.number * k_warp_size + lane};
}

std::string plain_name(std::string_view name) {
  // Names in PTX are ASCII.
  std::string text(name.substr(0, k_longest_name));
  std::ranges::replace_if(
      text, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return name.size() > k_longest_name ? text + "..." : text;
}

std::string coordinates(std::uint64_t number, const Dimensions& shape) {
  if (shape.y == 1 && shape.z == 1) {
    return std::to_string(number);
  }
  const std::uint64_t row = number / shape.x;
  if (shape.z == 1) {
    return fmt::format("({}, {})", number % shape.x, row);
  }
  return fmt::format("({}, {}, {})", number % shape.x, row % shape.y, row / shape.y);
}

Message line_phrase(std::uint32_t line) {
  if (line == 0) {
    return {"observer.unknown_line"};
  }
  return {"observer.line", {{"line", std::to_string(line)}}};
}

std::string verb_of(Action action) {
  if (action == Action::atomic) {
    return "updates";
  }
  return action == Action::load ? "reads" : "writes";
}

Message deed_phrase(const Launch& launch, const Deed& deed) {
  return {"observer.thread_" + verb_of(deed.action),
          {{"thread", coordinates(deed.thread, launch.block)},
           {"block", coordinates(deed.block, launch.grid)}},
          {line_phrase(deed.line)}};
}

Message region_phrase(const Region& region) {
  if (region.origin == Origin::dynamic_shared) {
    return {"observer.dynamic_shared_memory"};
  }
  if (region.space == Space::local || region.space == Space::parameter) {
    return {"observer.local_memory"};
  }
  if (region.name.empty()) {
    return {"observer.allocation", {{"bytes", std::to_string(region.bytes)}}};
  }
  return {region.space == Space::shared ? "observer.shared_array" : "observer.array",
          {{"name", plain_name(region.name)}}};
}

Message element_phrase(const Region& region, std::int64_t offset, std::uint32_t access_bytes) {
  const std::uint32_t size =
      std::max(region.element_bytes != 0 ? region.element_bytes : access_bytes, 1U);
  return {"observer.element",
          {{"index", std::to_string(divide_down(offset, size))},
           {"count", std::to_string(region.bytes / size)}},
          {region_phrase(region)}};
}

}  // namespace grade::simulator
