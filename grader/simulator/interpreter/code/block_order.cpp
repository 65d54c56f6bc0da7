#include "grader/simulator/interpreter/code/block_order.hpp"

#include <algorithm>
#include <numeric>

// Nothing here recurses, since the graph is untrusted. Any order runs rightly, so a loop with
// several entries needs no special care.

namespace grade::simulator {

namespace {

using Indices = std::vector<std::uint32_t>;

Indices reverse_postorder(std::vector<BasicBlock>& blocks) {
  Indices order;
  std::vector<bool> is_seen(blocks.size());
  Indices stack{0};
  is_seen[0] = true;
  while (!stack.empty()) {
    const auto successors = blocks[stack.back()].back().successors();
    const auto unseen =
        std::ranges::find_if(successors, [&](auto block) { return !is_seen[block]; });
    if (unseen == successors.end()) {
      order.push_back(stack.back());
      stack.pop_back();
    } else {
      is_seen[*unseen] = true;
      stack.push_back(*unseen);
    }
  }
  std::ranges::reverse(order);
  return order;
}

// Keeps only the blocks of `order`, and numbers them by it.
std::vector<BasicBlock> reorder(std::vector<BasicBlock> blocks, const Indices& order) {
  Indices numbers(blocks.size());
  std::vector<BasicBlock> ordered;
  for (const std::uint32_t block : order) {
    numbers[block] = ordered.size();
    ordered.push_back(std::move(blocks[block]));
  }
  for (BasicBlock& block : ordered) {
    for (std::uint32_t& target : block.back().successors()) {
      target = numbers[target];
    }
  }
  return ordered;
}

// Finds the loops of blocks in reverse postorder, from the inside out.
class LoopNest {
 public:
  explicit LoopNest(std::vector<BasicBlock>& blocks)
      : m_blocks(blocks),
        m_predecessors(blocks.size()),
        m_members(blocks.size()),
        m_outermost(blocks.size()) {
    std::iota(m_outermost.begin(), m_outermost.end(), 0);
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
      for (const std::uint32_t target : blocks[block].back().successors()) {
        m_predecessors[target].push_back(block);
      }
    }
    for (std::uint32_t header = m_predecessors.size(); header-- > 0;) {
      gather_loop(header);
    }
  }

  [[nodiscard]] Indices order() const {
    Indices stack;
    for (std::uint32_t block = m_outermost.size(); block-- > 0;) {
      if (m_outermost[block] == block) {
        stack.push_back(block);
      }
    }
    Indices order;
    while (!stack.empty()) {
      const std::uint32_t block = stack.back();
      stack.pop_back();
      order.push_back(block);
      if (block < m_members.size()) {
        stack.insert(stack.end(), m_members[block].rbegin(), m_members[block].rend());
      }
    }
    return order;
  }

 private:
  std::uint32_t outermost(std::uint32_t block) {
    while (m_outermost[block] != block) {
      block = m_outermost[block] = m_outermost[m_outermost[block]];
    }
    return block;
  }

  void gather_loop(std::uint32_t header) {
    Indices latches;
    std::ranges::copy_if(m_predecessors[header], std::back_inserter(latches),
                         [&](auto block) { return block >= header; });
    Indices& members = m_members[header];
    for (Indices pending = latches; !pending.empty();) {
      const std::uint32_t block = outermost(pending.back());
      pending.pop_back();
      if (block > header) {
        m_outermost[block] = header;
        members.push_back(block);
        pending.insert(pending.end(), m_predecessors[block].begin(), m_predecessors[block].end());
      }
    }
    std::ranges::sort(members);
    const std::uint32_t last = members.empty() ? header : members.back();
    const bool ends_in_latch =
        latches == Indices{last} && (last == header || m_members[last].empty());
    if (!latches.empty() && !ends_in_latch) {
      add_common_latch(header, latches);
    }
  }

  void add_common_latch(std::uint32_t header, const Indices& latches) {
    const std::uint32_t common = m_blocks.size();
    for (const std::uint32_t latch : latches) {
      std::ranges::replace(m_blocks[latch].back().successors(), header, common);
    }
    const Site* site = m_blocks[latches.back()].back().site;
    m_blocks.push_back({{.flow = Flow::jump, .site = site, .targets = {header}, .cost = {1}}});
    m_members[header].push_back(common);
  }

  std::vector<BasicBlock>& m_blocks;
  std::vector<Indices> m_predecessors;
  // By header: the loop's other blocks, with an inner loop's header standing for all of it.
  std::vector<Indices> m_members;
  Indices m_outermost;
};

}  // namespace

std::vector<Instruction> lay_out(std::vector<BasicBlock> blocks) {
  const Indices reachable = reverse_postorder(blocks);
  blocks = reorder(std::move(blocks), reachable);
  const Indices order = LoopNest(blocks).order();
  Indices starts(blocks.size());
  std::vector<Instruction> code;
  for (const std::uint32_t block : order) {
    starts[block] = code.size();
    code.insert(code.end(), blocks[block].begin(), blocks[block].end());
    blocks[block] = BasicBlock();
  }
  for (Instruction& instruction : code) {
    for (std::uint32_t& target : instruction.successors()) {
      target = starts[target];
    }
  }
  return code;
}

}  // namespace grade::simulator
