// `atom` and `red`. Lanes take their turns in ascending order.

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/access.hpp"
#include "grader/simulator/interpreter/instructions/float_steps.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/instructions/small_floats.hpp"

namespace grade::simulator {

namespace {

using std::uint32_t;
using std::uint64_t;

// As in decode_atomic()'s list.
enum class Update : std::uint8_t {
  add,
  min,
  max,
  inc,
  dec,
  conjunction,
  disjunction,
  difference,
  exchange,
  swap_if_equal
};

uint32_t update_small_floats(Modifiers modifiers, uint32_t old, uint32_t operand) {
  const Modifiers format{modifiers.type.element()};
  uint32_t result = 0;
  for (unsigned shift = 0; shift < 16U * modifiers.type.count; shift += 16) {
    result |= double_to_small(format, small_to_double(format, old >> shift) +
                                          small_to_double(format, operand >> shift))
              << shift;
  }
  return result;
}

// Only global memory flushes f32.
uint64_t add_floats(Modifiers modifiers, uint64_t old, uint64_t operand, bool is_shared) {
  if (modifiers.type == ptx::k_f64) {
    const auto left = from_bits<double>(old);
    const auto right = from_bits<double>(operand);
    return to_bits(with_card_nan(left + right, left, right));
  }
  if (modifiers.type != ptx::k_f32) {
    return update_small_floats(modifiers, old, operand);
  }
  const auto left = from_bits<float>(old);
  const auto right = from_bits<float>(operand);
  return to_bits(with_card_nan(is_shared ? left + right : flush(flush(left) + flush(right))));
}

template <class Bits>
Bits updated(Modifiers modifiers, Bits old, Bits operand, Bits replacement, bool is_shared) {
  const Bits sign = modifiers.type.is_signed() ? Bits{1} << (8 * sizeof(Bits) - 1) : 0;
  const bool is_less = (old ^ sign) < (operand ^ sign);
  switch (static_cast<Update>(modifiers.mode)) {
    case Update::add:
      return modifiers.type.is_float() ? add_floats(modifiers, old, operand, is_shared)
                                       : old + operand;
    case Update::min:
      return is_less ? old : operand;
    case Update::max:
      return is_less ? operand : old;
    case Update::inc:
      return is_less ? old + 1 : 0;
    case Update::dec:
      return old == 0 || old > operand ? operand : old - 1;
    case Update::conjunction:
      return old & operand;
    case Update::disjunction:
      return old | operand;
    case Update::difference:
      return old ^ operand;
    case Update::exchange:
      return operand;
    default:
      return old == operand ? replacement : old;
  }
}

// Its operands are the old value, the address, the operand and the replacement.
template <class Bits>
void run_atomic(const Instruction& instruction, WarpState& warp) {
  constexpr std::size_t k_words = (sizeof(Bits) + 3) / 4;
  const auto read = [&](std::size_t slot, unsigned lane) {
    std::array<uint32_t, k_words> words{};
    for (std::size_t word = 0; word < k_words; ++word) {
      words[word] = warp.words(instruction.operands[slot + word])[lane];
    }
    Bits bits = 0;
    std::memcpy(&bits, words.data(), sizeof(bits));
    return bits;
  };
  const auto shared_start = reinterpret_cast<std::uintptr_t>(warp.block.shared.data());
  for_each_place(instruction, k_words, warp, nullptr, [&](unsigned lane, std::byte* place) {
    Bits old = 0;
    std::memcpy(&old, place, sizeof(old));
    const Bits operand = read(k_words + 2, lane);
    const bool is_shared =
        reinterpret_cast<std::uintptr_t>(place) - shared_start < warp.block.shared.size();
    const Bits fresh =
        updated(instruction.modifiers, old, operand, read(2 * k_words + 2, lane), is_shared);
    std::memcpy(place, &fresh, sizeof(fresh));
    note_poll(warp, instruction, k_words, lane,
              old + (uint64_t{static_cast<uint32_t>(operand)} << 32));
    for (std::size_t word = 0; word < k_words; ++word) {
      warp.words(instruction.operands[word])[lane] = static_cast<uint32_t>(old >> (32 * word));
    }
  });
}

Value emit_atomic(Emitter& code, MemoryOperand target, const Modifiers& modifiers,
                  const Value& operand, const Value& replacement) {
  constexpr std::array k_handlers{run_atomic<std::uint16_t>, run_atomic<uint32_t>,
                                  run_atomic<uint64_t>, run_atomic<__uint128_t>};
  require(modifiers.type.bytes() >= 2);
  target.form.action = Action::atomic;
  target.form.bytes = modifiers.type.bytes();
  Instruction instruction =
      target.instruction(k_handlers.at(std::countr_zero(target.form.bytes) - 1));
  instruction.modifiers = modifiers;
  const Shape words{static_cast<std::uint8_t>(modifiers.type.words())};
  return code
      .emit(instruction, costs::k_atomic, {words},
            {{{k_wide_shape, target.base}, {words, operand}, {words, replacement}}})
      .front();
}

// Only each element of a vector is atomic.
void decode_atomic(Decoder& decoder) {
  const std::size_t first = decoder.opcode() == "atom" ? 1 : 0;
  const std::uint8_t mode =
      decoder.expect_one_of({"add", "min", "max", "inc", "dec", "and", "or", "xor", "exch", "cas"});
  const auto update = static_cast<Update>(mode);
  MemoryOperand target = read_address(decoder, first, take_memory_form(decoder, Ordering::relaxed));
  decoder.take("noftz");
  const std::size_t length = decoder.take_vector_length();
  const ptx::Type type = decoder.take_type();
  const std::vector<Value> operands = decoder.sources(first + 1, type);
  require(operands.size() == length && (!type.is_float() || update == Update::add));
  const Value replacement =
      update == Update::swap_if_equal ? decoder.source(first + 2, type) : Value();
  std::vector<Value> old;
  for (const Value& operand : operands) {
    old.push_back(
        emit_atomic(decoder.code, target, {.type = type, .mode = mode}, operand, replacement));
    target.offset += type.bytes();
  }
  if (first == 1) {
    decoder.set_elements(old, type);
  }
}

}  // namespace

InstructionTable atomic_instructions() {
  return {{"atom", decode_atomic}, {"red", decode_atomic}};
}

}  // namespace grade::simulator
