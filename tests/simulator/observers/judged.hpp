#pragma once

#include <gtest/gtest.h>

#include "grader/simulator/observers/panel.hpp"

namespace grade::simulator {

// What a panel reported. Making it also proves that each message can be said in both languages.
struct Judged : Evidence {
  explicit Judged(Panel& panel);

  // "error race", "warning uninitialized": each once, joined by commas, in the order found.
  [[nodiscard]] std::string kinds() const;
  // In English, one a line.
  std::string text;
};

inline testing::AssertionResult says(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "no \"" << part << "\" in: " << text;
}

}  // namespace grade::simulator
