// Loads, stores, addresses and fences.

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/access.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"

namespace grade::simulator {

namespace {

void decode_load(Decoder& decoder) {
  const MemoryOperand operand =
      read_address(decoder, 1, take_memory_form(decoder, Ordering::plain));
  const std::size_t length = decoder.take_vector_length();
  const ptx::Type type = decoder.take_type();
  const std::size_t bytes = length * type.bytes();
  const auto parameter = emit_parameter_load(decoder, operand, bytes);
  const Value loaded = parameter ? *parameter : emit_load(decoder.code, operand, bytes);
  std::vector<Value> elements;
  for (std::size_t index = 0; index < length; ++index) {
    elements.push_back(
        length == 1 && !type.is_signed() ? loaded : unpack(decoder.code, loaded, type, index));
  }
  decoder.set_elements(elements, type);
}

void decode_store(Decoder& decoder) {
  const MemoryOperand operand =
      read_address(decoder, 0, take_memory_form(decoder, Ordering::plain));
  const std::size_t length = decoder.take_vector_length();
  const ptx::Type type = decoder.take_type();
  const std::vector<Value> elements = decoder.sources(1, type);
  require(elements.size() == length);
  emit_store(decoder.code, operand, length * type.bytes(), pack(decoder.code, elements, type));
}

Space expect_space(Decoder& decoder) {
  const auto space = take_space(decoder);
  require(space.has_value());
  return *space;
}

void decode_convert_address(Decoder& decoder) {
  const bool is_to_space = decoder.take("to");
  const Space space = expect_space(decoder);
  const Value address = decoder.source(1, decoder.take_type());
  if (is_to_space) {
    decoder.set(window_of(space) == 0 ? address : address.word(0));
  } else {
    const bool is_local = space == Space::parameter && !decoder.symbols.is_kernel();
    decoder.set(generic_address(decoder.code, {{is_local ? Space::local : space}, address}));
  }
}

Space space_of(WarpState& warp, const Site& site, std::uint64_t address) {
  for (const Space space : {Space::shared, Space::local, Space::parameter}) {
    if (address - window_of(space) < k_window_bytes) {
      return space;
    }
  }
  const Region* region = find_target(warp, site, address).region;
  return region != nullptr && region->space == Space::constant ? Space::constant : Space::global;
}

void test_space(const Instruction& instruction, WarpState& warp) {
  const Column<std::uint64_t> addresses(instruction, warp, 1);
  const Lanes truth = lanes_where(warp.lanes, [&](unsigned lane) {
    return space_of(warp, *instruction.site, addresses[lane]) == instruction.memory.space;
  });
  write_predicate(warp.words(instruction.operands[0]), truth, warp.lanes);
}

void decode_test_space(Decoder& decoder) {
  const Routine routine{test_space, costs::k_slow_lanewise, k_predicate_shape, {k_wide_shape}};
  decoder.set(decoder.code.compute(routine, {decoder.source(1, ptx::k_b64)},
                                   {.memory = {expect_space(decoder)}}));
}

void fence(const Instruction& instruction, WarpState& warp) {
  warp.may_be_waiting = true;
  warp.launch.notify(&Observer::on_fence, warp.id, warp.lanes, instruction.memory.scope);
}

// Every access takes effect at once, so only observers care about a fence.
void decode_fence(Decoder& decoder) {
  if (decoder.take("proxy") || decoder.take("mbarrier_init")) {
    decoder.ignore({""});
    return;
  }
  decoder.take_one_of({"sc", "acq_rel", "acquire", "release"});
  const auto scope = take_scope(decoder);
  require(scope.has_value());
  decoder.code.emit({.run = fence, .memory = {.scope = *scope}}, costs::k_synchronisation, {}, {});
}

void decode_hint(Decoder& decoder) {
  decoder.ignore({""});
}

void decode_cache_policy(Decoder& decoder) {
  decode_hint(decoder);
  decoder.set(Value());
}

}  // namespace

InstructionTable memory_instructions() {
  return {{"ld", decode_load},
          {"ldu", decode_load},
          {"st", decode_store},
          {"cvta", decode_convert_address},
          {"isspacep", decode_test_space},
          {"fence", decode_fence},
          {"membar", decode_fence},
          {"prefetch", decode_hint},
          {"prefetchu", decode_hint},
          {"applypriority", decode_hint},
          {"discard", decode_hint},
          // A launch has ended before the next one starts.
          {"griddepcontrol", decode_hint},
          {"createpolicy", decode_cache_policy}};
}

}  // namespace grade::simulator
