#include <fmt/format.h>

#include "tests/simulator/interpreter/differential/forms.hpp"

namespace grade::simulator::differential {

namespace {

void add_arithmetic(Forms& forms) {
  add_plain(forms, "{add,sub,mul.lo,mul.hi,div,rem,min,max}.{u,s}{16,32,64}", "T", {"T", "T"});
  add_plain(forms, "{add.sat,sub.sat,min.relu,max.relu}.s32", "T", {"T", "T"});
  add_plain(forms, "{add,min,max}.{u,s}16x2", "T", {"T", "T"});
  add_plain(forms, "{min,max}.relu.s16x2", "T", {"T", "T"});
  add_plain(forms, "{mad.lo,mad.hi,sad}.{u,s}{16,32,64}", "T", {"T", "T", "T"});
  add_plain(forms, "{abs,neg}.s{16,32,64}", "T", {"T"});
  add_plain(forms, "mul.wide.{u,s}16", "b32", {"T", "T"});
  add_plain(forms, "mul.wide.{u,s}32", "b64", {"T", "T"});
  add_plain(forms, "mad.wide.{u,s}16", "b32", {"T", "T", "b32"});
  add_plain(forms, "mad.wide.{u,s}32", "b64", {"T", "T", "b64"});
  add_plain(forms, "mul24.{lo,hi}.{u,s}32", "T", {"T", "T"});
  add_plain(forms, "mad24.{lo,hi}.{u,s}32", "T", {"T", "T", "T"});
  add_plain(forms, "{mad,mad24}.hi.sat.s32", "T", {"T", "T", "T"});
  add_plain(forms, "{dp4a,dp2a.lo,dp2a.hi}.{u,s}32.{u,s}32", "b32", {"b32", "b32", "b32"});
  add_plain(
      forms,
      "v{add,sub,avrg,absdiff,min,max}{2,4}.{u32.u32.u32,s32.s32.s32,u32.s32.u32}{,.sat,.add}",
      "b32", {"b32", "b32", "b32"});
}

void add_carry_chains(Forms& forms) {
  for (const std::string& type : expand("{u,s}{32,64}")) {
    const auto add = [&](const char* pattern) {
      add_text(forms, fmt::format(fmt::runtime(pattern), type, width_of(type)), type,
               {type, type, type, type});
    };
    add("{{add,sub}}.cc.{0} %t{1}, %a{1}, %b{1}; {{add,sub}}c.{0} %d{1}, %c{1}, %e{1};");
    add("add.cc.{0} %t{1}, %a{1}, %b{1}; {{add,sub}}c.cc.{0} %u{1}, %c{1}, %e{1}; addc.{0} %d{1}, "
        "%t{1}, %u{1};");
    add("mad.{{lo,hi}}.cc.{0} %t{1}, %a{1}, %b{1}, %c{1}; madc.{{lo,hi}}.{0} %d{1}, %t{1}, %b{1}, "
        "%e{1};");
    add("add.cc.{0} %t{1}, %a{1}, %b{1}; madc.{{lo,hi}}.cc.{0} %u{1}, %c{1}, %e{1}, %t{1}; "
        "addc.{0} %d{1}, %u{1}, 0;");
  }
}

void add_bits(Forms& forms) {
  add_plain(forms, "{and,or,xor}.{pred,b16,b32,b64}", "T", {"T", "T"});
  add_plain(forms, "{not,mov}.{pred,b16,b32,b64}", "T", {"T"});
  add_plain(forms, "cnot.b{16,32,64}", "T", {"T"});
  add_plain(forms, "{shl.b,shr.b,shr.u,shr.s}{16,32,64}", "T", {"T", "count"});
  add_plain(forms, "shf.{l,r}.{wrap,clamp}.b32", "T", {"T", "T", "count"});
  add_plain(forms, "{popc,clz}.b{32,64}", "b32", {"T"});
  add_plain(forms, "brev.b{32,64}", "T", {"T"});
  add_plain(forms, "bfind{,.shiftamt}.{u,s}{32,64}", "b32", {"T"});
  add_plain(forms, "bfe.{u,s}{32,64}", "T", {"T", "count", "count"});
  add_plain(forms, "bfi.b{32,64}", "T", {"T", "T", "count", "count"});
  add_plain(forms, "bmsk.{wrap,clamp}.b32", "T", {"count", "count"});
  add_plain(forms, "szext.{wrap,clamp}.{u,s}32", "T", {"T", "count"});
  add_plain(forms, "prmt.b32{,.f4e,.b4e,.rc8,.ecl,.ecr,.rc16}", "b32", {"b32", "b32", "b32"});
  add_text(forms, "lop3.b32 %d32, %a32, %b32, %c32, {0x1a,0x80,0x96,0xe8,0x47};", "b32",
           {"b32", "b32", "b32"});
  add_text(forms,
           "and.b32 %t32, %b32, 31; rem.u32 %u32, %c32, 33; sub.s32 %u32, %u32, 16; fns.b32 %d32, "
           "%a32, %t32, %u32;",
           "b32", {"b32", "count", "count"});
  add_text(forms, "mov.b32 %d32, <%a16, %b16>;", "b32", {"b16", "b16"});
  add_text(forms, "mov.b64 %d64, <%a32, %b32>;", "b64", {"b32", "b32"});
  add_text(forms, "mov.b64 %d64, <%a16, %b16, %c16, %e16>;", "b64", {"b16", "b16", "b16", "b16"});
  add_text(forms, "mov.b32 <_, %d16>, %a32;", "b16", {"b32"});
  add_text(forms, "mov.b64 <%t32, %d32>, %a64;", "b32", {"b64"});
  add_text(forms, "mov.b64 <%t16, _, %d16, %u16>, %a64;", "b16", {"b64"});
}

void add_comparisons(Forms& forms) {
  add_plain(forms, "setp.{eq,ne,lt,le,gt,ge}.{u,s}{16,32,64}", "pred", {"T", "T"});
  add_plain(forms, "setp.{lo,ls,hi,hs}.u32", "pred", {"T", "T"});
  add_plain(forms, "setp.{eq,ne}.b{16,32,64}", "pred", {"T", "T"});
  add_plain(forms, "setp.lt.{and,or,xor}.s32", "pred", {"T", "T", "pred"});
  add_text(forms, "setp.le.{and,or,xor}.u32 %tp|%dp, %a32, %b32, !%cp;", "pred",
           {"u32", "u32", "pred"});
  add_plain(forms, "set.{eq,lt}.{u32,s32,f32}.{u16,s32,s64}", "R", {"T", "T"});
  add_plain(forms, "set.ge.xor.u32.s32", "R", {"T", "T", "pred"});
  add_plain(forms, "selp.{b16,b32,b64,f32,f64}", "T", {"T", "T", "pred"});
  add_plain(forms, "slct.{b16,u32,f64}.{s32,f32}", "R", {"R", "R", "T"});
  add_plain(forms, "slct.ftz.b32.f32", "R", {"R", "R", "T"});
  add_text(forms, "mov.b32 %d32, %a32; @{,!}%cp add.s32 %d32, %d32, %b32;", "b32",
           {"b32", "b32", "pred"});
}

void add_conversions(Forms& forms) {
  add_plain(forms, "cvt.{u,s}{8,16,32,64}.{u,s}{8,16,32,64}", "R", {"T"});
  // Only where the source's range exceeds the result's.
  for (const char* pattern :
       {"cvt.sat.{u,s}8.{u,s}{16,32,64}", "cvt.sat.{u,s}16.{u,s}{32,64}", "cvt.sat.{u,s}32.{u,s}64",
        "cvt.sat.{u8.s8,s8.u8,u16.s16,s16.u16,u32.s32,s32.u32,u64.s64,s64.u64,u32.s8,u64.s32}"}) {
    add_plain(forms, pattern, "R", {"T"});
  }
  add_text(forms, "cvt.{u,s}{8,16,32}.{s8,u16,s32} %d64, %a64;", "b64", {"b64"});
  add_plain(forms, "cvt.pack.sat.{u,s}16.s32", "b32", {"T", "T"});
  add_plain(forms, "cvt.pack.sat.{u,s}8.s32.b32", "b32", {"s32", "s32", "b32"});
}

}  // namespace

void add_integer_forms(Forms& forms) {
  add_arithmetic(forms);
  add_carry_chains(forms);
  add_bits(forms);
  add_comparisons(forms);
  add_conversions(forms);
}

}  // namespace grade::simulator::differential
