#include "tests/simulator/observers/judged.hpp"

namespace grade::simulator {

Judged::Judged(Panel& panel) {
  panel.report(*this);
  for (const Finding& finding : findings) {
    const std::string english = Catalogue(Language::en).say(finding.message);
    EXPECT_NE(Catalogue(Language::zh).say(finding.message), english);
    text += english + "\n";
  }
}

std::string Judged::kinds() const {
  std::string kinds;
  for (const Finding& finding : findings) {
    const char* lesser = finding.severity == Severity::warning ? "warning " : "hint ";
    const std::string kind =
        (finding.severity == Severity::error ? "error " : lesser) + finding.kind;
    if (kinds.find(kind) == std::string::npos) {
      kinds += (kinds.empty() ? "" : ", ") + kind;
    }
  }
  return kinds;
}

}  // namespace grade::simulator
