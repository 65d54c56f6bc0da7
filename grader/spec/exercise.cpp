#include "grader/spec/exercise.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace grade {

std::uint64_t Operand::elements() const {
  if (role == Role::scalar) {
    return 0;
  }
  return std::reduce(shape.begin(), shape.end(), std::uint64_t{1}, std::multiplies());
}

std::uint64_t Operand::bytes() const {
  return elements() * size_of(type);
}

std::uint64_t Case::bytes() const {
  std::uint64_t total = 0;
  for (const Operand& operand : operands) {
    total += operand.bytes();
  }
  return total;
}

bool Case::is_small() const {
  return bytes() <= std::uint64_t{1} << 20;
}

std::string Case::scalars() const {
  std::vector<std::string> parts;
  for (const Operand& operand : operands) {
    if (operand.role == Role::scalar) {
      parts.push_back(fmt::format("{}={}", operand.name, operand.value));
    }
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::filesystem::path Exercise::reference_folder() const {
  return folder.parent_path().parent_path() / "reference" / name;
}

std::string Exercise::signature(const std::string& function) const {
  std::vector<std::string> parameters;
  parameters.reserve(arguments.size());
  for (const Argument& argument : arguments) {
    parameters.push_back(cpp_type(argument) + " " + argument.name);
  }
  return fmt::format("void {}({})", function, fmt::join(parameters, ", "));
}

const Case& Exercise::largest_case() const {
  return *std::ranges::max_element(cases, {}, &Case::bytes);
}

const Case* Exercise::largest_small_case() const {
  const Case& largest = *std::ranges::max_element(
      cases, {}, [](const Case& shapes) { return std::pair(shapes.is_small(), shapes.bytes()); });
  return largest.is_small() ? &largest : nullptr;
}

std::string cpp_type(const Argument& argument) {
  return fmt::format("{}{}{}", argument.role == Role::input ? "const " : "", name_of(argument.type),
                     argument.role == Role::scalar ? "" : "*");
}

}  // namespace grade
