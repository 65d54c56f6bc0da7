// `mov`, which also packs and unpacks.

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"

namespace grade::simulator {

namespace {

ptx::Type part_of(ptx::Type type, std::size_t count) {
  require(count == 2 || count == 4);
  require(type.bytes() % count == 0);
  return {.bits = static_cast<std::uint8_t>(type.bytes() / count * 8)};
}

// Another copy, so that writing one element cannot change the next.
Value copy_of(Emitter& code, const Value& value) {
  const Value copy = code.temporary({static_cast<std::uint8_t>(value.count)});
  for (std::size_t word = 0; word < value.count; ++word) {
    code.move(copy.words[word], value.words[word]);
  }
  return copy;
}

std::size_t target_count(Decoder& decoder) {
  const std::vector<ptx::Term>& terms = decoder.operand(0).terms;
  return terms.size() == 1
             ? std::max<std::size_t>(decoder.symbols.find_registers(terms[0]).size(), 1)
             : terms.size();
}

void decode_move(Decoder& decoder) {
  decoder.take_vector_length();
  const ptx::Type type = decoder.take_type();
  std::vector<Value> values = decoder.sources(1, type);
  const std::size_t count = target_count(decoder);
  if (count == 1 && values.size() > 1) {
    values = {pack(decoder.code, values, part_of(type, values.size()))};
  } else if (count > 1 && values.size() == 1) {
    const Value whole = values.front();
    values.clear();
    while (values.size() < count) {
      values.push_back(unpack(decoder.code, whole, part_of(type, count), values.size()));
    }
  } else if (count > 1) {
    for (Value& value : values) {
      value = copy_of(decoder.code, value);
    }
  }
  decoder.set_elements(values, ptx::k_b32);
}

}  // namespace

InstructionTable movement_instructions() {
  return {{"mov", decode_move}};
}

}  // namespace grade::simulator
