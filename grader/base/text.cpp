#include "grader/base/text.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <stdexcept>

namespace grade {

std::string to_utf8(std::string_view bytes) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), size, &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  const char* encoding = match == nullptr ? "UTF-8" : ucsdet_getName(match, &status);
  icu::UnicodeString text(bytes.data(), size, encoding);
  if (text.isBogus() != 0) {
    throw std::runtime_error(fmt::format("ICU cannot convert from {}", encoding));
  }
  if (text.charAt(0) == u'\uFEFF') {
    text.remove(0, 1);
  }
  std::string utf8;
  return text.toUTF8String(utf8);
}

std::string printable(std::string_view bytes) {
  const auto text = icu::UnicodeString::fromUTF8(bytes);
  std::string result;
  for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 character = text.char32At(at);
    const bool is_control = u_charType(character) == U_CONTROL_CHAR ||
                            u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0;
    if (!is_control || character == '\n' || character == '\t') {
      icu::UnicodeString(character).toUTF8String(result);
    } else if (character != '\r' || text.charAt(at + 1) != '\n') {
      result += fmt::format("<U+{:04X}>", character);
    }
  }
  return result;
}

std::string pad(std::string_view text, std::size_t columns) {
  return fmt::format("{:{}}", text, columns);
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) {
      line.remove_suffix(1);
    }
    lines.push_back(line);
  }
  return lines;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view k_spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(k_spaces), text.size()));
  return text.substr(0, text.find_last_not_of(k_spaces) + 1);
}

}  // namespace grade
