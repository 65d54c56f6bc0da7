#include "grader/simulator/interpreter/instructions/printing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstring>

#include "grader/simulator/interpreter/code/costs.hpp"
#include "grader/simulator/interpreter/machine/addressing.hpp"

namespace grade::simulator {

namespace {

constexpr std::size_t k_longest_text = 64 << 10;
constexpr int k_widest_field = 4096;

std::string_view take_any_of(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

class Formatter {
 public:
  Formatter(const ThreadMemory& memory, std::uint64_t arguments)
      : m_memory(memory), m_arguments(arguments) {}

  Printed format(std::string_view text) && {
    while (!text.empty() && m_printed.text.size() < k_longest_text) {
      const std::size_t plain = std::min(text.find('%'), text.size());
      m_printed.text += text.substr(0, plain);
      text.remove_prefix(plain);
      if (!text.empty()) {
        convert(text);
      }
    }
    return std::move(m_printed);
  }

 private:
  // Rebuilt from its parts, so that the host's printf sees nothing that it could be misled by.
  struct Field {
    std::string flags;
    int width = 0;
    int precision = -1;
  };

  std::uint64_t next_argument(std::size_t bytes) {
    const std::uint64_t address = round_up(m_arguments, bytes);
    m_arguments = address + bytes;
    ++m_printed.argument_count;
    return m_memory.read(address, bytes);
  }

  int take_number(std::string_view& text) {
    int number = 0;
    if (text.starts_with('*')) {
      text.remove_prefix(1);
      number = static_cast<int>(next_argument(sizeof(int)));
    } else {
      const std::string_view digits = take_any_of(text, "0123456789");
      std::from_chars(digits.begin(), digits.end(), number);
    }
    return std::clamp(number, -k_widest_field, k_widest_field);
  }

  template <class Value>
  void append(const Field& field, const std::string& conversion, Value value) {
    const std::string specification = "%" + field.flags + "*.*" + conversion;
    const auto print = [&](char* target, std::size_t room) {
      return std::snprintf(target, room, specification.c_str(), field.width, field.precision,
                           value);
    };
    std::string text(std::max(print(nullptr, 0), 0), '\0');
    print(text.data(), text.size() + 1);
    m_printed.text += text;
  }

  void convert(std::string_view& text) {
    const std::string_view whole = text;
    text.remove_prefix(1);
    Field field{std::string(take_any_of(text, "-+ #0")), take_number(text)};
    if (text.starts_with('.')) {
      text.remove_prefix(1);
      field.precision = take_number(text);
    }
    const std::string_view size = take_any_of(text, "hlzjtL");
    const std::string letter(text.substr(0, 1));
    text.remove_prefix(letter.size());
    const auto is_one_of = [&](const char* letters) {
      return letter.find_first_of(letters) == 0;
    };
    if (is_one_of("diouxX") && !size.empty() && !size.starts_with('h')) {
      append(field, "ll" + letter, static_cast<long long>(next_argument(sizeof(long long))));
    } else if (is_one_of("diouxXc")) {
      const bool is_narrow = letter != "c" && (size == "h" || size == "hh");
      append(field, std::string(is_narrow ? size : "") + letter,
             static_cast<int>(next_argument(sizeof(int))));
    } else if (is_one_of("eEfFgGaA")) {
      append(field, letter, std::bit_cast<double>(next_argument(sizeof(double))));
    } else if (is_one_of("sp")) {
      append(field, "s", describe_pointer(letter == "s", next_argument(sizeof(void*))).c_str());
    } else {
      m_printed.text += letter == "%" ? letter : whole.substr(0, whole.size() - text.size());
    }
  }

  [[nodiscard]] std::string describe_pointer(bool is_string, std::uint64_t address) const {
    if (address == 0) {
      return is_string ? "(null)" : "(nil)";
    }
    return is_string ? m_memory.read_string(address) : fmt::format("{:#x}", address);
  }

  const ThreadMemory& m_memory;
  std::uint64_t m_arguments;
  Printed m_printed;
};

}  // namespace

std::uint64_t ThreadMemory::read(std::uint64_t address, std::size_t bytes) const {
  std::uint64_t value = 0;
  if (const std::byte* place = peek(warp, site, lane, address, bytes)) {
    std::memcpy(&value, place, bytes);
  }
  return value;
}

std::string ThreadMemory::read_string(std::uint64_t address) const {
  std::string text;
  while (text.size() < k_longest_text) {
    const auto character = static_cast<char>(read(address + text.size(), 1));
    if (character == '\0') {
      break;
    }
    text += character;
  }
  warp.launch.spent += text.size() * costs::k_printed_byte;
  return text;
}

Printed format_text(const ThreadMemory& memory, std::uint64_t format, std::uint64_t arguments) {
  if (format == 0) {
    return {"", -1};
  }
  return Formatter(memory, arguments).format(memory.read_string(format));
}

}  // namespace grade::simulator
