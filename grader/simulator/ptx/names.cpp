#include "grader/simulator/ptx/names.hpp"

#include <charconv>

// A full demangler is no use here: its output can grow exponentially with an untrusted name.

namespace grade::simulator::ptx {

namespace {

constexpr std::size_t k_longest_name = 200;

// Removes a length and an identifier from the front. Empty if there is none.
std::string_view take_identifier(std::string_view& text) {
  std::size_t length = 0;
  const auto [start, error] = std::from_chars(text.begin(), text.end(), length);
  const std::string_view rest(start, text.end());
  if (error != std::errc() || length > rest.size()) {
    return {};
  }
  text = rest.substr(length);
  return rest.substr(0, length);
}

// _ZZ, a function, E, the name, and perhaps a number that tells apart several of that name.
std::string_view name_within_function(std::string_view symbol) {
  symbol = symbol.substr(symbol.size() - std::min(symbol.size(), 2 * k_longest_name));
  for (std::size_t end = symbol.find('E'); end != std::string_view::npos;
       end = symbol.find('E', end + 1)) {
    std::string_view rest = symbol.substr(end + 1);
    const std::string_view name = take_identifier(rest);
    if (!name.empty() && rest.find_first_not_of("_0123456789") == std::string_view::npos) {
      return name;
    }
  }
  return {};
}

std::string_view innermost_name(std::string_view text) {
  const bool is_nested = text.starts_with('N');
  text.remove_prefix(is_nested ? 1 : 0);
  std::string_view name;
  do {
    // L marks internal linkage.
    text.remove_prefix(text.starts_with('L') ? 1 : 0);
    const std::string_view next = take_identifier(text);
    if (next.empty()) {
      break;
    }
    name = next;
  } while (is_nested);
  return name;
}

}  // namespace

std::string source_name(std::string_view symbol) {
  std::string_view name;
  if (symbol.starts_with("_ZZ")) {
    name = name_within_function(symbol);
  } else if (symbol.starts_with("_Z")) {
    name = innermost_name(symbol.substr(2));
  }
  return std::string((name.empty() ? symbol : name).substr(0, k_longest_name));
}

}  // namespace grade::simulator::ptx
