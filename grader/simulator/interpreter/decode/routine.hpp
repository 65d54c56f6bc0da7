#pragma once

#include <initializer_list>

#include "grader/simulator/interpreter/code/instruction.hpp"
#include "grader/simulator/ptx/error.hpp"

namespace grade::simulator {

// Thrown while an instruction is decoded. It then stops any kernel that reaches it.
struct Unsupported {
  // What to name, if not the instruction.
  std::string feature;
};

inline void require(bool is_supported) {
  if (!is_supported) {
    throw Unsupported();
  }
}

// A predicate, or words from the lowest up. Those beyond `count` are the constant 0.
struct Value {
  static constexpr std::size_t k_most_words = 8;

  std::array<Operand, k_most_words> words{};
  std::size_t count = 0;

  static Value of(std::initializer_list<Operand> operands) {
    Value value;
    for (const Operand operand : operands) {
      value.append(operand);
    }
    return value;
  }

  void append(Operand operand) {
    require(count < k_most_words);
    words[count++] = operand;
  }

  [[nodiscard]] Value word(std::size_t index) const {
    return of({words.at(index)});
  }

  [[nodiscard]] bool is_predicate() const {
    return words[0].bank == Bank::predicates;
  }
};

// What a handler takes some of its operands for.
struct Shape {
  std::uint8_t operands = 0;
  bool is_predicate = false;
};

constexpr Shape k_predicate_shape{1, true};
constexpr Shape k_word_shape{1};
constexpr Shape k_wide_shape{2};

// A handler, and the operands that it relies on. The emitter gives it no others, whatever the PTX.
struct Routine {
  Handler run = nullptr;
  Cost cost;
  Shape result;
  std::array<Shape, 5> parameters{};
  Handler wrapped = nullptr;
};

}  // namespace grade::simulator
