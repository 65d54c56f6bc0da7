#include "grader/simulator/interpreter/decode/function_decoder.hpp"

#include "grader/simulator/interpreter/instructions/calls.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/machine/stops.hpp"
#include "grader/simulator/ptx/names.hpp"

namespace grade::simulator {

namespace {

constexpr std::size_t k_longest_feature = 120;

void refuse(const Instruction& instruction, WarpState& warp) {
  stop_kernel(Stop::unsupported, "unsupported", instruction, warp,
              {{"feature", warp.frame->function->refusals[instruction.immediate]}});
}

Instruction refusal(Function& function, const std::string& feature) {
  function.refusals.push_back(feature.substr(0, k_longest_feature));
  return {.run = refuse, .immediate = function.refusals.size() - 1};
}

std::string spelling_of(const ptx::Statement& statement) {
  std::string spelling(statement.opcode);
  for (const std::string_view modifier : statement.modifiers) {
    spelling.append(".").append(modifier);
  }
  return spelling;
}

class FunctionDecoder {
 public:
  FunctionDecoder(Linker& linker, const ptx::Function& source, Function& function)
      : m_linker(linker),
        m_source(source),
        m_function(function),
        m_body(ptx::read_body(source, linker.module.own_files())),
        m_code(function, linker.module.allowance),
        m_symbols(linker, source, m_body, function, m_code),
        m_end(m_code.new_block()) {}

  void decode() {
    m_code.spend(m_body.statements.size() + m_body.variables.size());
    const std::span<const ptx::Variable> variables(m_body.variables);
    const auto results = variables.first(m_source.results.size());
    const auto parameters =
        variables.subspan(results.size(), m_source.is_kernel ? 0 : m_source.parameters.size());
    const ptx::Statement blank;
    Decoder boundary = decoder_for(blank);
    m_code.set_site(m_linker.module.add_site(0, false));
    receive_parameters(boundary, parameters);
    for (const ptx::Statement& statement : m_body.statements) {
      if (statement.label) {
        fall_into(m_symbols.block_of_label(*statement.label));
      } else {
        decode_guarded(statement);
      }
    }
    fall_into(m_end);
    m_symbols.enter(0);
    hand_back_results(boundary, results);
    m_code.leave(Flow::ret);
    m_code.finish();
  }

 private:
  Decoder decoder_for(const ptx::Statement& statement) {
    return {statement, m_symbols, m_code, m_linker, m_function};
  }

  void fall_into(std::uint32_t block) {
    m_code.jump(block);
    m_code.continue_in(block);
  }

  void decode_guarded(const ptx::Statement& statement) {
    m_code.set_site(
        m_linker.module.add_site(statement.location.line, statement.location.is_in_header));
    m_symbols.enter(statement.scope);
    m_code.begin_statement();
    try {
      require(statement.is_readable);
      Decoder decoder = decoder_for(statement);
      if (statement.opcode == "bra" || statement.opcode == "ret") {
        decode_branch(decoder, statement);
      } else if (statement.guard) {
        decode_under_guard(decoder, *statement.guard);
      } else {
        decode_instruction(decoder);
        m_code.end_statement();
      }
      require(!decoder.has_modifiers_left());
    } catch (const Unsupported& unsupported) {
      refuse_statement(statement, unsupported);
    }
  }

  Value condition_of(const ptx::Term& guard) {
    const std::vector<Value> registers = m_symbols.find_registers(guard);
    require(registers.size() == 1);
    return registers.front();
  }

  // A return is a jump to the function's end, where its lanes meet again.
  void decode_branch(Decoder& decoder, const ptx::Statement& statement) {
    decoder.take("uni");
    const std::uint32_t target =
        statement.opcode == "ret" ? m_end : m_symbols.block_named(decoder.term(0).name);
    const std::uint32_t next = m_code.new_block();
    if (statement.guard) {
      m_code.branch(condition_of(*statement.guard), statement.guard->is_negated, target, next,
                    true);
    } else {
      m_code.jump(target);
    }
    m_code.continue_in(next);
  }

  // nvcc seldom guards anything but a branch, so handlers know nothing of guards.
  void decode_under_guard(Decoder& decoder, const ptx::Term& guard) {
    const std::uint32_t guarded = m_code.new_block();
    const std::uint32_t next = m_code.new_block();
    m_code.branch(condition_of(guard), guard.is_negated, guarded, next, false);
    m_code.continue_in(guarded);
    decode_instruction(decoder);
    fall_into(next);
  }

  void refuse_statement(const ptx::Statement& statement, const Unsupported& unsupported) {
    m_code.discard_statement();
    m_code.emit(refusal(m_function,
                        unsupported.feature.empty() ? spelling_of(statement) : unsupported.feature),
                {}, {}, {});
  }

  Linker& m_linker;
  const ptx::Function& m_source;
  Function& m_function;
  ptx::Body m_body;
  Emitter m_code;
  Symbols m_symbols;
  std::uint32_t m_end;
};

void refuse_function(Linker& linker, Function& function, const std::string& feature) {
  function = Function();
  function.code = {refusal(function, feature), {.flow = Flow::exit}};
  function.code.front().site = function.code.back().site = &linker.module.add_site(0, false);
}

}  // namespace

void decode_function(Linker& linker, const ptx::Function& source, Function& function) {
  const std::string name = ptx::source_name(source.name);
  try {
    require(source.body.has_value() && linker.module.allowance != 0);
    FunctionDecoder(linker, source, function).decode();
  } catch (const PtxError& error) {
    refuse_function(linker, function, name + ": " + error.what());
  } catch (const Unsupported&) {
    refuse_function(linker, function, name + "()");
  }
}

}  // namespace grade::simulator
