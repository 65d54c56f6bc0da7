#pragma once

// The parts that the observers' messages have in common.

#include <string_view>

#include "grader/base/messages.hpp"
#include "grader/simulator/model/events.hpp"

namespace grade::simulator {

// One thread's part in an access.
struct Deed {
  Action action = Action::load;
  std::uint32_t line = 0;
  std::uint64_t block = 0;
  // In the block; x varies fastest.
  std::uint32_t thread = 0;
};

Deed deed_of(const Access& access, unsigned lane);

// A name from the module, made short and safe to print on one line.
std::string plain_name(std::string_view name);

// "(3, 1)", or "3" where the shape has one dimension.
std::string coordinates(std::uint64_t number, const Dimensions& shape);

// "line 12"
Message line_phrase(std::uint32_t line);
// "thread 3 of block 0 reads"
Message deed_phrase(const Launch& launch, const Deed& deed);
// "the shared array `tile`"
Message region_phrase(const Region& region);
// "element 70 of `out` (64 elements)". `access_bytes` stands in for an unknown element size.
Message element_phrase(const Region& region, std::int64_t offset, std::uint32_t access_bytes);

// "reads" or "writes", as the end of a key.
std::string verb_of(Action action);

}  // namespace grade::simulator
