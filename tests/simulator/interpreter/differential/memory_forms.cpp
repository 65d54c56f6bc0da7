#include <fmt/format.h>

#include "tests/simulator/interpreter/differential/forms.hpp"

namespace grade::simulator::differential {

namespace {

// {0} in the pattern is the space. The two operands are first stored there, one after the other.
void add_in_each_space(Forms& forms, const char* pattern) {
  for (const std::string& space : expand("{global,shared,local}")) {
    const std::string text = std::string("st.{0}.v2.b64 [%{0}], <%a64, %b64>; ") + pattern;
    add_text(forms, fmt::format(fmt::runtime(text), space), "b64", {"b64", "b64"});
  }
}

void add_loads_and_stores(Forms& forms) {
  for (const char* pattern :
       {"ld.{0}.{{u8,s8,u16,s16,u32,s32,b64}} %d64, [%{0}+8];",
        "ld.{0}.v2.{{u8,s8,u16,s16,b32}} <%t32, %u32>, [%{0}+8]; mov.b64 %d64, <%u32, %t32>;",
        ("ld.{0}.v4.{{u8,s8,s16,b32}} <%t32, %u32, %v32, %w32>, [%{0}]; add.s32 %t32, %t32, %u32; "
         "sub.s32 %v32, %v32, %w32; mov.b64 %d64, <%t32, %v32>;"),
        "st.{0}.{{u8,u16,u32}} [%{0}+4], %b64; ld.{0}.b64 %d64, [%{0}];",
        "st.{0}.v2.{{u8,u16}} [%{0}+4], <%b16, %a16>; ld.{0}.b64 %d64, [%{0}];",
        "st.{0}.v4.{{u8,u16}} [%{0}], <%b16, %a16, 7, %b16>; ld.{0}.b64 %d64, [%{0}];",
        "ld.{0}.b128 %t128, [%{0}]; mov.b128 <%t64, %u64>, %t128; sub.s64 %d64, %t64, %u64;",
        "cvta.{0}.u64 %t64, %{0}; ld.u64 %d64, [%t64+8];",
        "cvta.{0}.u64 %t64, %{0}; cvta.to.{0}.u64 %t64, %t64; ld.{0}.u64 %d64, [%t64];",
        ("cvta.{0}.u64 %t64, %{0}; isspacep.{{global,shared,local,const}} %tp, %t64; "
         "selp.b64 %d64, %a64, %b64, %tp;")}) {
    add_in_each_space(forms, pattern);
  }
  add_text(forms,
           "st.{volatile,relaxed.gpu,release.cta,wt}.global.b32 [%global], %a32; "
           "{membar.gl,fence.sc.cta}; ld.{volatile,acquire.sys,cg}.global.b32 %d32, [%global];",
           "b32", {"b32"});
}

// One form gives what the atomic leaves in memory, and another what it returns.
void add_atomics(Forms& forms, const std::string& operations, const std::string& types) {
  for (const std::string& type : expand(types)) {
    for (const std::string& space : expand("{global,shared}")) {
      const auto add = [&](const char* pattern) {
        add_text(forms,
                 fmt::format(fmt::runtime(std::string("st.{0}.b{1} [%{0}], %a{1}; ") + pattern),
                             space, width_of(type), operations, type,
                             operations == "cas" ? ", %c" + width_of(type) : ""),
                 type, {type, type, type});
      };
      // In shared memory, an H100 left the upper half of an x2 type as it was.
      if (space == "shared" && type.ends_with("x2")) {
        continue;
      }
      add("atom.{0}.{2}.{3} %t{1}, [%{0}], %b{1}{4}; ld.{0}.b{1} %d{1}, [%{0}];");
      if (space == "global") {
        add("atom.{0}.{2}.{3} %d{1}, [%{0}], %b{1}{4};");
      }
    }
  }
}

void add_atomics(Forms& forms) {
  add_atomics(forms, "add", "{u32,s32,u64,f32,f64}");
  add_atomics(forms, "add.noftz", "{f16,f16x2,bf16,bf16x2}");
  add_atomics(forms, "{min,max}", "{u32,s32,u64,s64}");
  add_atomics(forms, "{inc,dec}", "u32");
  add_atomics(forms, "{and,or,xor,exch}", "{b32,b64}");
  add_atomics(forms, "cas", "{b16,b32,b64}");
  add_text(forms,
           "st.global.b32 [%global], %a32; "
           "red.{,relaxed.cta.,release.sys.}global.{add.u32,min.s32,inc.u32,xor.b32,add.f32} "
           "[%global], %b32; ld.relaxed.gpu.global.b32 %d32, [%global];",
           "b32", {"f32", "f32"});
  add_text(forms,
           "st.global.v2.b32 [%global], <%a32, %b32>; atom.global.v2.f32.add <%t32, %u32>, "
           "[%global], <%c32, %e32>; ld.global.b64 %d64, [%global];",
           "b64", {"f32", "f32", "f32", "f32"});
  add_text(forms,
           "st.global.v2.b64 [%global], <%a64, %a64>; mov.b128 %t128, <%a64, %b64>; mov.b128 "
           "%u128, <%c64, %c64>; atom.global.cas.b128 %t128, [%global], %t128, %u128; "
           "ld.global.b64 %d64, [%global+8];",
           "b64", {"b64", "b64", "b64"});
  // The whole block updates one word, in ways whose order does not matter.
  add_text(
      forms,
      "st.shared.b32 [%shared], %b32; bar.sync 0; atom.shared.{add.u32,max.s32,min.u32,xor.b32} "
      "%t32, [cells], %a32; bar.sync 0; ld.shared.b32 %d32, [cells];",
      "b32", {"b32", "b32"});
}

void add_copies(Forms& forms) {
  const std::string before =
      "st.global.v2.b64 [%global], <%a64, %b64>; st.shared.v2.b64 [%shared], <%b64, %a64>; ";
  const std::string after =
      " cp.async.commit_group; cp.async.wait_group 0; ld.shared.v2.b64 <%t64, %u64>, [%shared]; "
      "sub.s64 %d64, %t64, %u64;";
  for (const char* copy :
       {"cp.async.ca.shared.global [%shared], [%global], {4,8,16};",
        "cp.async.cg.shared.global [%shared], [%global], 16, {0,5,12,16,%cp};",
        "rem.u32 %t32, %c32, 9; cp.async.ca.shared.global [%shared], [%global], 8, %t32;"}) {
    add_text(forms, fmt::format("{}{}{}", before, copy, after), "b64", {"b64", "b64", "count"});
  }
  add_text(forms,
           "mbarrier.init.shared.b64 [%shared], {2,3}; mbarrier.arrive.shared.b64 %t64, [%shared]; "
           "@%ap mbarrier.arrive.shared.b64 _, [%shared]; "
           "mbarrier.test_wait.parity.shared.b64 %dp, [%shared], {0,1};",
           "pred", {"pred"});
  add_text(forms,
           "mbarrier.init.shared.b64 [%shared], 2; mbarrier.arrive.shared.b64 %t64, [%shared]; "
           "@%ap mbarrier.arrive_drop.shared.b64 _, [%shared]; "
           "mbarrier.test_wait.shared.b64 %dp, [%shared], %t64;",
           "pred", {"pred"});
}

}  // namespace

void add_memory_forms(Forms& forms) {
  add_loads_and_stores(forms);
  add_atomics(forms);
  add_copies(forms);
}

}  // namespace grade::simulator::differential
