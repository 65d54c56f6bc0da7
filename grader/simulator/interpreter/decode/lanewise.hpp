#pragma once

// Makes routines from functions of one lane's values. A `bool` is a predicate, and a parameter of
// type Modifiers gets the instruction's. The functions must be defined for all values.

#include <cstring>

#include "grader/simulator/interpreter/code/costs.hpp"
#include "grader/simulator/interpreter/decode/routine.hpp"
#include "grader/simulator/interpreter/machine/state.hpp"
#include "grader/simulator/interpreter/machine/wide_vectors.hpp"

namespace grade::simulator {

// A table, since not all vector units can shift each element by its own amount.
inline constexpr Row k_lane_bits = [] {
  Row bits{};
  for (unsigned lane = 0; lane < k_warp_size; ++lane) {
    bits[lane] = lane_bit(lane);
  }
  return bits;
}();

template <class Number>
using BitsOf = std::conditional_t<sizeof(Number) == 8, std::uint64_t, std::uint32_t>;

// A narrow integer is extended as its sign demands.
template <class Number>
BitsOf<Number> to_bits(Number number) {
  if constexpr (std::is_floating_point_v<Number>) {
    return std::bit_cast<BitsOf<Number>>(number);
  } else {
    return static_cast<BitsOf<Number>>(
        static_cast<std::conditional_t<std::is_signed_v<Number>, std::make_signed_t<BitsOf<Number>>,
                                       BitsOf<Number>>>(number));
  }
}

template <class Number>
Number from_bits(BitsOf<Number> bits) {
  if constexpr (std::is_floating_point_v<Number>) {
    return std::bit_cast<Number>(bits);
  } else {
    return static_cast<Number>(bits);
  }
}

inline void write_predicate(std::uint32_t* target, Lanes value, Lanes lanes) {
  *target = (*target & ~lanes) | (value & lanes);
}

inline void write_row(std::uint32_t* target, const Row& row, Lanes lanes) {
  if (lanes == k_all_lanes) {
    std::memcpy(target, row.data(), sizeof(Row));
    return;
  }
  for (unsigned lane = 0; lane < k_warp_size; ++lane) {
    const std::uint32_t chosen = (lanes & k_lane_bits[lane]) != 0 ? ~0U : 0U;
    target[lane] = (row[lane] & chosen) | (target[lane] & ~chosen);
  }
}

constexpr bool is_single(Lanes lanes) {
  return (lanes & (lanes - 1)) == 0;
}

template <class Number>
constexpr Shape shape_of() {
  if constexpr (std::is_same_v<Number, Modifiers>) {
    return {};
  } else {
    return {sizeof(Number) == 8 ? 2 : 1, std::is_same_v<Number, bool>};
  }
}

// An operand's value in each lane.
template <class Number>
class Column {
 public:
  Column(const Instruction& instruction, const WarpState& warp, std::size_t slot)
      : m_low(warp.words(instruction.operands[slot])),
        m_high(sizeof(Number) == 8 ? warp.words(instruction.operands[slot + 1]) : nullptr) {}

  Number operator[](unsigned lane) const {
    if constexpr (std::is_same_v<Number, bool>) {
      return (*m_low & k_lane_bits[lane]) != 0;
    } else if constexpr (sizeof(Number) == 8) {
      return from_bits<Number>(m_low[lane] | std::uint64_t{m_high[lane]} << 32);
    } else {
      return from_bits<Number>(m_low[lane]);
    }
  }

  void set(unsigned lane, Number number) const {
    if constexpr (std::is_same_v<Number, bool>) {
      write_predicate(m_low, number ? k_all_lanes : 0, lane_bit(lane));
    } else {
      m_low[lane] = static_cast<std::uint32_t>(to_bits(number));
      if constexpr (sizeof(Number) == 8) {
        m_high[lane] = to_bits(number) >> 32;
      }
    }
  }

  // Computes all lanes, which vectorises, and keeps those of `lanes`.
  template <class Compute>
  void set_all(Lanes lanes, const Compute& compute) const {
    if constexpr (std::is_same_v<Number, bool>) {
      Lanes truth = 0;
      for (unsigned lane = 0; lane < k_warp_size; ++lane) {
        truth |= k_lane_bits[lane] & (compute(lane) ? ~0U : 0U);
      }
      write_predicate(m_low, truth, lanes);
    } else {
      Row low;
      Row high;
#pragma GCC unroll 4
      for (unsigned lane = 0; lane < k_warp_size; ++lane) {
        const auto bits = to_bits<Number>(compute(lane));
        low[lane] = static_cast<std::uint32_t>(bits);
        high[lane] = std::uint64_t{bits} >> 32;
      }
      write_row(m_low, low, lanes);
      if constexpr (sizeof(Number) == 8) {
        write_row(m_high, high, lanes);
      }
    }
  }

