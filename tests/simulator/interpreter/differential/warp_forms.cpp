#include "tests/simulator/interpreter/differential/forms.hpp"

namespace grade::simulator::differential {

namespace {

// Each leaves in %u32 a mask that its lanes agree on: the whole warp, or those with the same %ep.
const std::vector<std::string>& mask_makers() {
  static const std::vector<std::string> makers = {
      "mov.b32 %u32, -1; ", "vote.sync.ballot.b32 %u32, %ep, -1; @!%ep not.b32 %u32, %u32; "};
  return makers;
}

void add_shuffles(Forms& forms) {
  const std::string shuffle = "shfl.sync.{up,down,bfly,idx}.b32 ";
  const std::string limits = "{0,31,0x181f,0x1800,0x101f,%c32}";
  add_text(forms, shuffle + "%d32, %a32, %b32, " + limits + ", -1;", "b32",
           {"b32", "count", "b32"});
  add_text(forms, shuffle + "%t32|%dp, %a32, %b32, " + limits + ", -1;", "pred",
           {"b32", "count", "b32"});
  add_text(forms,
           "@%cp bra other; shfl.sync.bfly.b32 %d32, %a32, 5, 31, -1; bra done; other: "
           "shfl.sync.bfly.b32 %d32, %b32, 3, 31, -1; done:",
           "b32", {"b32", "b32", "pred"});
  add_text(forms, "@%cp exit; shfl.sync.down.b32 %d32, %a32, 1, 31, -1;", "b32",
           {"b32", "b32", "pred"});
}

void add_votes(Forms& forms, const std::string& mask) {
  const auto add = [&](const char* text, const char* result, const char* operand) {
    add_text(forms, mask + text, result, {operand, "b32", "b32", "pred"});
  };
  add("setp.ne.u32 %tp, %a32, 0; vote.sync.{all,any,uni}.pred %dp, {,!}%tp, %u32;", "pred", "few");
  add("vote.sync.ballot.b32 %d32, {,!}%ap, %u32;", "b32", "pred");
  add("match.{any,all}.sync.b32 %d32, %a32, %u32;", "b32", "few");
  add("mov.b64 %t64, <7, %a32>; match.{any,all}.sync.b64 %d32, %t64, %u32;", "b32", "few");
  add("match.all.sync.b32 %t32|%dp, %a32, %u32;", "pred", "few");
  add("redux.sync.{add.s32,min.s32,max.s32,min.u32,max.u32,and.b32,or.b32,xor.b32} %d32, %a32, "
      "%u32;",
      "b32", "b32");
  add("elect.sync %d32|%tp, %u32;", "b32", "b32");
  add("elect.sync _|%dp, %u32;", "pred", "b32");
}

void add_barriers(Forms& forms) {
  add_text(forms, "{bar,barrier.cta}.red.popc.u32 %d32, 1, {,!}%ap;", "b32", {"pred"});
  add_text(forms, "setp.ne.u32 %tp, %a32, 0; bar.red.{and,or}.pred %dp, 0, {,!}%tp;", "pred",
           {"few"});
  add_text(forms,
           "mov.u32 %t32, %tid.x; shr.u32 %t32, %t32, 6; barrier.red.popc.u32 %d32, %t32, 64, %ap;",
           "b32", {"pred"});
  add_text(
      forms,
      "st.shared.b32 [%shared], %a32; mov.u32 %t32, %tid.x; setp.lt.u32 %tp, %t32, 64; mov.b32 "
      "%d32, 0; "
      "@%tp bar.arrive 2, 128; @!%tp bar.sync 2, 128; @!%tp ld.shared.b32 %d32, [%shared+-2048];",
      "b32", {"b32"});
  add_text(forms,
           "st.shared.b32 [%shared], %a32; bar.warp.sync -1; mov.u32 %t32, %tid.x; xor.b32 %t32, "
           "%t32, 9; mov.u64 %t64, cells; "
           "mad.wide.u32 %t64, %t32, 32, %t64; ld.shared.b32 %d32, [%t64];",
           "b32", {"b32"});
}

}  // namespace

void add_warp_forms(Forms& forms) {
  add_shuffles(forms);
  for (const std::string& mask : mask_makers()) {
    add_votes(forms, mask);
  }
  add_barriers(forms);
  add_text(
      forms,
      "mov.u32 %d32, "
      "%{laneid,lanemask_eq,lanemask_lt,lanemask_le,lanemask_gt,lanemask_ge,dynamic_smem_size};",
      "b32", {});
  add_text(forms, "mov.u32 %d32, %{tid,ntid,ctaid,nctaid}.{x,y,z};", "b32", {});
  add_text(forms, "mov.b32 %d32, 0; @%ap bra done; activemask.b32 %d32; done:", "b32", {"pred"});
  add_text(forms,
           "table: .branchtargets one, two, done; rem.u32 %t32, %a32, 3; mov.b32 %d32, %b32; "
           "brx.idx %t32, table; "
           "one: add.s32 %d32, %d32, 1; two: shl.b32 %d32, %d32, 1; done:",
           "b32", {"b32", "b32"});
}

}  // namespace grade::simulator::differential
