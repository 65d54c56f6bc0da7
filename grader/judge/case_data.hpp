#pragma once

#include "grader/base/hash.hpp"
#include "grader/device/check.hpp"
#include "grader/judge/oracle.hpp"

namespace grade {

// Fresh values for each purpose and case, all repeatable from the seed.
Digest derive_key(std::uint64_t seed, const Exercise& exercise, const std::string& purpose);

// A case's memory before a call, and as it should be after.
class CaseData {
 public:
  CaseData(const Case& shapes, const Oracle& oracle, const Digest& key);

  [[nodiscard]] const Case& shapes() const {
    return m_shapes;
  }
  // Inputs, with poison in the outputs and the guard bands.
  [[nodiscard]] std::span<const std::byte> before() const {
    return m_before;
  }
  [[nodiscard]] std::span<const std::byte> expected() const {
    return m_expected;
  }

  [[nodiscard]] Check check(std::span<const std::byte> after) const;

 private:
  [[nodiscard]] std::optional<Place> first_change(const Span& span,
                                                  std::span<const std::byte> after) const;
  [[nodiscard]] std::optional<Mismatch> compare(const Buffer& output,
                                                std::span<const std::byte> after) const;

  Case m_shapes;
  Layout m_layout;
  std::vector<std::byte> m_before;
  std::vector<std::byte> m_expected;
};

}  // namespace grade
