#pragma once

#include <unicode/unistr.h>

#include <string>

namespace grade::test {

// UTF-8 `text` as an editor would save it in `encoding`.
inline std::string encoded(const std::string& text, const char* encoding) {
  const auto unicode = icu::UnicodeString::fromUTF8(text);
  std::string bytes(4 * text.size(), '\0');
  bytes.resize(unicode.extract(0, unicode.length(), bytes.data(), bytes.size(), encoding));
  return bytes;
}

}  // namespace grade::test
