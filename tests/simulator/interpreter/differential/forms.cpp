#include "tests/simulator/interpreter/differential/forms.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/simulator/ptx/type.hpp"

namespace grade::simulator::differential {

namespace {

// A card passes on parts of an operand's NaN in double precision and in conversions.
bool has_open_nan(const Form& form) {
  const bool is_float = ptx::find_type(form.result).value().is_float();
  return form.result == "f64" || (is_float && form.text.starts_with("cvt"));
}

}  // namespace

const Forms& all_forms() {
  static const Forms forms = [] {
    Forms all;
    for (const auto add : {add_integer_forms, add_float_forms, add_warp_forms, add_memory_forms}) {
      add(all);
    }
    for (Form& form : all) {
      form.tolerance.is_any_nan = has_open_nan(form);
    }
    return all;
  }();
  return forms;
}

std::vector<std::string> expand(const std::string& pattern) {
  const std::size_t open = pattern.find('{');
  if (open == std::string::npos) {
    return {pattern};
  }
  const std::size_t close = pattern.find('}', open);
  std::vector<std::string> texts;
  for (std::size_t start = open + 1; start <= close;) {
    const std::size_t end = std::min(pattern.find(',', start), close);
    for (const std::string& rest : expand(pattern.substr(close + 1))) {
      texts.push_back(pattern.substr(0, open) + pattern.substr(start, end - start) + rest);
    }
    start = end + 1;
  }
  return texts;
}

std::string width_of(const std::string& type) {
  return type == "pred"
             ? "p"
             : std::to_string(std::max(ptx::find_type(type).value_or(ptx::k_b32).bytes() * 8, 16U));
}

void add_plain(Forms& forms, const std::string& pattern, const std::string& result,
               const std::vector<std::string>& operands, const Tolerance& tolerance) {
  for (const std::string& opcode : expand(pattern)) {
    const std::size_t last = opcode.rfind('.');
    const std::size_t previous = opcode.rfind('.', last - 1);
    const auto resolve = [&](const std::string& type) {
      if (type == "T") {
        return opcode.substr(last + 1);
      }
      return type == "R" ? opcode.substr(previous + 1, last - previous - 1) : type;
    };
    Form form{
        fmt::format("{} %d{}", opcode, width_of(resolve(result))), resolve(result), {}, tolerance};
    for (const std::string& operand : operands) {
      form.text += fmt::format(", %{}{}", "abce"[form.operands.size()], width_of(resolve(operand)));
      form.operands.push_back(resolve(operand));
    }
    form.text += ";";
    forms.push_back(form);
  }
}

void add_text(Forms& forms, const std::string& pattern, const std::string& result,
              const std::vector<std::string>& operands, const Tolerance& tolerance) {
  for (std::string text : expand(pattern)) {
    std::ranges::replace(text, '<', '{');
    std::ranges::replace(text, '>', '}');
    forms.push_back({text, result, operands, tolerance});
  }
}

}  // namespace grade::simulator::differential
