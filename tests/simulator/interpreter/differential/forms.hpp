#pragma once

// The instruction forms that are run on both a GPU and the simulator.

#include <string>
#include <vector>

namespace grade::simulator::differential {

// How far a result may lie from the GPU's. By default, not a bit.
struct Tolerance {
  double units_in_last_place = 0;
  double absolute = 0;
  // PTX does not say which NaN comes out.
  bool is_any_nan = false;

  [[nodiscard]] bool is_approximate() const {
    return units_in_last_place != 0 || absolute != 0;
  }
};

struct Form {
  // PTX statements. They read %a, %b, %c and %e and write %d, each with a suffix for its width (16,
  // 32, 64, or p for a predicate). %global, %shared and %local point to 32 bytes of the thread's
  // own.
  std::string text;
  // PTX's names of types, or "count" for small numbers, "angle" for an f32 within two turns, and
  // "few" for numbers that often repeat.
  std::string result;
  std::vector<std::string> operands;
  Tolerance tolerance;
};

using Forms = std::vector<Form>;

const Forms& all_forms();

// Each way to choose among the alternatives: "a{b,c}" gives "ab" and "ac".
std::vector<std::string> expand(const std::string& pattern);
// The suffix of the registers that hold a type.
std::string width_of(const std::string& type);
// Adds `opcode %d, %a, …` for each opcode that the pattern gives. As a type, "T" stands for the
// opcode's last and "R" for the one before.
void add_plain(Forms& forms, const std::string& pattern, const std::string& result,
               const std::vector<std::string>& operands, const Tolerance& tolerance = {});
// Adds whole statements. In them, < and > stand for the braces of a vector.
void add_text(Forms& forms, const std::string& pattern, const std::string& result,
              const std::vector<std::string>& operands, const Tolerance& tolerance = {});

void add_integer_forms(Forms& forms);
void add_float_forms(Forms& forms);
void add_memory_forms(Forms& forms);
void add_warp_forms(Forms& forms);

}  // namespace grade::simulator::differential
