#pragma once

// Small steps that many instructions are made of.

#include "grader/simulator/interpreter/decode/emitter.hpp"

namespace grade::simulator {

// Of integers.
Value add(Emitter& code, ptx::Type type, const Value& left, const Value& right);
// Of a predicate.
Value negate(Emitter& code, const Value& predicate);
Value select(Emitter& code, ptx::Type type, const Value& condition, const Value& chosen,
             const Value& other);

enum class Logic : std::uint8_t { conjunction, disjunction, difference };
// Of predicates or of bits.
Value combine(Emitter& code, Logic logic, ptx::Type type, const Value& left, const Value& right);

// The outcomes of a comparison. A relation is a set of them.
constexpr std::uint32_t k_less = 1;
constexpr std::uint32_t k_equal = 2;
constexpr std::uint32_t k_greater = 4;
constexpr std::uint32_t k_unordered = 8;
// Of integers, f32 or f64.
Value compare(Emitter& code, ptx::Type type, std::uint32_t relation, const Value& left,
              const Value& right);

// One word to two, by its sign if the type has one.
Value widen(Emitter& code, const Value& value, ptx::Type type);
// Element `index` of packed elements. A narrow one fills a word, by its sign if it has one.
Value unpack(Emitter& code, const Value& packed, ptx::Type element, std::size_t index);
Value pack(Emitter& code, const std::vector<Value>& elements, ptx::Type element);

}  // namespace grade::simulator
