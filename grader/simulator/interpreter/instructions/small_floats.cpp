#include "grader/simulator/interpreter/instructions/small_floats.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "grader/simulator/interpreter/code/bits.hpp"

namespace grade::simulator {

namespace {

using std::uint32_t;
using std::uint64_t;

constexpr int k_double_fraction_bits = 52;
constexpr int k_double_bias = 1023;

struct Format {
  int exponent_bits;
  int fraction_bits;
  // Unused bits below the fraction.
  int padding = 0;
  bool has_infinity = true;

  [[nodiscard]] uint32_t sign() const {
    return 1U << (exponent_bits + fraction_bits);
  }

  [[nodiscard]] int least_exponent() const {
    return 2 - (1 << (exponent_bits - 1));
  }

  [[nodiscard]] uint32_t least_normal() const {
    return 1U << fraction_bits;
  }

  [[nodiscard]] uint32_t greatest_finite() const {
    return sign() - (has_infinity ? least_normal() : 1) - 1;
  }
};

Format format_of(ptx::Type type) {
  switch (type.kind) {
    case ptx::Kind::bfloat:
      return {8, 7};
    case ptx::Kind::tensor_float:
      return {8, 10, 13};
    case ptx::Kind::e4m3:
      return {4, 3, 0, false};
    case ptx::Kind::e5m2:
      return {5, 2};
    default:
      return {5, 10};
  }
}

double power_of_two(int exponent) {
  return std::bit_cast<double>(static_cast<uint64_t>(exponent + k_double_bias)
                               << k_double_fraction_bits);
}

bool is_outwards(Rounding rounding, bool is_negative) {
  return rounding == (is_negative ? Rounding::down : Rounding::up);
}

// The magnitude's encoding, which may lie beyond the format's.
uint64_t round_magnitude(const Format& format, Rounding rounding, double value) {
  const uint64_t bits = std::bit_cast<uint64_t>(std::fabs(value));
  const int exponent = static_cast<int>(bits >> k_double_fraction_bits) - k_double_bias;
  const uint64_t significand = (bits & low_bits(k_double_fraction_bits)) |
                               (bits == 0 ? 0 : uint64_t{1} << k_double_fraction_bits);
  const int excess = exponent - format.least_exponent();
  const int dropped =
      std::min(k_double_fraction_bits - format.fraction_bits - std::min(excess, 0), 62);
  const uint64_t half = uint64_t{1} << (dropped - 1);
  uint64_t increment = is_outwards(rounding, std::signbit(value)) ? 2 * half - 1 : 0;
  if (rounding == Rounding::nearest || rounding == Rounding::away) {
    increment = rounding == Rounding::away ? half : half - 1 + (significand >> dropped & 1);
  }
  // The leading one of a normal number adds to the exponent's field.
  return (static_cast<uint64_t>(std::max(excess, 0)) << format.fraction_bits) +
         ((significand + increment) >> dropped);
}

}  // namespace

double small_to_double(Modifiers modifiers, uint32_t bits) {
  const Format format = format_of(modifiers.type);
  bits >>= format.padding;
  const uint32_t magnitude = bits & (format.sign() - 1);
  double value = 0;
  if (magnitude > format.greatest_finite()) {
    const bool is_infinite = format.has_infinity && magnitude == format.greatest_finite() + 1;
    value = is_infinite ? std::numeric_limits<double>::infinity()
                        : std::numeric_limits<double>::quiet_NaN();
  } else if (magnitude >= format.least_normal() || (modifiers.mode & k_flushes) == 0) {
    const int excess = std::max(static_cast<int>(magnitude >> format.fraction_bits) - 1, 0);
    value = (magnitude - (excess << format.fraction_bits)) *
            power_of_two(excess + format.least_exponent() - format.fraction_bits);
  }
  return (bits & format.sign()) != 0 ? -value : value;
}

uint32_t double_to_small(Modifiers modifiers, double value) {
  const Format format = format_of(modifiers.type);
  if (std::isnan(value)) {
    return (format.sign() - 1) << format.padding;
  }
  const Rounding rounding = modifiers.rounding;
  uint64_t magnitude = round_magnitude(format, rounding, value);
  if (magnitude > format.greatest_finite()) {
    const bool overflows = std::isinf(value) || rounding == Rounding::nearest ||
                           rounding == Rounding::away || is_outwards(rounding, std::signbit(value));
    magnitude =
        format.greatest_finite() + (overflows && (modifiers.mode & k_stays_finite) == 0 ? 1 : 0);
  } else if ((modifiers.mode & k_flushes) != 0 &&
             round_magnitude(format, rounding, 2 * value) < uint64_t{2} * format.least_normal()) {
    // Doubled, it is rounded with all its digits, which is how a card judges that it is subnormal.
    magnitude = 0;
  }
  return (magnitude | (std::signbit(value) ? format.sign() : 0)) << format.padding;
}

double add_to_odd(double left, double right) {
  const double sum = left + right;
  const double right_part = sum - left;
  const double error = (left - (sum - right_part)) + (right - right_part);
  const auto bits = std::bit_cast<uint64_t>(sum);
  if (!std::isfinite(sum) || error == 0 || bits % 2 == 1) {
    return sum;
  }
  return std::bit_cast<double>((error > 0) == (sum > 0) ? bits + 1 : bits - 1);
}

}  // namespace grade::simulator
