#include "grader/simulator/interpreter/machine/addressing.hpp"

#include <cstdlib>
#include <utility>

#include "grader/simulator/interpreter/code/costs.hpp"

namespace grade::simulator {

namespace {

Target find_global(LaunchState& launch, const Site& site, std::uint64_t address) {
  const Region*& recent = launch.recent_regions[site.index % launch.recent_regions.size()];
  if (recent == nullptr || address - recent->address >= recent->bytes) {
    recent = launch.device.memory.find(address);
  }
  return recent == nullptr ? Target() : Target{recent, recent->address, recent->data};
}

// The window has no room for a sign, so an address just below the first variable comes either from
// the window's top or from beneath it.
Target find_shared(WarpState& warp, std::uint64_t address) {
  const auto offset = static_cast<std::int32_t>(address);
  const VariableLayout::Entry* entry = warp.launch.shared.find(offset);
  if (entry == nullptr) {
    return {};
  }
  return {&entry->region, address - offset + entry->region.address,
          warp.block.shared.data() + entry->offset};
}

Target find_local(WarpState& warp, std::uint64_t address) {
  const std::int64_t offset = static_cast<std::int32_t>(address);
  const Frame* frame = warp.frame;
  while (frame->caller != nullptr && offset < static_cast<std::int64_t>(frame->local_address)) {
    frame = frame->caller.get();
    ++warp.launch.spent;
  }
  const std::int64_t inside = offset - static_cast<std::int64_t>(frame->local_address);
  const VariableLayout::Entry* entry = frame->function->locals.find(inside);
  if (entry == nullptr) {
    return {};
  }
  return {&entry->region, address - inside + entry->region.address,
          warp.stack(0) + frame->stack_offset + entry->offset, warp.stack_bytes};
}

Access describe(const Site& site, const MemoryForm& form, const WarpState& warp, Lanes lanes,
                const Target& target, const PerLane<std::int64_t>& offsets,
                const std::byte* values) {
  return {&site,         warp.id,    lanes,          form.action, form.ordering, form.scope,
          target.region, form.bytes, offsets.data(), target.data, values};
}

// The lanes whose addresses belong to the same region as the first one's.
Lanes lanes_of(const Target& target, Lanes pending, const Site& site, WarpState& warp,
               const Reach& reach) {
  return lanes_where(pending, [&](unsigned lane) {
    const std::uint64_t address = reach.addresses[lane];
    if (address - target.start < target.room_for(1)) {
      return true;
    }
    warp.launch.spent += costs::k_path;
    const Target own = find_target(warp, site, address);
    return own.region == target.region && own.start == target.start;
  });
}

void charge_for_scatter(const WarpState& warp, Lanes lanes, const PerLane<std::int64_t>& offsets) {
  std::int64_t previous = offsets[first_lane(lanes)];
  std::uint64_t scattered = 0;
  for_each_lane(lanes, [&](unsigned lane) {
    const std::uint64_t distance = std::abs(offsets[lane] - std::exchange(previous, offsets[lane]));
    scattered += distance > costs::k_far_bytes ? 1 : 0;
  });
  warp.launch.spent += scattered * costs::k_scattered_lane;
}

}  // namespace

Target find_target(WarpState& warp, const Site& site, std::uint64_t address) {
  if (address < k_window_range || address >= k_function_window) {
    return find_global(warp.launch, site, address);
  }
  if (address < k_local_window) {
    return find_shared(warp, address);
  }
  if (address < k_parameter_window) {
    return find_local(warp, address);
  }
  return {&warp.launch.parameter_region, k_parameter_window, warp.launch.parameters.data()};
}

void announce_access(const Site& site, const MemoryForm& form, const WarpState& warp, Lanes lanes,
                     const Target& target, const PerLane<std::int64_t>& offsets,
                     const std::byte* values) {
  if (target.region->bytes > costs::k_cached_bytes) {
    charge_for_scatter(warp, lanes, offsets);
  }
  if (target.region->space != Space::local && target.region->space != Space::parameter) {
    warp.launch.notify(&Observer::on_access,
                       describe(site, form, warp, lanes, target, offsets, values));
  }
}

void resolve_each(const Site& site, const MemoryForm& form, WarpState& warp,
                  const std::byte* values, Reach& reach) {
  reach.scratch.fill(k_garbage);
  PerLane<std::int64_t> offsets{};
  for (Lanes pending = warp.lanes; pending != 0;) {
    const Target target = find_target(warp, site, reach.addresses[first_lane(pending)]);
    const Lanes lanes = lanes_of(target, pending, site, warp, reach);
    pending &= ~lanes;
    warp.launch.spent += pending == 0 ? 0 : costs::k_region;
    Lanes stray = 0;
    Lanes misaligned = 0;
    for_each_lane(lanes, [&](unsigned lane) {
      const std::uint64_t offset = reach.addresses[lane] - target.start;
      const bool is_inside = offset < target.room_for(form.bytes);
      offsets[lane] = static_cast<std::int64_t>(offset);
      reach.places[lane] =
          is_inside ? target.data + lane * target.lane_spacing + offset : reach.scratch.data();
      stray |= is_inside ? 0 : lane_bit(lane);
      misaligned |= (reach.addresses[lane] & (form.bytes - 1U)) == 0 ? 0 : lane_bit(lane);
    });
    if (target.region != nullptr && misaligned != 0) {
      warp.launch.notify(&Observer::on_misaligned_access,
                         describe(site, form, warp, misaligned, target, offsets, values));
      throw KernelStop{Stop::misaligned_address};
    }
    if (stray != 0) {
      warp.launch.notify(&Observer::on_stray_access,
                         describe(site, form, warp, stray, target, offsets, values));
    }
    if (target.region == nullptr) {
      throw KernelStop{Stop::illegal_address};
    }
    if (stray != lanes) {
      announce_access(site, form, warp, lanes & ~stray, target, offsets, values);
    }
  }
}

const std::byte* peek(WarpState& warp, const Site& site, unsigned lane, std::uint64_t address,
                      std::uint64_t bytes) {
  const Target target = find_target(warp, site, address);
  const std::uint64_t offset = address - target.start;
  return offset < target.room_for(bytes) ? target.data + lane * target.lane_spacing + offset
                                         : nullptr;
}

}  // namespace grade::simulator
