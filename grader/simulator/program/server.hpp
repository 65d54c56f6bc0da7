#pragma once

#include "grader/base/channel.hpp"
#include "grader/simulator/runtime/context.hpp"

namespace grade::simulator::runtime {

// Meets the judge's orders and the program's calls, one at a time.
class Server {
 public:
  Server(Word seed, int architecture);

  // Returns when the judge has gone.
  void serve();

 private:
  void obey(const order::Attach& order);
  void obey(const order::Load& order);
  void obey(const order::Begin& order);
  void obey(const order::End& order);
  // False if no call was waiting.
  bool answer_call();
  void halt();

  Channel m_judge;
  Context m_context;
  // It came with the present order.
  sandbox::Descriptor m_descriptor;
};

}  // namespace grade::simulator::runtime
