#include "grader/device/cell_map.hpp"

#include <algorithm>

namespace grade {

namespace {

constexpr std::uint64_t k_most_lines = 16;
constexpr std::uint64_t k_most_columns = 72;

std::uint64_t divide_up(std::uint64_t count, std::uint64_t divisor) {
  return std::max<std::uint64_t>((count + divisor - 1) / divisor, 1);
}

}  // namespace

CellMap::CellMap(const Operand& output)
    : row_length(std::max<std::uint64_t>(output.shape.back(), 1)),
      patch_rows(divide_up(output.elements() / row_length, k_most_lines)),
      patch_columns(divide_up(row_length, k_most_columns)),
      lines(divide_up(output.elements() / row_length, patch_rows),
            std::string(divide_up(row_length, patch_columns), k_right)) {}

void CellMap::mark(std::uint64_t index, char state) {
  char& shown = lines[index / row_length / patch_rows][index % row_length / patch_columns];
  shown = shown == k_wrong ? k_wrong : state;
}

bool CellMap::has_pattern() const {
  return row_length > 1 &&
         std::ranges::any_of(lines, [first = lines[0][0]](const std::string& line) {
           return line.find_first_not_of(first) != std::string::npos;
         });
}

}  // namespace grade
