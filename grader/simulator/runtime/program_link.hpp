#pragma once

#include <span>

#include "grader/simulator/protocol/busy_clock.hpp"
#include "grader/simulator/protocol/calls.hpp"
#include "grader/simulator/runtime/journal.hpp"
#include "sandbox/descriptor.hpp"

namespace grade::simulator::runtime {

// The simulator's end of the program's socket. It waits for the program only while the judge wants
// nothing. A program that breaks the protocol, or would keep the judge waiting, is cut off; errands
// then do nothing.
class ProgramLink {
 public:
  ProgramLink(sandbox::Descriptor socket, int judge, std::byte* window, BusyClock& clock,
              Journal& journal);

  // Waits for either. False if the judge wants something, which goes first.
  bool await_call();
  // Never waits.
  std::optional<Call> receive();
  void send(const Answer& answer);
  void cut_off();
  void cut_off_for_garbage();
  [[nodiscard]] bool is_cut_off() const {
    return m_socket.get() < 0;
  }
  // Whether the judge is waiting for a reply.
  void set_hurried(bool is_hurried) {
    m_is_hurried = is_hurried;
  }

  // Between the program's rows and ours, which lie `pitch` apart.
  void read(const Rows& rows, std::byte* to, Word pitch);
  void write(const Rows& rows, const std::byte* from, Word pitch);
  void print(std::string_view text);

  // The program can change it at any moment, so read each byte once.
  [[nodiscard]] std::span<std::byte, k_window_bytes> window() const {
    return m_window;
  }

 private:
  bool run_errand(Answer::Kind kind, const Rows& rows);

  sandbox::Descriptor m_socket;
  int m_judge;
  std::span<std::byte, k_window_bytes> m_window;
  BusyClock& m_clock;
  Journal& m_journal;
  bool m_is_hurried = false;
};

}  // namespace grade::simulator::runtime
