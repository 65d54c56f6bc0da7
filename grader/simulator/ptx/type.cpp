#include "grader/simulator/ptx/type.hpp"

#include <unordered_map>

namespace grade::simulator::ptx {

std::optional<Type> find_type(std::string_view name) {
  using enum Kind;
  static const std::unordered_map<std::string_view, Type> types = {
      {"pred", k_predicate},
      {"b8", {untyped, 8}},
      {"b16", {untyped, 16}},
      {"b32", k_b32},
      {"b64", k_b64},
      {"b128", {untyped, 128}},
      {"u8", {unsigned_integer, 8}},
      {"u16", {unsigned_integer, 16}},
      {"u16x2", {unsigned_integer, 16, 2}},
      {"u32", {unsigned_integer, 32}},
      {"u64", {unsigned_integer, 64}},
      {"s8", {signed_integer, 8}},
      {"s16", {signed_integer, 16}},
      {"s16x2", {signed_integer, 16, 2}},
      {"s32", {signed_integer, 32}},
      {"s64", {signed_integer, 64}},
      {"f16", {floating, 16}},
      {"f16x2", {floating, 16, 2}},
      {"f32", k_f32},
      {"f64", k_f64},
      {"bf16", {bfloat, 16}},
      {"bf16x2", {bfloat, 16, 2}},
      {"tf32", {tensor_float, 32}},
      {"e4m3x2", {e4m3, 8, 2}},
      {"e5m2x2", {e5m2, 8, 2}},
  };
  const auto found = types.find(name);
  return found == types.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace grade::simulator::ptx
