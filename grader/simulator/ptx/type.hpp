#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace grade::simulator::ptx {

enum class Kind : std::uint8_t {
  untyped,
  unsigned_integer,
  signed_integer,
  predicate,
  floating,
  bfloat,
  tensor_float,
  e4m3,
  e5m2,
};

struct Type {
  Kind kind = Kind::untyped;
  // Of one element.
  std::uint8_t bits = 32;
  // 2 in a packed type such as f16x2.
  std::uint8_t count = 1;

  bool operator==(const Type&) const = default;

  [[nodiscard]] constexpr unsigned bytes() const {
    return (bits * count + 7U) / 8;
  }

  // How many 32-bit words a value takes.
  [[nodiscard]] constexpr unsigned words() const {
    return (bytes() + 3) / 4;
  }

  [[nodiscard]] constexpr bool is_signed() const {
    return kind == Kind::signed_integer;
  }

  [[nodiscard]] constexpr bool is_float() const {
    return kind >= Kind::floating;
  }

  [[nodiscard]] constexpr Type element() const {
    return {kind, bits};
  }
};

constexpr Type k_b32{Kind::untyped, 32};
constexpr Type k_b64{Kind::untyped, 64};
constexpr Type k_f32{Kind::floating, 32};
constexpr Type k_f64{Kind::floating, 64};
constexpr Type k_predicate{Kind::predicate, 1};

// By its name without the dot.
std::optional<Type> find_type(std::string_view name);

}  // namespace grade::simulator::ptx
