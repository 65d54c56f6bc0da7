#include "grader/judge/case_data.hpp"

#include <gtest/gtest.h>

#include <cstring>
#include <limits>

#include "grader/engine/workshop.hpp"
#include "grader/spec/loader.hpp"

namespace grade {

namespace {

class CaseCheck : public testing::Test {
 protected:
  CaseCheck() {
    std::memcpy(at(m_out, 0), &m_data.expected()[m_out.offset], m_out.bytes);
  }

  float* at(const Buffer& buffer, std::int64_t index) {
    return reinterpret_cast<float*>(&m_after[buffer.offset]) + index;
  }

  Exercise m_exercise = load_exercise(find_exercise("memory_transfer"));
  const Case& m_shapes = m_exercise.cases[4];
  CaseData m_data{m_shapes, Oracle(Workshop(load_settings()).compiler.compile_oracle(m_exercise)),
                  derive_key(1, m_exercise, "test")};
  Buffer m_in = Layout(m_shapes).buffers.front();
  Buffer m_out = Layout(m_shapes).buffers.back();
  std::vector<std::byte> m_after{m_data.before().begin(), m_data.before().end()};
};

TEST_F(CaseCheck, RejectsAnyOneElementBeyondTolerance) {
  for (std::int64_t index = 0; index < 33; ++index) {
    const float right = *at(m_out, index);
    *at(m_out, index) = std::nextafter(right, 0.0F);
    EXPECT_TRUE(m_data.check(m_after).passed());
    for (const float error : {1e-5F, std::nanf(""), std::numeric_limits<float>::infinity()}) {
      *at(m_out, index) = right + error;
      const auto mismatch = m_data.check(m_after).mismatch;
      ASSERT_TRUE(mismatch);
      EXPECT_EQ(mismatch->place.index, index);
      EXPECT_EQ(mismatch->wrong, 1);
    }
    *at(m_out, index) = right;
  }
}

TEST_F(CaseCheck, KnowsAnUntouchedOutput) {
  EXPECT_EQ(m_data.check(m_data.before()).mismatch.value().unwritten, 33);
}

TEST_F(CaseCheck, PlacesAStrayWriteByTheNearestBuffer) {
  *at(m_out, 33) = 0;
  EXPECT_EQ(m_data.check(m_after).stray_write.value().index, 33);
  *at(m_in, -1) = 0;
  EXPECT_EQ(m_data.check(m_after).stray_write.value().index, -1);
  EXPECT_EQ(m_data.check(m_after).stray_write.value().operand.name, "x");
}

TEST_F(CaseCheck, NoticesAChangedInput) {
  *at(m_in, 7) += 1;
  EXPECT_EQ(m_data.check(m_after).changed_input.value().index, 7);
}

}  // namespace

}  // namespace grade