 private:
  std::uint32_t* m_low;
  std::uint32_t* m_high;
};

template <>
class Column<Modifiers> {
 public:
  Column(const Instruction& instruction, const WarpState& /*warp*/, std::size_t /*slot*/)
      : m_modifiers(instruction.modifiers) {}

  Modifiers operator[](unsigned /*lane*/) const {
    return m_modifiers;
  }

 private:
  Modifiers m_modifiers;
};

template <auto Compute>
struct LaneFunction;

template <class Result, class... Parameters, Result (*Compute)(Parameters...)>
struct LaneFunction<Compute> {
  template <bool IsVectorised>
  [[gnu::flatten]] static void run(const Instruction& instruction, WarpState& warp) {
    apply<IsVectorised>(instruction, warp, std::index_sequence_for<Parameters...>());
  }

  static Routine routine(Handler handler, Cost cost) {
    Routine made{handler, cost, shape_of<Result>()};
    std::size_t count = 0;
    for (const Shape shape : {shape_of<Parameters>()...}) {
      if (shape.operands != 0) {
        made.parameters.at(count++) = shape;
      }
    }
    return made;
  }

 private:
  static constexpr auto k_slots = [] {
    std::array<std::size_t, sizeof...(Parameters)> slots{};
    std::size_t index = 0;
    std::size_t next = shape_of<Result>().operands;
    ((slots[index++] = next, next += shape_of<Parameters>().operands), ...);
    return slots;
  }();

  template <bool IsVectorised, std::size_t... Indices>
  static void apply(const Instruction& instruction, WarpState& warp,
                    std::index_sequence<Indices...> /*indices*/) {
    apply_to<IsVectorised>(warp.lanes, Column<Result>(instruction, warp, 0),
                           Column<Parameters>(instruction, warp, k_slots[Indices])...);
  }

  template <bool IsVectorised>
  static void apply_to(Lanes lanes, Column<Result> result, Column<Parameters>... sources) {
    if constexpr (!IsVectorised) {
      for_each_lane(lanes, [&](unsigned lane) { result.set(lane, Compute(sources[lane]...)); });
    } else if (is_single(lanes)) {
      result.set(first_lane(lanes), Compute(sources[first_lane(lanes)]...));
    } else {
      result.set_all(lanes, [&](unsigned lane) { return Compute(sources[lane]...); });
    }
  }
};

// One lane after another: little code, for what kernels seldom do.
template <auto Compute>
Routine lanewise(Cost cost = costs::k_lanewise) {
  return LaneFunction<Compute>::routine(LaneFunction<Compute>::template run<false>, cost);
}

template <auto Compute>
Routine vectorised() {
  return LaneFunction<Compute>::routine(fastest<LaneFunction<Compute>::template run<true>>(),
                                        costs::k_vectorised);
}

// These call `pick` with a zero of the C++ type that stands for `type`.
template <class Pick>
Routine by_width(ptx::Type type, const Pick& pick) {
  require(type.count == 1 && type.bits >= 16 && type.bits <= 64);
  return type.bits == 64 ? pick(std::uint64_t{}) : pick(std::uint32_t{});
}

template <class Pick>
Routine by_word_integer(ptx::Type type, const Pick& pick) {
  require(type.bits >= 32);
  return by_width(type, [&]<class Bits>(Bits) {
    return type.is_signed() ? pick(std::make_signed_t<Bits>{}) : pick(Bits{});
  });
}

template <class Pick>
Routine by_integer(ptx::Type type, const Pick& pick) {
  if (type.bits == 16) {
    return type.is_signed() ? pick(std::int16_t{}) : pick(std::uint16_t{});
  }
  return by_word_integer(type, pick);
}

template <class Pick>
Routine by_float(ptx::Type type, const Pick& pick) {
  require(type == ptx::k_f32 || type == ptx::k_f64);
  return type == ptx::k_f64 ? pick(double{}) : pick(float{});
}

}  // namespace grade::simulator
