#pragma once

#include "grader/base/yaml.hpp"
#include "grader/spec/exercise.hpp"

namespace grade {

// An argument, and the entry of `arguments` whose shape and fill each case evaluates anew.
struct DeclaredArgument {
  Argument argument;
  Field field;
};

// The parts of a spec that make one case.
struct CaseFields {
  // Holds a value for each scalar.
  Field scalars;
  // By argument; it replaces the argument's own.
  Field fill;
  Field compare;
  Field flops;
};

Case read_case(const std::vector<DeclaredArgument>& arguments, const CaseFields& fields,
               std::uint64_t most_bytes);

}  // namespace grade
