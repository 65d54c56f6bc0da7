#include "grader/simulator/interpreter/decode/emitter.hpp"

#include <algorithm>
#include <utility>

#include "grader/simulator/interpreter/code/block_order.hpp"
#include "grader/simulator/interpreter/code/register_allocation.hpp"
#include "grader/simulator/interpreter/decode/lanewise.hpp"

namespace grade::simulator {

namespace {

std::uint32_t same_word(std::uint32_t word) {
  return word;
}

void copy_predicate(const Instruction& instruction, WarpState& warp) {
  write_predicate(warp.words(instruction.operands[0]), *warp.words(instruction.operands[1]),
                  warp.lanes);
}

std::size_t mentions(const Instruction& instruction, Operand operand) {
  return std::ranges::count(instruction.operands, operand);
}

// Moves each instruction's cost to the next one that the scheduler sees.
void gather_costs(std::vector<Instruction>& code) {
  Cost sum;
  for (Instruction& instruction : code) {
    sum = {sum.per_warp + instruction.cost.per_warp, sum.per_lane + instruction.cost.per_lane};
    instruction.cost = instruction.flow == Flow::next ? Cost() : std::exchange(sum, Cost());
  }
}

}  // namespace

Emitter::Emitter(Function& function, std::uint64_t& allowance)
    : m_function(function), m_allowance(allowance), m_copy_word(vectorised<same_word>().run) {
  // The first, which is the default operand.
  constant(0);
}

Value Emitter::constant(std::uint64_t bits, std::size_t words) {
  Value value;
  for (; value.count < words; bits >>= 32) {
    const auto [entry, is_new] = m_constants.try_emplace(static_cast<std::uint32_t>(bits));
    if (is_new) {
      spend();
      entry->second.place = m_function.constants.size() * k_warp_size;
      m_function.constants.emplace_back().fill(entry->first);
    }
    value.append(entry->second);
  }
  return value;
}

Operand Emitter::new_register(Bank bank) {
  Operand operand{.bank = bank};
  operand.place = m_is_temporary.size();
  m_is_temporary.push_back(false);
  return operand;
}

Value Emitter::temporary(Shape shape) {
  Value value;
  while (value.count < shape.operands) {
    value.append(new_register(shape.is_predicate ? Bank::predicates : Bank::registers));
    m_is_temporary.back() = true;
  }
  return value;
}

std::vector<Value> Emitter::emit(Instruction instruction, Cost cost,
                                 std::initializer_list<Shape> results,
                                 std::span<const Argument> arguments) {
  std::size_t slot = 0;
  const auto place = [&](Shape shape, const Value& value) {
    for (std::size_t index = 0; index < shape.operands; ++index) {
      const Operand operand = value.words.at(index);
      require(operand.bank != (shape.is_predicate ? Bank::registers : Bank::predicates));
      instruction.operands.at(slot++) = operand;
    }
  };
  std::vector<Value> values;
  for (const Shape shape : results) {
    place(shape, values.emplace_back(temporary(shape)));
  }
  instruction.result_count = slot;
  for (const Argument& argument : arguments) {
    place(argument.shape, argument.value);
  }
  instruction.cost = cost;
  append(instruction);
  return values;
}

Value Emitter::compute(const Routine& routine, std::initializer_list<Value> sources,
                       const Instruction& prototype) {
  Instruction instruction = prototype;
  instruction.run = routine.run;
  instruction.wrapped = routine.wrapped;
  std::vector<Argument> arguments;
  for (const Shape shape : routine.parameters) {
    if (shape.operands != 0) {
      arguments.push_back(
          {shape, arguments.size() < sources.size() ? sources.begin()[arguments.size()] : Value()});
    }
  }
  return emit(instruction, routine.cost, {routine.result}, arguments).front();
}

Value Emitter::compute(const Routine& routine, const Modifiers& modifiers,
                       std::initializer_list<Value> sources) {
  return compute(routine, sources, {.modifiers = modifiers});
}

void Emitter::move(Operand target, Operand source) {
  require(target.bank != Bank::constants &&
          (source.bank == target.bank || source.bank == Bank::constants));
  append({.run = target.bank == Bank::predicates ? copy_predicate : m_copy_word,
          .result_count = 1,
          .operands = {target, source},
          .cost = costs::k_vectorised});
}

std::uint32_t Emitter::new_block() {
  m_blocks.emplace_back();
  return m_blocks.size() - 1;
}

void Emitter::continue_in(std::uint32_t block) {
  m_block = block;
}

void Emitter::jump(std::uint32_t target) {
  append({.flow = Flow::jump, .targets = {target}, .cost = costs::k_vectorised});
}

void Emitter::branch(const Value& condition, bool is_negated, std::uint32_t taken,
                     std::uint32_t other, bool is_reported) {
  emit({.flow = Flow::branch,
        .is_reported = is_reported,
        .is_negated = is_negated,
        .targets = {taken, other}},
       costs::k_branch, {}, {{{k_predicate_shape, condition}}});
}

void Emitter::leave(Flow flow) {
  append({.flow = flow, .cost = costs::k_branch});
}

void Emitter::set_site(const Site& site) {
  m_site = &site;
}

void Emitter::begin_statement() {
  ++m_unbilled_statements;
  m_statement_block = m_block;
  m_statement_start = m_blocks[m_block].size();
}

void Emitter::end_statement() {
  BasicBlock& block = m_blocks[m_statement_block];
  // The search is quadratic, and only a call with very many arguments is longer.
  constexpr std::size_t k_longest_statement = 64;
  if (block.size() > m_statement_start + k_longest_statement) {
    return;
  }
  for (std::size_t index = m_statement_start; index < block.size();) {
    index += absorb_move(index) ? 0 : 1;
  }
}

void Emitter::discard_statement() {
  m_block = m_statement_block;
  m_blocks[m_block].resize(m_statement_start);
}

void Emitter::finish() {
  m_function.code = lay_out(std::move(m_blocks));
  gather_costs(m_function.code);
  allocate_registers(m_function, m_is_temporary.size());
}

void Emitter::append(Instruction instruction) {
  spend();
  instruction.site = m_site;
  if (instruction.flow != Flow::next) {
    instruction.statements = std::exchange(m_unbilled_statements, 0);
  }
  m_blocks[m_block].push_back(instruction);
}

void Emitter::spend(std::uint64_t amount) {
  // Half of the places are ample for what one statement adds before the next check.
  if (m_allowance < amount || m_function.constants.size() >= Operand::k_places / k_warp_size ||
      m_is_temporary.size() >= Operand::k_places / 2) {
    throw PtxError("the module has too much code");
  }
  m_allowance -= amount;
}

// Where a value is computed only to be moved, has it computed in place.
bool Emitter::absorb_move(std::size_t index) {
  BasicBlock& block = m_blocks[m_statement_block];
  const auto move = block.begin() + index;
  const Operand target = move->operands[0];
  const Operand source = move->operands[1];
  if ((move->run != m_copy_word && move->run != copy_predicate) || source.bank == Bank::constants ||
      !m_is_temporary[source.place]) {
    return false;
  }
  const auto uses = [](Operand operand) {
    return [operand](const Instruction& instruction) {
      return mentions(instruction, operand) != 0;
    };
  };
  const auto producer = std::find_if(block.begin() + m_statement_start, move, uses(source));
  if (producer == move || std::count_if(producer + 1, block.end(), uses(source)) != 1 ||
      std::any_of(producer + 1, move, uses(target))) {
    return false;
  }
  std::ranges::replace(producer->operands, source, target);
  block.erase(move);
  return true;
}

}  // namespace grade::simulator
