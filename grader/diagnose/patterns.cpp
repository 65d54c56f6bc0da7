#include "grader/diagnose/patterns.hpp"

#include <algorithm>

namespace grade {

namespace {

using Calls = std::vector<const CaseRun*>;

constexpr std::uint64_t k_tile = 32;

bool all_extents(const CaseRun* call, bool (*holds)(std::uint64_t extent, std::uint64_t first)) {
  return std::ranges::all_of(call->shapes.operands, [holds](const Operand& operand) {
    return std::ranges::all_of(operand.shape,
                               [&](auto extent) { return holds(extent, operand.shape[0]); });
  });
}

bool is_square(const CaseRun* call) {
  return all_extents(call, [](auto extent, auto first) { return extent == first; });
}

bool has_whole_tiles(const CaseRun* call) {
  return all_extents(call, [](auto extent, auto /*first*/) { return extent % k_tile == 0; });
}

// One or two elements are right under almost any mistake.
bool is_telling(const CaseRun* call) {
  return call->shapes.bytes() >= 256;
}

// A size given in elements covers 1 / sizeof of the buffer.
bool is_right_for_its_count_in_bytes(const CaseRun* call) {
  const auto& mismatch = call->check.mismatch;
  if (!mismatch) {
    return false;
  }
  const Operand& output = mismatch->place.operand;
  const auto covered = static_cast<std::int64_t>(output.elements() / size_of(output.type));
  const std::int64_t first = mismatch->place.index;
  return covered > 0 && first >= covered && first <= covered + 1 &&
         mismatch->wrong > output.elements() / 2;
}

bool lacks_only_its_end(const CaseRun* call) {
  const auto& mismatch = call->check.mismatch;
  return mismatch && mismatch->unwritten == mismatch->wrong && mismatch->place.index > 0 &&
         mismatch->place.index + mismatch->wrong == mismatch->place.operand.elements();
}

const char* key_of(const Calls& passed, const Calls& failed) {
  const auto separates = [&](auto trait) {
    return std::ranges::any_of(passed, trait) && std::ranges::none_of(failed, trait);
  };
  if (std::ranges::all_of(failed, is_right_for_its_count_in_bytes)) {
    return "pattern.count_not_bytes";
  }
  if (std::ranges::all_of(failed, lacks_only_its_end)) {
    return "pattern.end_missing";
  }
  if (separates(has_whole_tiles) && !separates(is_square)) {
    return "pattern.ragged_only";
  }
  if (separates(is_square) && !separates(has_whole_tiles)) {
    return "pattern.not_square_only";
  }
  return nullptr;
}

}  // namespace

std::optional<Finding> find_pattern(const Run& run) {
  Calls passed;
  Calls failed;
  for (const CaseRun& call : run.cases) {
    if (is_telling(&call)) {
      (run.is_clean(call) ? passed : failed).push_back(&call);
    }
  }
  const bool has_cuda_error =
      std::ranges::any_of(failed, [](const CaseRun* call) { return !call->reply.error.empty(); });
  const char* key =
      failed.size() < 2 || has_cuda_error || run.loss ? nullptr : key_of(passed, failed);
  if (key == nullptr) {
    return std::nullopt;
  }
  return Finding{"pattern", Severity::hint, std::nullopt, {key}};
}

}  // namespace grade
