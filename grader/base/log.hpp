#pragma once

#include <fmt/format.h>

#include <string>

namespace grade {

enum class LogLevel { off, info, debug };

// Logs go to standard error, each with the seconds since this call. Until it, they are off.
void start_logging(LogLevel level);
[[nodiscard]] bool is_logged(LogLevel level);
void write_log(LogLevel level, const std::string& text);

template <class... Values>
void log(LogLevel level, fmt::format_string<Values...> format, Values&&... values) {
  if (is_logged(level)) {
    write_log(level, fmt::format(format, std::forward<Values>(values)...));
  }
}

}  // namespace grade
