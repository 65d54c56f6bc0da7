#include "grader/base/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/stopwatch.h>

#include "grader/base/text.hpp"

namespace grade {

namespace {

struct Log {
  Log() {
    logger.set_level(spdlog::level::off);
    logger.set_pattern("[%L] %v");
  }

  spdlog::logger logger{"grade", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
  spdlog::stopwatch watch;
};

Log& the_log() {
  static Log instance;
  return instance;
}

spdlog::level::level_enum level_of(LogLevel level) {
  if (level == LogLevel::off) {
    return spdlog::level::off;
  }
  return level == LogLevel::info ? spdlog::level::info : spdlog::level::debug;
}

}  // namespace

void start_logging(LogLevel level) {
  the_log().logger.set_level(level_of(level));
  the_log().watch.reset();
}

bool is_logged(LogLevel level) {
  return the_log().logger.should_log(level_of(level));
}

void write_log(LogLevel level, const std::string& text) {
  the_log().logger.log(level_of(level), "{:.3f} {}", the_log().watch.elapsed().count(),
                       printable(text));
}

}  // namespace grade
