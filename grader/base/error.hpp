#pragma once

#include <stdexcept>

#include "grader/base/messages.hpp"

namespace grade {

// An error that is put into the user's language where it is shown.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.key), m_message(std::move(message)) {}

  [[nodiscard]] const Message& message() const {
    return m_message;
  }

 private:
  Message m_message;
};

// Bad arguments, files or specs. There is no verdict.
class InputError : public Error {
 public:
  using Error::Error;
};

// The machine lacks something, and the message gives the remedy. Like any other exception, this is
// a grader_error and costs no points.
class MachineError : public Error {
 public:
  using Error::Error;
};

inline Message message_of(const std::exception& error) {
  const auto* known = dynamic_cast<const Error*>(&error);
  return known != nullptr ? known->message()
                          : Message{"report.failure", {{"detail", error.what()}}};
}

}  // namespace grade
