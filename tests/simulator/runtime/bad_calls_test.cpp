// The test takes the program's place at the socket.

#include <gtest/gtest.h>
#include <sys/socket.h>

#include <bit>
#include <random>

#include "grader/simulator/protocol/calls.hpp"
#include "tests/simulator/runtime/program_run.hpp"

namespace grade::simulator {
namespace {

struct Link {
  Link() {
    load_program(simulation, "runtime_scenarios");
    simulation.begin(k_test_budget, Scrutiny::full);
  }

  void send_packet(const Call& packet) const {
    send(socket, &packet, sizeof packet, MSG_NOSIGNAL);
  }

  // Halt if the simulator has hung up.
  [[nodiscard]] Answer receive() const {
    Answer answer;
    const bool is_whole = recv(socket, &answer, sizeof answer, 0) == sizeof answer;
    return is_whole ? answer : Answer{Answer::Kind::halt};
  }

  // Says that all errands are done.
  [[nodiscard]] Answer exchange(const Call& packet) const {
    send_packet(packet);
    Answer answer = receive();
    while (answer.kind != Answer::Kind::done && answer.kind != Answer::Kind::halt) {
      send_packet(Call::of("", call::Resume{}));
      answer = receive();
    }
    return answer;
  }

  Simulation simulation{test_sandbox(), {1, k_test_architecture}};
  ProgramAccess program = simulation.program_access(3);
  int socket = program.descriptors[0];
};

class BadCalls : public testing::Test, public Link {};

TEST_F(BadCalls, OfTheWrongKindEndTheLink) {
  EXPECT_EQ(exchange({.kind = 1000}).kind, Answer::Kind::halt);
  EXPECT_EQ(simulation.end().findings.at(0).kind, "protocol");
}

TEST_F(BadCalls, WhoseAnswersAreNeverReadEndTheLink) {
  for (int count = 0; count < 100'000; ++count) {
    send_packet(Call::of("", call::MemoryInfo{}));
  }
  EXPECT_EQ(simulation.end().findings.at(0).kind, "protocol");
}

TEST_F(BadCalls, ThatStallDoNotKeepTheJudgeWaiting) {
  const Word address = exchange(Call::of("", call::Allocate{call::device_pool, 8})).values[0];
  send_packet(Call::of("", call::Copy{{address, 8}, {4096, 8}, {8}, 1}));
  ASSERT_EQ(receive().kind, Answer::Kind::read_rows);
  EXPECT_EQ(simulation.end().trace.events.size(), 1);
  EXPECT_EQ(receive().kind, Answer::Kind::halt);
}

class RandomCaller : public Link {
 public:
  explicit RandomCaller(Word seed) : m_random(seed) {}

  // Returns how many were answered before the device halted or faulted.
  int make_calls(int most) {
    std::vector<Call> good;
    for (int count = 0; count < most; ++count) {
      if (count % 30 == 0) {
        simulation.begin(k_test_budget / 400, Scrutiny::full);
        if (exchange(Call::of("", call::Reset{})).kind == Answer::Kind::halt ||
            exchange(Call::of("", call::Synchronize{})).status != 0) {
          return count;
        }
        good = good_calls();
      }
      if (exchange(random_call(good)).kind == Answer::Kind::halt) {
        return count;
      }
    }
    return most;
  }

 private:
  // Mostly values that get past the first checks.
  Word random_word() {
    switch (m_random() % 16) {
      case 0:
        return m_random();
      case 1:
        return (Word{1} << m_random() % 64) - m_random() % 2;
      case 2:
        return -(m_random() % 4);
      case 3:
        return m_known[m_random() % m_known.size()] + m_random() % 64;
      case 4:
      case 5:
        return m_known[m_random() % m_known.size()];
      case 6:
        return m_random() % 300;
      default:
        return m_random() % 3;
    }
  }

  // A good call with a few fields changed, or a call of any kind with all of them random.
  Call random_call(const std::vector<Call>& good) {
    Call packet = good[m_random() % good.size()];
    const bool is_fresh = m_random() % 2 == 0;
    if (is_fresh) {
      const Word first = call::Any(call::Refuse{}).index();
      packet.kind = first + m_random() % (std::variant_size_v<call::Any> - first);
    }
    for (std::size_t offset = 0; offset < packet.body.size(); offset += sizeof(Word)) {
      if (is_fresh || m_random() % 12 == 0) {
        const Word value = random_word();
        std::memcpy(&packet.body[offset], &value, sizeof value);
      }
    }
    if (packet.kind == call::Any(call::Blas{}).index()) {
      use_supported_types(packet);
    }
    return packet;
  }

  // Any other would end the link.
  static void use_supported_types(Call& packet) {
    auto blas = std::bit_cast<call::Blas>(packet.body);
    for (Word* type : {&blas.a.type, &blas.b.type, &blas.c.type, &blas.scalar_type}) {
      *type %= 4;
    }
    packet = Call::of("", blas);
  }

  std::vector<Call> good_calls() {
    const Word a = exchange(Call::of("", call::Allocate{call::device_pool, 4096})).values[0];
    const Word b = exchange(Call::of("", call::Allocate{call::pinned_pool, 4096})).values[0];
    m_known = {a, b, exchange(Call::of("", call::CreateStream{})).values[0],
               exchange(Call::of("", call::CreateEvent{})).values[0]};
    const std::string_view name = "_Z3addPii";
    EXPECT_EQ(pwrite(program.descriptors[1], name.data(), name.size(), 0), name.size());
    EXPECT_EQ(exchange(Call::of("", call::FindKernel{name.size()})).status, 0);
    EXPECT_EQ(pwrite(program.descriptors[1], &a, sizeof a, 0), sizeof a);
    std::vector good = {Call::of("", call::Copy{{a, 64, 512}, {b, 32, 256}, {16, 4, 2}, 4}),
                        Call::of("", call::Set{{b, 64, 512}, {16, 4, 2}}),
                        Call::of("", call::Launch{0, {1, 1, 1}, {32, 1, 1}})};
    for (Word routine = 0; routine <= call::iamin; routine += 2) {
      const call::Blas blas{routine + m_random() % 2,
                            4,
                            4,
                            4,
                            {a, 0, 4},
                            {b, 0, 4},
                            {a + 512, 0, 4},
                            Word{1} << 62,
                            Word{1} << 62};
      good.push_back(Call::of("", blas));
    }
    return good;
  }

  std::vector<Word> m_known;
  std::mt19937_64 m_random;
};

TEST(RandomCalls, NeverBreakTheSimulator) {
  int answered = 0;
  for (Word seed = 0; seed < 30; ++seed) {
    RandomCaller caller(seed);
    answered += caller.make_calls(200);
    EXPECT_TRUE(caller.simulation.end(true).trace.is_complete) << seed;
  }
  EXPECT_GT(answered, 900);
}

}  // namespace
}  // namespace grade::simulator
