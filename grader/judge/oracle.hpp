#pragma once

#include <span>
#include <string>

#include "grader/spec/exercise.hpp"

namespace grade {

// An exercise's compiled oracle.cpp, loaded into this process for good.
class Oracle {
 public:
  explicit Oracle(const std::string& library);

  // `image` has the case's layout, with the inputs in place.
  void compute_outputs(const Case& shapes, std::span<std::byte> image) const;

 private:
  void (*m_entry)(void**);
};

}  // namespace grade
