// Arguments and results pass through local memory. One that is a register is copied there.

#include "grader/simulator/interpreter/instructions/calls.hpp"

#include <algorithm>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/access.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/instructions/system_calls.hpp"

namespace grade::simulator {

namespace {

// One argument or result, on either side of a call.
class Passage {
 public:
  Passage(Decoder& decoder, const ptx::Term& term) : m_decoder(decoder), m_term(term) {
    const ptx::Variable* declared = decoder.symbols.find_variable(term.name);
    m_is_in_memory = declared != nullptr && declared->storage == ptx::Storage::parameter;
    if (m_is_in_memory) {
      m_entry = decoder.symbols.local_storage(*declared);
      return;
    }
    m_type = declared == nullptr ? ptx::k_b64 : declared->type;
    m_length = declared == nullptr || !term.component.empty() ? 1 : declared->vector_length;
    const std::uint32_t bytes = m_type.bytes() * m_length;
    m_entry = decoder.function.locals.add(
        {.space = Space::local, .origin = Origin::variable, .bytes = bytes}, bytes);
  }

  [[nodiscard]] Signature::Slot slot() const {
    return {m_entry.offset, m_entry.region.bytes};
  }

  [[nodiscard]] Value load() const {
    return emit_load(m_decoder.code, operand(), m_entry.region.bytes);
  }

  void store(const Value& value) const {
    emit_store(m_decoder.code, operand(), m_entry.region.bytes, value);
  }

  void send() const {
    if (m_is_in_memory) {
      return;
    }
    const auto elements = m_length == 1 ? std::vector{m_decoder.read(m_term, m_type)}
                                        : m_decoder.symbols.find_registers(m_term);
    store(pack(m_decoder.code, elements, m_type));
  }

  void receive() const {
    if (m_is_in_memory) {
      return;
    }
    const Value packed = load();
    std::size_t index = 0;
    for (const Value& target : m_decoder.symbols.find_registers(m_term)) {
      m_decoder.assign(target, unpack(m_decoder.code, packed, m_type, index++), m_type);
    }
  }

 private:
  [[nodiscard]] MemoryOperand operand() const {
    return {{Space::local}, m_decoder.symbols.frame_address(), m_entry.region.address};
  }

  Decoder& m_decoder;
  ptx::Term m_term;
  bool m_is_in_memory = false;
  ptx::Type m_type;
  std::uint32_t m_length = 1;
  VariableLayout::Entry m_entry;
};

std::vector<Passage> passages_of(Decoder& decoder, std::size_t index) {
  std::vector<Passage> passages;
  if (index < decoder.operand_count() && decoder.operand(index).form == ptx::Operand::Form::list) {
    for (const ptx::Term& term : decoder.operand(index).terms) {
      passages.emplace_back(decoder, term);
    }
  }
  return passages;
}

void call_system(Decoder& decoder, std::string_view name, const std::vector<Passage>& arguments,
                 const std::vector<Passage>& results) {
  const Routine routine = find_system_call(name);
  std::array<Value, 5> values;
  require(arguments.size() <= values.size());
  std::ranges::transform(arguments, values.begin(), &Passage::load);
  const Value result =
      decoder.code.compute(routine, {values[0], values[1], values[2], values[3], values[4]});
  for (const Passage& passage : results) {
    passage.store(result);
  }
}

void call_function(Decoder& decoder, const Value& callee, const std::vector<Passage>& arguments,
                   const std::vector<Passage>& results) {
  Signature& signature = decoder.function.calls.emplace_back();
  std::ranges::transform(arguments, std::back_inserter(signature.parameters), &Passage::slot);
  std::ranges::transform(results, std::back_inserter(signature.results), &Passage::slot);
  decoder.code.emit({.flow = Flow::call, .immediate = decoder.function.calls.size() - 1},
                    costs::k_call, {}, {{{k_wide_shape, callee}}});
}

void decode_call(Decoder& decoder) {
  decoder.take("uni");
  const std::size_t callee = decoder.operand(0).form == ptx::Operand::Form::list ? 1 : 0;
  const std::vector<Passage> results = passages_of(decoder, 0);
  const std::vector<Passage> arguments = passages_of(decoder, callee + 1);
  std::ranges::for_each(arguments, &Passage::send);
  const std::string_view name = decoder.term(callee).name;
  const auto number = decoder.symbols.find_function(name);
  if (number && !decoder.linker.module.outline().functions[*number].body) {
    call_system(decoder, name, arguments, results);
  } else {
    if (number) {
      decoder.linker.need_function(*number);
    } else {
      decoder.linker.need_all_functions();
    }
    call_function(decoder, decoder.source(callee, ptx::k_b64), arguments, results);
  }
  std::ranges::for_each(results, &Passage::receive);
}

}  // namespace

void receive_parameters(Decoder& decoder, std::span<const ptx::Variable> parameters) {
  for (const ptx::Variable& parameter : parameters) {
    const Passage passage(decoder, {parameter.name});
    decoder.function.signature.parameters.push_back(passage.slot());
    passage.receive();
  }
}

void hand_back_results(Decoder& decoder, std::span<const ptx::Variable> results) {
  for (const ptx::Variable& result : results) {
    const Passage passage(decoder, {result.name});
    decoder.function.signature.results.push_back(passage.slot());
    passage.send();
  }
}

InstructionTable call_instructions() {
  return {{"call", decode_call}};
}

}  // namespace grade::simulator
