#pragma once

#include <unordered_map>

#include "grader/simulator/interpreter/code/program.hpp"
#include "grader/simulator/interpreter/decode/routine.hpp"

namespace grade::simulator {

// Builds a function's code, a statement at a time. One statement may become several instructions,
// which pass values in fresh registers.
class Emitter {
 public:
  struct Argument {
    Shape shape;
    Value value;
  };

  // Each instruction and constant takes one from `allowance`. Throws PtxError when none is left.
  Emitter(Function& function, std::uint64_t& allowance);

  void spend(std::uint64_t amount = 1);

  Value constant(std::uint64_t bits, std::size_t words = 1);
  Operand new_register(Bank bank);
  Value temporary(Shape shape);

  // Its results are fresh registers, of these shapes.
  std::vector<Value> emit(Instruction instruction, Cost cost, std::initializer_list<Shape> results,
                          std::span<const Argument> arguments);
  Value compute(const Routine& routine, std::initializer_list<Value> sources,
                const Instruction& prototype = {});
  Value compute(const Routine& routine, const Modifiers& modifiers,
                std::initializer_list<Value> sources);
  // Between two words or two predicates.
  void move(Operand target, Operand source);

  std::uint32_t new_block();
  // The block before must have ended.
  void continue_in(std::uint32_t block);
  // These three end the block.
  void jump(std::uint32_t target);
  void branch(const Value& condition, bool is_negated, std::uint32_t taken, std::uint32_t other,
              bool is_reported);
  void leave(Flow flow);

  // Of all that follows.
  void set_site(const Site& site);
  void begin_statement();
  void end_statement();
  void discard_statement();

  // Lays out the code, and allocates its registers.
  void finish();

 private:
  void append(Instruction instruction);

  [[nodiscard]] bool absorb_move(std::size_t index);

  Function& m_function;
  std::uint64_t& m_allowance;
  std::vector<BasicBlock> m_blocks{1};
  std::uint32_t m_block = 0;
  std::unordered_map<std::uint32_t, Operand> m_constants;
  // By register: whether it lives within one statement.
  std::vector<bool> m_is_temporary;
  const Site* m_site = nullptr;
  std::uint32_t m_unbilled_statements = 0;
  std::uint32_t m_statement_block = 0;
  std::size_t m_statement_start = 0;
  Handler m_copy_word;
};

}  // namespace grade::simulator
