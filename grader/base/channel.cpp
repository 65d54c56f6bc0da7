#include "grader/base/channel.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace grade {

namespace {

constexpr std::uint32_t k_longest_message = 4 << 20;

// A message header with room for one descriptor.
struct Envelope {
  Envelope(char* bytes, std::size_t size, bool with_descriptor) : data{bytes, size} {
    header.msg_iov = &data;
    header.msg_iovlen = 1;
    if (with_descriptor) {
      header.msg_control = control.data();
      header.msg_controllen = control.size();
    }
  }

  iovec data;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{};
};

// The bytes that a send or a receive moved, which are none if it must be tried again.
std::size_t moved(ssize_t result) {
  if (result == 0 || (result < 0 && errno != EAGAIN && errno != EINTR)) {
    throw Channel::Broken(Channel::Fault::closed);
  }
  return std::max<ssize_t>(result, 0);
}

}  // namespace

void Channel::wait_until_ready(short events, Clock::time_point deadline) const {
  using std::chrono::milliseconds;
  while (true) {
    const auto left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
    const auto wait = std::clamp(left, milliseconds(0), milliseconds(60'000));
    pollfd socket{m_socket.get(), events, 0};
    const int ready = poll(&socket, 1, static_cast<int>(wait.count()));
    if (ready > 0) {
      return;
    }
    if (ready == 0 && wait.count() == 0) {
      throw Broken(Fault::timed_out);
    }
  }
}

bool Channel::has_news(std::chrono::milliseconds wait) const {
  pollfd socket{m_socket.get(), POLLIN, 0};
  return poll(&socket, 1, static_cast<int>(wait.count())) > 0;
}

void Channel::send(const std::string& message, Clock::time_point deadline, int descriptor) {
  const auto size = static_cast<std::uint32_t>(message.size());
  std::string frame = std::string(reinterpret_cast<const char*>(&size), sizeof size) + message;
  for (std::size_t sent = 0; sent < frame.size();) {
    wait_until_ready(POLLOUT, deadline);
    Envelope envelope(frame.data() + sent, frame.size() - sent, sent == 0 && descriptor >= 0);
    if (cmsghdr* control = CMSG_FIRSTHDR(&envelope.header)) {
      control->cmsg_level = SOL_SOCKET;
      control->cmsg_type = SCM_RIGHTS;
      control->cmsg_len = CMSG_LEN(sizeof descriptor);
      std::memcpy(CMSG_DATA(control), &descriptor, sizeof descriptor);
    }
    sent += moved(sendmsg(m_socket.get(), &envelope.header, MSG_DONTWAIT | MSG_NOSIGNAL));
  }
}

void Channel::receive_exactly(char* bytes, std::size_t size, Clock::time_point deadline,
                              sandbox::Descriptor* descriptor) {
  for (std::size_t received = 0; received < size;) {
    wait_until_ready(POLLIN, deadline);
    Envelope envelope(bytes + received, size - received, descriptor != nullptr);
    received += moved(recvmsg(m_socket.get(), &envelope.header, MSG_DONTWAIT | MSG_CMSG_CLOEXEC));
    const cmsghdr* control = CMSG_FIRSTHDR(&envelope.header);
    if (descriptor != nullptr && control != nullptr && control->cmsg_type == SCM_RIGHTS) {
      int number = -1;
      std::memcpy(&number, CMSG_DATA(control), sizeof number);
      *descriptor = sandbox::Descriptor(number);
    }
  }
}

std::string Channel::receive(Clock::time_point deadline, sandbox::Descriptor* descriptor) {
  std::uint32_t size = 0;
  receive_exactly(reinterpret_cast<char*>(&size), sizeof size, deadline, descriptor);
  if (size > k_longest_message) {
    throw Broken(Fault::garbled);
  }
  std::string message(size, '\0');
  receive_exactly(message.data(), size, deadline, nullptr);
  return message;
}

}  // namespace grade
