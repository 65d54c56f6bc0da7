#include "grader/diagnose/foreign_characters.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace grade {

namespace {

// The ASCII character that was meant, or 0.
char meant_by(UChar32 character) {
  constexpr UChar32 k_full_width_offset = 0xFEE0;
  constexpr std::u16string_view k_typed = u"“”‘’。、【】《》–—−×";
  constexpr std::string_view k_meant = "\"\"''.,[]<>---*";
  if (character >= u'！' && character <= u'～') {
    return static_cast<char>(character - k_full_width_offset);
  }
  const std::size_t index = character <= 0xFFFF ? k_typed.find(character) : std::string::npos;
  return index == std::string::npos ? '\0' : k_meant[index];
}

bool is_invisible(UChar32 character) {
  return character > 0x7F &&
         (u_isUWhiteSpace(character) != 0 ||
          u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0);
}

// Where the comment or literal that starts at `at` ends. `at` itself, if none starts there.
std::int32_t skip_text(const icu::UnicodeString& text, std::int32_t at) {
  const auto past = [&text](const icu::UnicodeString& closer, std::int32_t from) {
    const std::int32_t found = text.indexOf(closer, from);
    return found < 0 ? text.length() : found + closer.length();
  };
  const icu::UnicodeString opener = text.tempSubString(at, 2);
  if (opener == u"//" || opener == u"/*") {
    return past(opener == u"//" ? u"\n" : u"*/", at + 2);
  }
  if (opener == u"R\"") {
    const std::int32_t body = past(u"(", at);
    return past(u")" + text.tempSubStringBetween(at + 2, body - 1) + u"\"", body);
  }
  const char16_t quote = text[at];
  const bool separates_digits = quote == '\'' && u_isxdigit(text[at - 1]) != 0;
  if ((quote != '"' && quote != '\'') || separates_digits) {
    return at;
  }
  std::int32_t end = at + 1;
  while (end < text.length() && text[end] != quote && text[end] != '\n') {
    end += text[end] == '\\' ? 2 : 1;
  }
  // One that is never closed may end in a full-width quote, which is worth finding.
  return text[end] == quote ? end + 1 : at;
}

}  // namespace

std::vector<Finding> find_foreign_characters(const std::string& source) {
  const auto text = icu::UnicodeString::fromUTF8(source);
  std::vector<Finding> findings;
  int line = 1;
  int column = 0;
  std::int32_t code_from = 0;
  for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 character = text.char32At(at);
    line += character == '\n' ? 1 : 0;
    column = character == '\n' ? 0 : column + 1;
    code_from = at < code_from ? code_from : skip_text(text, at);
    const bool is_foreign = is_invisible(character) || meant_by(character) != '\0';
    if (at < code_from || !is_foreign || (!findings.empty() && findings.back().line == line)) {
      continue;
    }
    std::string typed;
    icu::UnicodeString(character).toUTF8String(typed);
    findings.push_back({"foreign_character",
                        Severity::error,
                        line,
                        {is_invisible(character) ? "compile.invisible" : "compile.full_width",
                         {{"typed", typed},
                          {"meant", std::string(1, meant_by(character))},
                          {"code", fmt::format("U+{:04X}", character)},
                          {"column", std::to_string(column)}}}});
  }
  return findings;
}

}  // namespace grade
