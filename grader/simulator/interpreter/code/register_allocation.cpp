#include "grader/simulator/interpreter/code/register_allocation.hpp"

#include <algorithm>
#include <queue>

namespace grade::simulator {

namespace {

// Of instructions, both ends included.
struct Span {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
};

struct Lifetime {
  Span span;
  Bank bank = Bank::constants;
  // It is written first, and then used only within that basic block.
  bool is_temporary = false;
};

// By instruction: the widest run of overlapping loops that it lies in.
std::vector<Span> loop_spans(std::vector<Instruction>& code) {
  std::vector<Span> spans(code.size());
  Span span{static_cast<std::uint32_t>(code.size()), 0};
  for (std::uint32_t index = code.size(); index-- > 0;) {
    if (index < span.first) {
      span = {index, index};
    }
    for (const std::uint32_t target : code[index].successors()) {
      span.first = std::min(span.first, target);
    }
    if (index == span.first) {
      std::fill(spans.begin() + span.first, spans.begin() + span.last + 1, span);
    }
  }
  return spans;
}

std::vector<Lifetime> find_lifetimes(std::vector<Instruction>& code, std::uint32_t register_count) {
  std::vector<Lifetime> lifetimes(register_count);
  std::uint32_t block_start = 0;
  for (std::uint32_t index = 0; index < code.size(); ++index) {
    // Backwards, to meet what an instruction reads before what it writes.
    for (std::size_t slot = Instruction::k_most_operands; slot-- > 0;) {
      const Operand operand = code[index].operands[slot];
      if (operand.bank == Bank::constants) {
        continue;
      }
      Lifetime& lifetime = lifetimes[operand.place];
      if (lifetime.bank == Bank::constants) {
        lifetime = {{index, index}, operand.bank, slot < code[index].result_count};
      }
      lifetime.span.last = index;
      lifetime.is_temporary = lifetime.is_temporary && lifetime.span.first >= block_start;
    }
    block_start = code[index].ends_block() ? index + 1 : block_start;
  }
  const std::vector<Span> loops = loop_spans(code);
  for (Lifetime& lifetime : lifetimes) {
    if (!lifetime.is_temporary) {
      lifetime.span = {loops[lifetime.span.first].first, loops[lifetime.span.last].last};
    }
  }
  return lifetimes;
}

// A linear scan. Returns how many places the bank needs.
std::uint32_t assign_places(const std::vector<Lifetime>& lifetimes, Bank bank,
                            std::vector<std::uint32_t>& places) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> starts;
  for (std::uint32_t number = 0; number < lifetimes.size(); ++number) {
    if (lifetimes[number].bank == bank) {
      starts.emplace_back(lifetimes[number].span.first, number);
    }
  }
  std::ranges::sort(starts);
  // Each place, with the last instruction that uses it.
  using Lease = std::pair<std::uint32_t, std::uint32_t>;
  std::priority_queue<Lease, std::vector<Lease>, std::greater<>> leases;
  for (const auto& [start, number] : starts) {
    places[number] = leases.size();
    if (!leases.empty() && leases.top().first < start) {
      places[number] = leases.top().second;
      leases.pop();
    }
    leases.emplace(lifetimes[number].span.last, places[number]);
  }
  return leases.size();
}

}  // namespace

void allocate_registers(Function& function, std::uint32_t register_count) {
  const std::vector<Lifetime> lifetimes = find_lifetimes(function.code, register_count);
  std::vector<std::uint32_t> places(register_count);
  function.row_count = assign_places(lifetimes, Bank::registers, places);
  function.predicate_count = assign_places(lifetimes, Bank::predicates, places);
  if (function.row_count > Operand::k_places / k_warp_size) {
    throw PtxError("too many registers are live at once");
  }
  for (Instruction& instruction : function.code) {
    for (Operand& operand : instruction.operands) {
      if (operand.bank != Bank::constants) {
        operand.place = places[operand.place] * (operand.bank == Bank::registers ? k_warp_size : 1);
      }
    }
  }
}

}  // namespace grade::simulator
