#include "grader/device/layout.hpp"

#include <algorithm>

namespace grade {

namespace {

constexpr std::uint64_t k_alignment = 256;
constexpr std::uint64_t k_guard_bytes = 128 << 10;

}  // namespace

Layout::Layout(const Case& shapes) {
  const auto add_guard = [this] {
    const std::uint64_t end = (bytes + k_guard_bytes + k_alignment - 1) / k_alignment * k_alignment;
    guards.push_back({bytes, end - bytes});
    bytes = end;
  };
  for (const Operand& operand : shapes.operands) {
    if (operand.role != Role::scalar) {
      add_guard();
      buffers.push_back({{bytes, operand.bytes()}, operand});
      bytes += operand.bytes();
    }
  }
  add_guard();
}

Place Layout::place_at(std::uint64_t offset) const {
  const auto distance = [offset](const Buffer& buffer) {
    const std::uint64_t end = buffer.offset + buffer.bytes;
    return offset < buffer.offset ? buffer.offset - offset : offset - std::min(offset, end);
  };
  const Buffer& nearest = *std::ranges::min_element(buffers, {}, distance);
  const std::uint64_t size = size_of(nearest.operand.type);
  return {nearest.operand, static_cast<std::int64_t>(offset / size - nearest.offset / size)};
}

}  // namespace grade
