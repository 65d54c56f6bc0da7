#include "grader/simulator/interpreter/instructions/access.hpp"

#include <utility>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"

namespace grade::simulator {

namespace {

constexpr std::size_t k_word_bytes = sizeof(std::uint32_t);

constexpr std::size_t words_in(std::size_t bytes) {
  return (bytes + k_word_bytes - 1) / k_word_bytes;
}

template <std::size_t Count>
std::array<std::uint32_t*, Count> rows_of(const Instruction& instruction, const WarpState& warp,
                                          std::size_t slot) {
  std::array<std::uint32_t*, Count> rows{};
  for (std::size_t word = 0; word < Count; ++word) {
    rows[word] = warp.words(instruction.operands[slot + word]);
  }
  return rows;
}

// Its operands are the words, and then the address.
template <std::size_t Bytes>
void load(const Instruction& instruction, WarpState& warp) {
  constexpr std::size_t k_words = words_in(Bytes);
  const auto rows = rows_of<k_words>(instruction, warp, 0);
  for_each_place(instruction, k_words, warp, nullptr,
                 [rows](unsigned lane, const std::byte* place) {
                   for (std::size_t word = 0; word < k_words; ++word) {
                     std::uint32_t bits = 0;
                     std::memcpy(&bits, place + word * k_word_bytes, std::min(Bytes, k_word_bytes));
                     rows[word][lane] = bits;
                   }
                 });
  if (instruction.memory.ordering != Ordering::plain) {
    for_each_lane(warp.lanes, [&](unsigned lane) {
      note_poll(warp, instruction, k_words, lane, rows[0][lane]);
    });
  }
}

// Its operands are the address, and then the words.
template <std::size_t Bytes>
void store(const Instruction& instruction, WarpState& warp) {
  constexpr std::size_t k_words = words_in(Bytes);
  const auto rows = rows_of<k_words>(instruction, warp, 2);
  alignas(Row) std::array<std::byte, Bytes * k_warp_size> packed;
  const auto* values = reinterpret_cast<const std::byte*>(rows[0]);
  if constexpr (Bytes != k_word_bytes) {
    for_all_of(warp.lanes, [&](unsigned lane) {
      for (std::size_t word = 0; word < k_words; ++word) {
        std::memcpy(&packed[lane * Bytes + word * k_word_bytes], &rows[word][lane],
                    std::min(Bytes, k_word_bytes));
      }
    });
    values = packed.data();
  }
  for_each_place(instruction, 0, warp, values, [values](unsigned lane, std::byte* place) {
    std::memcpy(place, values + lane * Bytes, Bytes);
  });
}

// A word of the kernel's parameters, at an offset that was checked when it was decoded.
void load_parameter(const Instruction& instruction, WarpState& warp) {
  std::uint32_t word = 0;
  std::memcpy(&word, warp.launch.parameters.data() + instruction.immediate, sizeof(word));
  Column<std::uint32_t>(instruction, warp, 0).set_all(warp.lanes, [word](unsigned) {
    return word;
  });
}

std::size_t size_class(std::size_t bytes) {
  require(std::has_single_bit(bytes) && bytes <= k_widest_access);
  return std::countr_zero(bytes);
}

Cost cost_of(const MemoryForm& form) {
  if (form.space == Space::local || form.space == Space::parameter) {
    return costs::k_private_access;
  }
  return {costs::k_access.per_warp,
          static_cast<std::uint32_t>(costs::k_access.per_lane * words_in(form.bytes))};
}

}  // namespace

std::optional<Space> take_space(Decoder& decoder) {
  using enum Space;
  // A block is its own cluster.
  constexpr std::array k_spaces{global,   shared,    shared,    shared,   local,
                                constant, parameter, parameter, parameter};
  const auto position =
      decoder.take_one_of({"global", "shared", "shared::cta", "shared::cluster", "local", "const",
                           "param", "param::entry", "param::func"});
  return position ? std::optional(k_spaces.at(*position)) : std::nullopt;
}

std::optional<Scope> take_scope(Decoder& decoder) {
  const auto position = decoder.take_one_of({"cta", "cluster", "gpu", "gl", "sys"});
  return position ? std::optional(*position < 2 ? Scope::block : Scope::device) : std::nullopt;
}

MemoryForm take_memory_form(Decoder& decoder, Ordering usual) {
  MemoryForm form{.space = take_space(decoder),
                  .ordering = usual,
                  .scope = take_scope(decoder).value_or(Scope::device)};
  if (const auto ordering =
          decoder.take_one_of({"weak", "volatile", "relaxed", "acquire", "release", "acq_rel"})) {
    form.ordering = static_cast<Ordering>(*ordering);
  }
  if (decoder.take("cv")) {
    form.ordering = Ordering::is_volatile;
  }
  decoder.take_one_of({"ca", "cg", "cs", "lu", "wb", "wt"});
  decoder.ignore({"nc", "mmio", "L1::", "L2::"});
  return form;
}

MemoryOperand read_address(Decoder& decoder, std::size_t index, MemoryForm form) {
  ptx::Term term = decoder.term(index);
  MemoryOperand operand{.form = form, .offset = std::exchange(term.literal.bits, 0)};
  if (term.name.empty()) {
    return operand;
  }
  if (!decoder.symbols.find_registers(term).empty()) {
    operand.base = decoder.read(term, ptx::k_b64);
    // A function's parameters lie in local memory.
    if (form.space == Space::parameter && !decoder.symbols.is_kernel()) {
      operand.form.space = Space::local;
    }
    return operand;
  }
  const auto address = decoder.symbols.find_address(term.name);
  if (!address) {
    throw Unsupported{std::string(term.name)};
  }
  operand.form.space = address->space;
  operand.base = address->base.value_or(Value());
  operand.offset += address->offset;
  return operand;
}

Value generic_address(Emitter& code, const MemoryOperand& operand) {
  const std::uint64_t window = window_of(operand.form.space.value_or(Space::global));
  const Value address = operand.offset == 0 ? operand.base
                                            : add(code, window == 0 ? ptx::k_b64 : ptx::k_b32,
                                                  operand.base, code.constant(operand.offset, 2));
  return window == 0 ? address
                     : Value::of({address.words[0], code.constant(window >> 32).words[0]});
}

Value emit_load(Emitter& code, MemoryOperand operand, std::size_t bytes) {
  constexpr std::array k_loads{fastest<load<1>>, fastest<load<2>>,  fastest<load<4>>,
                               fastest<load<8>>, fastest<load<16>>, fastest<load<32>>};
  const Handler handler = k_loads.at(size_class(bytes))();
  operand.form.action = Action::load;
  operand.form.bytes = bytes;
  const Shape words{static_cast<std::uint8_t>(words_in(bytes))};
  return code
      .emit(operand.instruction(handler), cost_of(operand.form), {words},
            {{{k_wide_shape, operand.base}}})
      .front();
}

std::optional<Value> emit_parameter_load(Decoder& decoder, const MemoryOperand& operand,
                                         std::size_t bytes) {
  const std::uint64_t room = decoder.linker.program.info.parameter_bytes;
  if (operand.form.space != Space::parameter || operand.base.count != 0 ||
      bytes % k_word_bytes != 0 || operand.offset > room || bytes > room - operand.offset) {
    return std::nullopt;
  }
  Value value;
  for (std::uint64_t offset = 0; offset < bytes; offset += k_word_bytes) {
    const Routine routine{fastest<load_parameter>(), costs::k_vectorised, k_word_shape};
    value.append(
        decoder.code.compute(routine, {}, {.immediate = operand.offset + offset}).words[0]);
  }
  return value;
}

void emit_store(Emitter& code, MemoryOperand operand, std::size_t bytes, const Value& value) {
  constexpr std::array k_stores{fastest<store<1>>, fastest<store<2>>,  fastest<store<4>>,
                                fastest<store<8>>, fastest<store<16>>, fastest<store<32>>};
  const Handler handler = k_stores.at(size_class(bytes))();
  operand.form.action = Action::store;
  operand.form.bytes = bytes;
  const Shape words{static_cast<std::uint8_t>(words_in(bytes))};
  code.emit(operand.instruction(handler), cost_of(operand.form), {},
            {{{k_wide_shape, operand.base}, {words, value}}});
}

}  // namespace grade::simulator
