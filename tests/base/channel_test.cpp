#include "grader/base/channel.hpp"

#include <gtest/gtest.h>
#include <poll.h>

#include <future>
#include <random>

namespace grade::test {

namespace {

using namespace std::chrono_literals;
using sandbox::Descriptor;
using Fault = Channel::Fault;

grade::Clock::time_point in(std::chrono::milliseconds wait) {
  return grade::Clock::now() + wait;
}

std::string header(std::uint32_t size) {
  return {reinterpret_cast<const char*>(&size), sizeof size};
}

template <class Action>
std::optional<Fault> fault_of(Action action) {
  try {
    action();
    return std::nullopt;
  } catch (const Channel::Broken& broken) {
    return broken.fault;
  }
}

class Channels : public testing::Test {
 protected:
  std::optional<Fault> receive_fault() {
    return fault_of([this] { near.receive(in(50ms)); });
  }

  std::pair<Descriptor, Descriptor> ends = sandbox::make_socket_pair();
  const int far_socket = ends.second.get();
  Channel near{std::move(ends.first)};
  std::optional<Channel> far{std::move(ends.second)};
};

TEST_F(Channels, CarryMessagesOfAnySizeInOrder) {
  std::mt19937 random(5);
  std::vector<std::string> messages = {"", std::string(4 << 20, 'x')};
  for (int index = 0; index < 200; ++index) {
    messages.emplace_back(random() % (1U << (index % 20)), static_cast<char>(index));
  }
  const auto sender = std::async(std::launch::async, [&] {
    for (const std::string& message : messages) {
      far->send(message, in(30s));
    }
  });
  for (const std::string& message : messages) {
    ASSERT_TRUE(near.receive(in(30s)) == message) << message.size();
  }
}

TEST_F(Channels, CarryADescriptorWithItsOwnMessage) {
  far->send("plain", in(30s));
  far->send("with", in(30s), sandbox::make_sealed_file("contents").get());
  Descriptor file;
  EXPECT_EQ(near.receive(in(30s), &file), "plain");
  EXPECT_EQ(file.get(), -1);
  EXPECT_EQ(near.receive(in(30s), &file), "with");
  EXPECT_EQ(sandbox::read_from_start(file.get()), "contents");
}

TEST_F(Channels, CloseADescriptorThatWasNotAskedFor) {
  auto [read_end, write_end] = sandbox::make_pipe();
  far->send("with", in(30s), write_end.get());
  write_end = {};
  pollfd hangup{read_end.get(), POLLIN, 0};
  EXPECT_EQ(poll(&hangup, 1, 0), 0);
  EXPECT_EQ(near.receive(in(30s)), "with");
  EXPECT_EQ(poll(&hangup, 1, 30'000), 1);
}

TEST_F(Channels, GiveAWaitingMessageEvenAfterTheDeadlineAndTheClose) {
  EXPECT_FALSE(near.has_news());
  far->send("last", in(30s));
  far.reset();
  EXPECT_EQ(near.receive(in(-1s)), "last");
  EXPECT_TRUE(near.has_news());
  EXPECT_EQ(receive_fault(), Fault::closed);
  EXPECT_EQ(fault_of([this] { near.send("x", in(30s)); }), Fault::closed);
}

TEST_F(Channels, TimeOutOnSilenceAndOnHalfAMessage) {
  EXPECT_EQ(receive_fault(), Fault::timed_out);
  sandbox::write_all(far_socket, header(10) + "half");
  EXPECT_EQ(receive_fault(), Fault::timed_out);
}

TEST_F(Channels, TimeOutOnAPeerThatNeverReads) {
  const std::string message(4 << 20, 'x');
  EXPECT_EQ(fault_of([&] { near.send(message, in(50ms)); }), Fault::timed_out);
}

TEST_F(Channels, RefuseAnOversizedMessage) {
  sandbox::write_all(far_socket, header((4 << 20) + 1));
  EXPECT_EQ(receive_fault(), Fault::garbled);
}

}  // namespace

}  // namespace grade::test
