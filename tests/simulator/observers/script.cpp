#include "tests/simulator/observers/script.hpp"

#include <cstring>

namespace grade::simulator {

const Region* Script::allocate(Region region) {
  region.id = static_cast<std::uint32_t>(m_regions.size());
  if (region.space == Space::global) {
    region.address = k_device_range + (std::uint64_t{region.id} << 30);
  }
  m_zeros.resize(std::max<std::size_t>(m_zeros.size(), region.bytes));
  const Region& stored = m_regions.emplace_back(std::move(region));
  if (stored.space == Space::global) {
    tell(&Observer::on_allocate, stored);
  }
  return &stored;
}

void Script::operation(Operation::Kind kind, std::uint32_t stream,
                       std::vector<std::uint64_t> follows) {
  const char* name = kind == Operation::Kind::kernel ? "work" : "cudaCall";
  tell(&Observer::on_operation, Operation{kind, name, stream, std::move(follows)});
}

void Script::transfer(Action action, const Region* region, std::uint64_t offset,
                      std::uint64_t bytes) {
  tell(&Observer::on_transfer, Transfer{action, region, offset, bytes});
}

void Script::launch(std::uint32_t stream, std::vector<std::uint64_t> follows) {
  operation(Operation::Kind::kernel, stream, std::move(follows));
  tell(&Observer::on_launch, Launch{"work", {2}, {64}});
  tell(&Observer::on_block, Block{0, 0});
  tell(&Observer::on_block, Block{1, 1});
}

void Script::access(const Region* region, const Step& step) {
  std::array<std::int64_t, k_warp_size> offsets{};
  std::vector<std::byte> values(std::size_t{k_warp_size} * step.bytes);
  for (std::size_t lane = 0; lane < k_warp_size; ++lane) {
    offsets[lane] = step.element(lane) * step.bytes;
    std::memcpy(&values[lane * step.bytes], &m_next_value, std::min(step.bytes, 4U));
    ++m_next_value;
  }
  const Site site{step.line, step.line};
  const Access access{.site = &site,
                      .warp = {{step.block, step.block}, step.warp},
                      .lanes = step.lanes,
                      .action = step.action,
                      .ordering = step.action == Action::atomic ? Ordering::relaxed : step.ordering,
                      .region = region,
                      .bytes = step.bytes,
                      .offsets = offsets.data(),
                      .contents = m_zeros.data(),
                      .values = values.data()};
  tell(step.event, access);
}

}  // namespace grade::simulator
