#pragma once

#include <stdexcept>

namespace grade::simulator {

// PTX that cannot be read. One instruction that is not supported is no such error: only a kernel
// that reaches it stops.
class PtxError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace grade::simulator
