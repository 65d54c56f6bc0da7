#include "grader/simulator/interpreter/instructions/special_registers.hpp"

namespace grade::simulator {

namespace {

using std::uint32_t;
using std::uint64_t;

// Reading a clock moves it on, so that a loop which waits for it costs little.
constexpr uint64_t k_ticks_per_reading = 1000;
constexpr uint32_t k_warps_per_multiprocessor = 64;

template <std::size_t Axis>
void read_thread_index(const Instruction& instruction, WarpState& warp) {
  write_row(warp.words(instruction.operands[0]), warp.launch.thread_indices[warp.id.number][Axis],
            warp.lanes);
}

template <std::size_t Axis>
Routine thread_index() {
  return {fastest<read_thread_index<Axis>>(), costs::k_vectorised, k_word_shape};
}

template <std::size_t Axis>
uint32_t block_index(const WarpState& warp) {
  return warp.block.index[Axis];
}

template <Dimensions LaunchRequest::*Extent, uint32_t Dimensions::*Axis>
uint32_t extent(const WarpState& warp) {
  return warp.launch.request.*Extent.*Axis;
}

// `Below`, `Own` and `Above` say which lanes the mask holds.
template <bool Below, bool Own, bool Above>
uint32_t lane_mask(unsigned lane) {
  const Lanes own = k_lane_bits[lane];
  return (Below ? own - 1 : 0) | (Own ? own : 0) | (Above ? ~(own - 1) - own : 0);
}

uint32_t lane_number(unsigned lane) {
  return lane;
}

template <uint32_t (*Read)(unsigned)>
Routine by_lane() {
  const Handler handler = [](const Instruction& instruction, WarpState& warp) {
    Column<uint32_t>(instruction, warp, 0).set_all(warp.lanes, Read);
  };
  return {handler, costs::k_vectorised, k_word_shape};
}

uint32_t warp_number(const WarpState& warp) {
  return warp.id.number;
}

uint32_t multiprocessor_count(const WarpState& warp) {
  return std::max(warp.launch.device.setup.multiprocessors, 1U);
}

uint32_t multiprocessor(const WarpState& warp) {
  return warp.id.block.number % multiprocessor_count(warp);
}

uint64_t grid_number(const WarpState& warp) {
  return warp.launch.device.launch_count + 1;
}

uint64_t clock(WarpState& warp) {
  warp.launch.device.time += k_ticks_per_reading;
  return warp.launch.device.time + warp.launch.spent;
}

uint32_t dynamic_shared_bytes(const WarpState& warp) {
  return warp.launch.request.dynamic_shared_bytes;
}

uint32_t total_shared_bytes(const WarpState& warp) {
  return warp.launch.program.info.static_shared_bytes + dynamic_shared_bytes(warp);
}

// Null tells cooperative groups that the launch is not cooperative.
uint64_t grid_workspace(const WarpState& warp) {
  return warp.launch.request.is_cooperative ? warp.launch.device.grid_workspace->address : 0;
}

struct SpecialRegister {
  Routine (*routine)();
  bool is_upper_word = false;
};

const std::unordered_map<std::string_view, SpecialRegister>& special_registers() {
  static const std::unordered_map<std::string_view, SpecialRegister> table = {
      {"%tid.x", {thread_index<0>}},
      {"%tid.y", {thread_index<1>}},
      {"%tid.z", {thread_index<2>}},
      {"%ctaid.x", {uniform<block_index<0>>}},
      {"%ctaid.y", {uniform<block_index<1>>}},
      {"%ctaid.z", {uniform<block_index<2>>}},
      {"%ntid.x", {uniform<extent<&LaunchRequest::block, &Dimensions::x>>}},
      {"%ntid.y", {uniform<extent<&LaunchRequest::block, &Dimensions::y>>}},
      {"%ntid.z", {uniform<extent<&LaunchRequest::block, &Dimensions::z>>}},
      {"%nctaid.x", {uniform<extent<&LaunchRequest::grid, &Dimensions::x>>}},
      {"%nctaid.y", {uniform<extent<&LaunchRequest::grid, &Dimensions::y>>}},
      {"%nctaid.z", {uniform<extent<&LaunchRequest::grid, &Dimensions::z>>}},
      {"%laneid", {by_lane<lane_number>}},
      {"%lanemask_lt", {by_lane<lane_mask<true, false, false>>}},
      {"%lanemask_le", {by_lane<lane_mask<true, true, false>>}},
      {"%lanemask_eq", {by_lane<lane_mask<false, true, false>>}},
      {"%lanemask_ge", {by_lane<lane_mask<false, true, true>>}},
      {"%lanemask_gt", {by_lane<lane_mask<false, false, true>>}},
      {"%warpid", {uniform<warp_number>}},
      {"%smid", {uniform<multiprocessor>}},
      {"%nsmid", {uniform<multiprocessor_count>}},
      {"%gridid", {uniform<grid_number>}},
      {"%clock", {uniform<clock>}},
      {"%clock_hi", {uniform<clock>, true}},
      {"%clock64", {uniform<clock>}},
      {"%globaltimer", {uniform<clock>}},
      {"%globaltimer_lo", {uniform<clock>}},
      {"%globaltimer_hi", {uniform<clock>, true}},
      {"%dynamic_smem_size", {uniform<dynamic_shared_bytes>}},
      {"%total_smem_size", {uniform<total_shared_bytes>}},
      {"%envreg1", {uniform<grid_workspace>, true}},
      {"%envreg2", {uniform<grid_workspace>}},
  };
  return table;
}

}  // namespace

Value read_special_register(Decoder& decoder, const ptx::Term& term) {
  std::string name(term.name);
  if (!term.component.empty()) {
    name.append(".").append(term.component);
  }
  if (name == "%nwarpid") {
    return decoder.code.constant(k_warps_per_multiprocessor);
  }
  if (name == "%reserved_smem_offset_1") {
    return decoder.code.constant(decoder.linker.reserved_shared_address());
  }
  const auto found = special_registers().find(name);
  if (found == special_registers().end()) {
    throw Unsupported{name};
  }
  const Value value = decoder.code.compute(found->second.routine(), {});
  return found->second.is_upper_word ? value.word(1) : value;
}

}  // namespace grade::simulator
