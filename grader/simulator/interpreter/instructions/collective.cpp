// Shuffles, votes and the other instructions that join a warp's lanes. The scheduler gathers the
// lanes and what they offer; these handlers then work out the results.

#include "grader/simulator/interpreter/instructions/collective.hpp"

#include <algorithm>

#include "grader/simulator/interpreter/decode/building_blocks.hpp"
#include "grader/simulator/interpreter/instructions/instruction_set.hpp"
#include "grader/simulator/interpreter/instructions/special_registers.hpp"
#include "grader/simulator/interpreter/machine/path.hpp"

namespace grade::simulator {

namespace {

using std::uint32_t;

struct Answer {
  uint32_t word = 0;
  bool predicate = false;
};

template <class Compute>
void answer_each(const Instruction& instruction, WarpState& warp, const Compute& compute) {
  uint32_t* words = warp.words(instruction.operands[slots::k_collective_word]);
  const Lanes truth = lanes_where(warp.lanes, [&](unsigned lane) {
    const Answer answer = compute(lane);
    words[lane] = answer.word;
    return answer.predicate;
  });
  write_predicate(warp.words(instruction.operands[slots::k_collective_predicate]), truth,
                  warp.lanes);
}

void answer_all(const Instruction& instruction, WarpState& warp, Answer answer) {
  answer_each(instruction, warp, [&](unsigned) { return answer; });
}

Lanes members_offering(const WarpState& warp, std::uint64_t value) {
  return lanes_where(warp.members, [&](unsigned lane) { return warp.offered[lane] == value; });
}

enum class Shuffle : std::uint8_t { up, down, butterfly, index };

// What a lane that is not there gives is undefined. Here it is 0.
template <Shuffle Kind>
void shuffle(const Instruction& instruction, WarpState& warp) {
  const Column<uint32_t> distances(instruction, warp, slots::k_collective_rest);
  const Column<uint32_t> limits(instruction, warp, slots::k_collective_rest + 1);
  answer_each(instruction, warp, [&](int lane) {
    const int distance = distances[lane] % k_warp_size;
    const int segment = (limits[lane] >> 8) % k_warp_size;
    const int bound = (lane & segment) | (limits[lane] % k_warp_size & ~segment);
    const std::array sources{lane - distance, lane + distance, lane ^ distance,
                             (lane & segment) | (distance & ~segment)};
    const int wanted = sources[static_cast<std::size_t>(Kind)];
    const bool is_valid = Kind == Shuffle::up ? wanted >= bound : wanted <= bound;
    const int source = is_valid ? wanted : lane;
    return Answer{has_lane(warp.present, source) ? static_cast<uint32_t>(warp.offered[source]) : 0,
                  is_valid};
  });
}

// `mode` is the position of the vote's name in decode_vote().
void vote(const Instruction& instruction, WarpState& warp) {
  const Lanes ballot = members_offering(warp, 1);
  const std::array verdicts{ballot == warp.members, ballot != 0,
                            ballot == 0 || ballot == warp.members, false};
  answer_all(instruction, warp, {ballot, verdicts[instruction.modifiers.mode]});
}

void match_any(const Instruction& instruction, WarpState& warp) {
  answer_each(instruction, warp,
              [&](unsigned lane) { return Answer{members_offering(warp, warp.offered[lane])}; });
}

void match_all(const Instruction& instruction, WarpState& warp) {
  const bool is_same = members_offering(warp, warp.offered[first_lane(warp.lanes)]) == warp.members;
  answer_all(instruction, warp, {is_same ? warp.members : 0, is_same});
}

// `mode` is the position of the operation's name in decode_reduce().
void reduce(const Instruction& instruction, WarpState& warp) {
  const uint32_t sign = instruction.modifiers.type.is_signed() ? 1U << 31 : 0;
  std::optional<uint32_t> total;
  for_each_lane(warp.members, [&](unsigned lane) {
    const auto value = static_cast<uint32_t>(warp.offered[lane]);
    const uint32_t old = total.value_or(0);
    const bool is_less = (old ^ sign) < (value ^ sign);
    const std::array results{old + value, is_less ? old : value, is_less ? value : old,
                             old & value, old | value,           old ^ value};
    total = total ? results[instruction.modifiers.mode] : value;
  });
  answer_all(instruction, warp, {total.value_or(0)});
}

void elect(const Instruction& instruction, WarpState& warp) {
  const unsigned leader = first_lane(warp.members);
  answer_each(instruction, warp, [&](unsigned lane) { return Answer{leader, lane == leader}; });
}

void only_join(const Instruction& /*instruction*/, WarpState& /*warp*/) {}

uint32_t active_lanes(const WarpState& warp) {
  return warp.lanes;
}

// Without .sync, there is no mask, and it joins the lanes that happen to be there.
std::vector<Value> emit_collective(Decoder& decoder, Handler handler, const Modifiers& modifiers,
                                   const Value& offer, const Value& first = {},
                                   const Value& second = {}) {
  const Value mask = decoder.take("sync") ? decoder.source(decoder.operand_count() - 1)
                                          : decoder.code.compute(uniform<active_lanes>(), {});
  const Cost cost = handler == match_any ? costs::k_match : costs::k_collective;
  return decoder.code.emit({.run = handler, .flow = Flow::collective, .modifiers = modifiers}, cost,
                           {k_word_shape, k_predicate_shape},
                           {{{k_word_shape, mask},
                             {k_wide_shape, offer},
                             {k_word_shape, first},
                             {k_word_shape, second}}});
}

void set_answer(Decoder& decoder, const std::vector<Value>& answer) {
  decoder.set_pair(answer[0], answer[1]);
}

void decode_shuffle(Decoder& decoder) {
  constexpr std::array k_handlers{shuffle<Shuffle::up>, shuffle<Shuffle::down>,
                                  shuffle<Shuffle::butterfly>, shuffle<Shuffle::index>};
  const Handler handler = k_handlers.at(decoder.expect_one_of({"up", "down", "bfly", "idx"}));
  const Value offer = decoder.source(1, decoder.take_type());
  const Value distance = decoder.source(2);
  set_answer(decoder, emit_collective(decoder, handler, {}, offer, distance, decoder.source(3)));
}

void decode_vote(Decoder& decoder) {
  const std::uint8_t mode = decoder.expect_one_of({"all", "any", "uni", "ballot"});
  const Value offer = select(decoder.code, ptx::k_b32, decoder.source(1, ptx::k_predicate),
                             decoder.code.constant(1), Value());
  const bool is_verdict = decoder.take_type() == ptx::k_predicate;
  decoder.set(emit_collective(decoder, vote, {.mode = mode}, offer)[is_verdict ? 1 : 0]);
}

void decode_match(Decoder& decoder) {
  const Handler handler = decoder.expect_one_of({"any", "all"}) == 0 ? match_any : match_all;
  set_answer(decoder,
             emit_collective(decoder, handler, {}, decoder.source(1, decoder.take_type())));
}

void decode_reduce(Decoder& decoder) {
  const std::uint8_t mode = decoder.expect_one_of({"add", "min", "max", "and", "or", "xor"});
  const ptx::Type type = decoder.take_type();
  require(!type.is_float());
  set_answer(decoder,
             emit_collective(decoder, reduce, {.type = type, .mode = mode}, decoder.source(1)));
}

void decode_elect(Decoder& decoder) {
  set_answer(decoder, emit_collective(decoder, elect, {}, Value()));
}

void decode_active_mask(Decoder& decoder) {
  decoder.apply(uniform<active_lanes>(), decoder.take_type());
}

}  // namespace

void decode_warp_barrier(Decoder& decoder) {
  emit_collective(decoder, only_join, {}, Value());
}

InstructionTable collective_instructions() {
  return {{"shfl", decode_shuffle}, {"vote", decode_vote},   {"match", decode_match},
          {"redux", decode_reduce}, {"elect", decode_elect}, {"activemask", decode_active_mask}};
}

}  // namespace grade::simulator
