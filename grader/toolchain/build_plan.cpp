#include "grader/toolchain/build_plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/algorithm/string/erase.hpp>
#include <vector>

#include "grader/base/text.hpp"

namespace grade {

namespace {

// nvcc has one half make up the id that names static symbols, and the other wait for it. Any id
// will do, as a module is never linked with another.
constexpr const char* k_script = R"({settings}
printf _00000000_15_grade_caller_cu_00000000 >grade_caller.module_id
({host}) >host.log 2>&1 &
device=0
({device}) >device.log 2>&1 || device=$?
host=0
wait $! || host=$?
cat host.log
[ $host = 0 ] || exit $host
cat device.log
[ $device = 0 ] || exit $device
{rest})";

bool has(std::string_view line, std::string_view part) {
  return line.find(part) != std::string_view::npos;
}

}  // namespace

std::optional<std::string> side_by_side_script(const std::string& plan) {
  std::vector<std::string> settings;
  std::vector<std::string> host;
  std::vector<std::string> device;
  std::vector<std::string> rest;
  for (std::string_view line : lines_of(plan)) {
    if (!line.starts_with("#$ ")) {
      return std::nullopt;
    }
    line = trim(line.substr(3));
    const std::size_t name_end = line.find_first_of("= ");
    const std::string step = boost::erase_all_copy(std::string(line), "--gen_module_id_file");
    if (name_end != std::string_view::npos && line[name_end] == '=') {
      if (!has(line, "\"") && !has(line, "'")) {
        settings.push_back(fmt::format("export '{}'", line));
      }
    } else if (has(line, ".cpp4.ii")) {
      host.push_back(step);
    } else if (has(line, "\"grade_caller.o\"")) {
      rest.push_back(step);
    } else if (!line.starts_with("rm ")) {
      device.push_back(step);
    }
  }
  // Preprocess and cudafe++; preprocess, cicc, ptxas and fatbinary; compile and link.
  if (host.size() != 2 || device.size() != 4 || rest.size() != 2 ||
      !has(host[1], "\"grade_caller.module_id\"") || !has(device[1], "cicc")) {
    return std::nullopt;
  }
  return fmt::format(k_script, fmt::arg("settings", fmt::join(settings, "\n")),
                     fmt::arg("host", fmt::join(host, " && ")),
                     fmt::arg("device", fmt::join(device, " && ")),
                     fmt::arg("rest", fmt::join(rest, "\n")));
}

}  // namespace grade
