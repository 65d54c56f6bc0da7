#pragma once

#include <string>
#include <vector>

#include "grader/spec/exercise.hpp"

namespace grade {

// A small picture of an output. A mark stands for a patch of elements, and shows the worst of them.
struct CellMap {
  static constexpr char k_right = '.';
  static constexpr char k_unwritten = '?';
  static constexpr char k_wrong = 'X';

  // All right, at first. The last extent runs across.
  explicit CellMap(const Operand& output);

  void mark(std::uint64_t index, char state);
  // Whether it shows more than one column, and more than one kind of mark.
  [[nodiscard]] bool has_pattern() const;

  std::uint64_t row_length = 1;
  std::uint64_t patch_rows = 1;
  std::uint64_t patch_columns = 1;
  std::vector<std::string> lines;
};

}  // namespace grade
