#include "grader/report/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/property_tree/detail/xml_parser_utils.hpp>

#include "grader/base/files.hpp"
#include "grader/base/installation.hpp"
#include "grader/base/text.hpp"

namespace grade {

namespace {

constexpr const char* k_page = R"(<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{verdict}: {file}</title>
<style>{style}</style>
<h1>{heading}</h1>
<p class="verdict {tone}"><b>{verdict}</b>: {sentence}</p>
{body}</html>
)";

std::string escaped(std::string_view text) {
  return boost::property_tree::xml_parser::encode_char_entities(printable(text));
}

std::string section(const std::string& heading, const std::string& body) {
  return body.empty() ? "" : fmt::format("<h2>{}</h2>\n{}", escaped(heading), body);
}

std::string summary(const Result& result, const Catalogue& catalogue) {
  std::string rows;
  for (const auto& [label, text] : summary_rows(result, catalogue)) {
    rows += fmt::format("<dt>{}</dt><dd>{}</dd>\n", escaped(label), escaped(text));
  }
  return "<dl>" + rows + "</dl>\n";
}

std::string note(const Finding& finding, const Catalogue& catalogue, bool links_to_line) {
  const std::string link =
      links_to_line && finding.line
          ? fmt::format(R"(<a href="#line{}">{}</a> )", *finding.line,
                        catalogue.say("page.line", {{"line", std::to_string(*finding.line)}}))
          : "";
  const std::string severity = id_of(finding.severity);
  return fmt::format("<p class=\"note {}\"><b>{}</b> {}{}</p>\n", severity,
                     catalogue.say("report." + severity), link,
                     escaped(catalogue.say(finding.message)));
}

std::string picture(const WrongCells& cells, const Catalogue& catalogue) {
  std::string marks;
  for (const std::string& line : cells.map.lines) {
    for (const char mark : line) {
      const char* tone = mark == CellMap::k_wrong ? "error" : "warning";
      marks +=
          fmt::format(R"(<i class="{}">{}</i>)", mark == CellMap::k_right ? "right" : tone, mark);
    }
    marks += "\n";
  }
  return fmt::format("<p>{}</p>\n<pre class=\"cells\">{}</pre>\n",
                     escaped(map_caption(cells, catalogue)), marks);
}

// A lane for each kind of work, since overlap between the kinds is what streams are for.
std::string timeline(const std::vector<TraceEvent>& events, const Catalogue& catalogue) {
  if (events.size() < 2) {
    return "";
  }
  const std::uint64_t start = std::ranges::min(events, {}, &TraceEvent::start_ns).start_ns;
  const std::uint64_t end = std::ranges::max(events, {}, &TraceEvent::end_ns).end_ns;
  const double span = std::max(1.0, static_cast<double>(end) - static_cast<double>(start));
  const auto percent = [span](std::uint64_t from, std::uint64_t to) {
    return to > from ? 100 * static_cast<double>(to - from) / span : 0;
  };
  std::string lanes;
  for (const auto& [activity, key] : {std::pair(Activity::copy_to_device, "page.upload"),
                                      {Activity::memset, "page.memset"},
                                      {Activity::kernel, "page.kernels"},
                                      {Activity::other_copy, "page.copy"},
                                      {Activity::copy_to_host, "page.download"}}) {
    std::string bars;
    for (const TraceEvent& event : events) {
      if (event.activity == activity) {
        bars += fmt::format(R"(<i style="left:{:.2f}%;width:{:.2f}%"></i>)",
                            percent(start, event.start_ns), percent(event.start_ns, event.end_ns));
      }
    }
    lanes += bars.empty()
                 ? ""
                 : fmt::format("<dt>{}</dt><dd class=\"lane\">{}</dd>\n", catalogue.say(key), bars);
  }
  return fmt::format("<p>{}</p>\n<dl>{}</dl>\n",
                     catalogue.say("page.span", {{"span", fmt::format("{:.2f}", span / 1e6)}}),
                     lanes);
}

std::string annotated(const Result& result, const SourceFile& source, const Catalogue& catalogue) {
  std::string listing;
  int number = 0;
  for (const std::string_view line : lines_of(source.text)) {
    ++number;
    std::string notes;
    for (const Finding& finding : result.findings) {
      notes += finding.line == number ? note(finding, catalogue, false) : "";
    }
    listing += fmt::format("<pre id=\"line{0}\" data-line=\"{0}\">{1}</pre>\n{2}", number,
                           escaped(line), notes);
  }
  return "<div class=\"source\">" + listing + "</div>\n";
}

}  // namespace

std::string html_report(const Result& result, const SourceFile& source,
                        const Catalogue& catalogue) {
  std::string notes;
  for (const Finding& finding : result.findings) {
    notes += note(finding, catalogue, true);
  }
  std::string body = summary(result, catalogue) + section(catalogue.say("page.findings"), notes);
  if (result.wrong_cells) {
    body += section(catalogue.say("page.cells"), picture(*result.wrong_cells, catalogue));
  }
  body += section(catalogue.say("page.timeline"), timeline(result.timeline, catalogue));
  if (!result.output.empty()) {
    body += section(catalogue.say("page.output"),
                    "<pre class=\"output\">" + escaped(result.output) + "</pre>\n");
  }
  body += section(source.name, annotated(result, source, catalogue));

  const std::array tones = {"right", "error", "", "warning"};
  const std::string heading = result.exercise.empty()
                                  ? source.name
                                  : result.exercise + ": " + result.title.in(catalogue.language());
  return fmt::format(
      k_page, fmt::arg("language", catalogue.language() == Language::zh ? "zh" : "en"),
      fmt::arg("verdict", id_of(result.verdict)), fmt::arg("file", escaped(source.name)),
      fmt::arg("style", read_text_file(installation::config_file("style.css"))),
      fmt::arg("heading", escaped(heading)),
      fmt::arg("tone", tones.at(exit_status_of(result.verdict))),
      fmt::arg("sentence", escaped(verdict_sentence(result, catalogue))), fmt::arg("body", body));
}

}  // namespace grade
