#include "grader/report/terminal.hpp"

#include <fmt/color.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "grader/base/text.hpp"

namespace grade {

namespace {

using fmt::terminal_color;

constexpr std::size_t k_label_columns = 9;
constexpr std::size_t k_most_output_lines = 20;
constexpr std::size_t k_longest_quote = 200;

std::string paint(const std::string& text, terminal_color tint, Colour colour) {
  return colour == Colour::on ? fmt::format(fg(tint) | fmt::emphasis::bold, "{}", text) : text;
}

std::string quote(std::string_view line) {
  return printable(fmt::format("{:.{}}", line, k_longest_quote));
}

terminal_color tint_of(Severity severity) {
  if (severity == Severity::error) {
    return terminal_color::red;
  }
  return severity == Severity::warning ? terminal_color::yellow : terminal_color::cyan;
}

class Page {
 public:
  Page(const Result& result, const Catalogue& catalogue, Colour colour)
      : m_result(result), m_catalogue(catalogue), m_colour(colour) {}

  [[nodiscard]] std::string summary() const {
    std::string text = printable(
        fmt::format("{}: {}\n", m_result.exercise, m_result.title.in(m_catalogue.language())));
    text += device();
    if (std::ranges::any_of(m_result.cases, &CaseResult::ran)) {
      text += row("report.cases", cases());
    }
    if (m_result.speed) {
      text += row("report.speed", speed(*m_result.speed));
    }
    if (m_result.traffic && m_result.verdict != Verdict::accepted) {
      text += row("report.memory", traffic(*m_result.traffic));
    }
    return text;
  }

  [[nodiscard]] std::string device() const {
    const Circumstances& where = m_result.circumstances;
    const std::string name =
        where.backend == Backend::cpu ? m_catalogue.say("report.simulator") : where.device;
    if (name.empty() || where.sandbox.empty()) {
      return "";
    }
    return row("report.device",
               m_catalogue.say(
                   "report.circumstances",
                   {{"device", name}, {"toolkit", where.toolkit}, {"sandbox", where.sandbox}}));
  }

  [[nodiscard]] std::string output() const {
    const auto lines = lines_of(m_result.output);
    std::string text = lines.empty() ? "" : "\n" + m_catalogue.say("report.output") + "\n";
    for (std::size_t index = 0; index < std::min(lines.size(), k_most_output_lines); ++index) {
      text += "  | " + quote(lines[index]) + "\n";
    }
    if (lines.size() > k_most_output_lines) {
      const std::string count = std::to_string(lines.size() - k_most_output_lines);
      text += "  " + m_catalogue.say("report.more_output", {{"count", count}}) + "\n";
    }
    return text;
  }

  [[nodiscard]] std::string verdict() const {
    const std::string id(id_of(m_result.verdict));
    const int status = exit_status_of(m_result.verdict);
    const auto bad_tint = status == 1 ? terminal_color::red : terminal_color::yellow;
    std::string text =
        fmt::format("\n{}: {}", paint(id, status == 0 ? terminal_color::green : bad_tint, m_colour),
                    m_catalogue.say("verdict." + id));
    if (m_result.verdict != Verdict::grader_error) {
      text +=
          " " + m_catalogue.say(m_result.unmeasured > 0 ? "report.partial_score" : "report.score",
                                {{"score", fmt::to_string(m_result.score)},
                                 {"most", fmt::to_string(m_result.max_score)},
                                 {"unmeasured", fmt::to_string(m_result.unmeasured)}});
    }
    return text + "\n";
  }

 private:
  [[nodiscard]] std::string row(const char* label, const std::string& text) const {
    return printable(fmt::format("  {}{}\n", pad(m_catalogue.say(label), k_label_columns), text));
  }

  [[nodiscard]] std::string cases() const {
    std::vector<std::string> failed;
    for (const CaseResult& entry : m_result.cases) {
      if (entry.ran && !entry.passed) {
        failed.push_back(entry.name);
      }
    }
    const auto passed = std::ranges::count(m_result.cases, true, &CaseResult::passed);
    return m_catalogue.say(failed.empty() ? "report.passed" : "report.failed",
                           {{"passed", std::to_string(passed)},
                            {"total", std::to_string(m_result.cases.size())},
                            {"seed", std::to_string(m_result.seed)},
                            {"failed", fmt::to_string(fmt::join(failed, ", "))}});
  }

  [[nodiscard]] std::string speed(const SpeedResult& speed) const {
    const auto digits = [](double value) {
      return fmt::format("{:.2f}", value);
    };
    return m_catalogue.say(speed.is_lower_bound ? "report.least_ratio" : "report.ratio",
                           {{"ratio", digits(speed.ratio.estimate)},
                            {"low", digits(speed.ratio.low)},
                            {"high", digits(speed.ratio.high)},
                            {"reference", digits(1e3 * speed.reference_seconds)},
                            {"threshold", fmt::to_string(speed.threshold)}});
  }

  [[nodiscard]] std::string traffic(const TrafficResult& traffic) const {
    return m_catalogue.say(
        "report.traffic",
        {{"name", traffic.case_name},
         {"transactions", std::to_string(traffic.submission.global_transactions)},
         {"conflicts", std::to_string(traffic.submission.bank_conflicts)},
         {"reference_transactions", std::to_string(traffic.reference.global_transactions)},
         {"reference_conflicts", std::to_string(traffic.reference.bank_conflicts)}});
  }

  const Result& m_result;
  const Catalogue& m_catalogue;
  Colour m_colour;
};

std::string terminal_findings(const std::vector<Finding>& findings, const SourceFile& source,
                              const Catalogue& catalogue, Colour colour) {
  const auto lines = lines_of(source.text);
  std::string text;
  for (const Finding& finding : findings) {
    const std::string label = catalogue.say("report." + std::string(id_of(finding.severity)));
    const int line = finding.line.value_or(0);
    text += fmt::format(
        "\n{}{}: {}\n", line > 0 ? fmt::format("{}:{}: ", printable(source.name), line) : "",
        paint(label, tint_of(finding.severity), colour), printable(catalogue.say(finding.message)));
    if (line > 0 && static_cast<std::size_t>(line) <= lines.size()) {
      text += fmt::format("{:5} | {}\n", line, quote(lines[line - 1]));
    }
  }
  return text;
}

}  // namespace

std::string program_report(const Result& result, const SourceFile& source,
                           const Catalogue& catalogue, Colour colour) {
  return Page(result, catalogue, colour).device() +
         terminal_findings(result.findings, source, catalogue, colour);
}

std::string terminal_report(const Result& result, const SourceFile& source,
                            const Catalogue& catalogue, Colour colour) {
  const Page page(result, catalogue, colour);
  return page.summary() + page.output() +
         terminal_findings(result.findings, source, catalogue, colour) + page.verdict();
}

}  // namespace grade
