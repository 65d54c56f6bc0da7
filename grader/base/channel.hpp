#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "sandbox/descriptor.hpp"

namespace grade {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// Messages over a socket whose other end may be hostile: each has a bounded size and a deadline.
class Channel {
 public:
  enum class Fault { closed, timed_out, garbled };

  struct Broken : std::runtime_error {
    explicit Broken(Fault how) : std::runtime_error("the channel broke"), fault(how) {}
    Fault fault;
  };

  explicit Channel(sandbox::Descriptor socket) : m_socket(std::move(socket)) {}

  // `descriptor`, unless it is -1, travels with the message.
  void send(const std::string& message, Clock::time_point deadline, int descriptor = -1);
  // A descriptor that came along is kept only if `descriptor` is given.
  std::string receive(Clock::time_point deadline, sandbox::Descriptor* descriptor = nullptr);
  // True also if the other end has closed.
  [[nodiscard]] bool has_news(std::chrono::milliseconds wait = {}) const;

 private:
  void wait_until_ready(short events, Clock::time_point deadline) const;
  void receive_exactly(char* bytes, std::size_t size, Clock::time_point deadline,
                       sandbox::Descriptor* descriptor);

  sandbox::Descriptor m_socket;
};

}  // namespace grade
