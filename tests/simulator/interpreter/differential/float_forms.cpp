#include "tests/simulator/interpreter/differential/forms.hpp"

namespace grade::simulator::differential {

namespace {

void add_arithmetic(Forms& forms) {
  add_plain(forms, "{add,sub,mul}{,.rn,.rz,.rm,.rp}{.f32,.ftz.f32,.sat.f32,.ftz.sat.f32,.f64}", "T",
            {"T", "T"});
  add_plain(forms, "fma.{rn,rz,rm,rp}{.f32,.ftz.f32,.sat.f32,.ftz.sat.f32,.f64}", "T",
            {"T", "T", "T"});
  add_plain(forms, "mad.{rn,rz}.{f32,f64}", "T", {"T", "T", "T"});
  add_plain(forms, "div.{rn,rz,rm,rp}{.f32,.ftz.f32,.f64}", "T", {"T", "T"});
  add_plain(forms, "{rcp,sqrt}.{rn,rz,rm,rp}{.f32,.ftz.f32,.f64}", "T", {"T"});
  add_plain(forms, "{abs,neg}{.f32,.ftz.f32,.f64}", "T", {"T"});
  add_plain(forms, "{min,max}{,.ftz}{,.NaN}{,.xorsign.abs}.f32", "T", {"T", "T"});
  add_plain(forms, "{min.f64,max.f64,copysign.f32,copysign.f64}", "T", {"T", "T"});
  add_plain(forms, "testp.{finite,infinite,number,notanumber,normal,subnormal}.{f32,f64}", "pred",
            {"T"});
}

void add_small_arithmetic(Forms& forms) {
  add_plain(forms, "{add,sub,mul}{,.rn}{,.ftz}{,.sat}.f16{,x2}", "T", {"T", "T"});
  add_plain(forms, "{add,sub,mul}{,.rn}.bf16{,x2}", "T", {"T", "T"});
  add_plain(forms, "fma.rn{,.ftz}{,.sat,.relu}.f16{,x2}", "T", {"T", "T", "T"});
  add_plain(forms, "fma.rn{,.relu}.bf16{,x2}", "T", {"T", "T", "T"});
  add_plain(forms, "{abs,neg}.{f16,ftz.f16,bf16}{,x2}", "T", {"T"});
  add_plain(forms, "{min,max}{,.NaN}{,.xorsign.abs}.{f16,bf16}{,x2}", "T", {"T", "T"});
  add_plain(forms, "{min,max}.ftz.f16{,x2}", "T", {"T", "T"});
}

// The bounds are those of the PTX manual, with half a unit more for the simulator's own rounding.
void add_approximations(Forms& forms) {
  add_plain(forms, "div.{approx,full}{,.ftz}.f32", "T", {"T", "T"}, {2.5});
  add_plain(forms, "rcp.approx{,.ftz}.f32", "T", {"T"}, {1.5});
  add_plain(forms, "{sqrt,ex2}.approx{,.ftz}.f32", "T", {"T"}, {2.5});
  add_plain(forms, "rsqrt.approx{,.ftz}.f32", "T", {"T"}, {2.7});
  add_plain(forms, "lg2.approx{,.ftz}.f32", "T", {"T"}, {4.5, 0x1p-22});
  add_plain(forms, "{sin,cos}.approx{,.ftz}.f32", "T", {"angle"}, {0, 0x1.7p-21});
  add_plain(forms, "tanh.approx.f32", "T", {"T"}, {0x1p13});
  add_plain(forms, "{rcp,rsqrt}.approx.ftz.f64", "T", {"T"}, {0x1p33});
  add_plain(forms, "rsqrt.approx.f64", "T", {"T"}, {2.5});
  add_plain(forms, "{ex2.approx.f16,ex2.approx.ftz.bf16,tanh.approx.f16,tanh.approx.bf16}{,x2}",
            "T", {"T"}, {2.5});
}

void add_comparisons(Forms& forms) {
  const std::string relations = "{eq,ne,lt,le,gt,ge,equ,neu,ltu,leu,gtu,geu,num,nan}";
  add_plain(forms, "setp." + relations + ".{f32,ftz.f32,f64,f16,bf16}", "pred", {"T", "T"});
  add_plain(forms, "set." + relations + ".f16x2.f16x2", "R", {"T", "T"});
  add_plain(forms,
            "set.{lt,neu}.{u32.f32,f32.f64,ftz.s32.f32,f16.f16,ftz.f16.f16,f16.f32,u32.f16,u16.f16,"
            "u32.f16x2,bf16.f32,u32.bf16,bf16x2.bf16x2,u32.bf16x2}",
            "R", {"T", "T"});
  add_plain(forms, "setp.gt.{and,or}.{f32,f16,ftz.f16}", "pred", {"T", "T", "pred"});
  for (const std::string& type : expand("{f16x2,bf16x2}")) {
    add_text(forms, "setp.{lt,geu}." + type + " {%dp|%tp,%tp|%dp}, %a32, %b32;", "pred",
             {type, type});
  }
}

void add_conversions(Forms& forms) {
  for (const char* pattern :
       {"cvt.{rn,rz,rm,rp}.{f16,bf16,f32,f64}.{u,s}{16,32,64}", "cvt.rn.{f16,f32,f64}.{u,s}8",
        "cvt.rn.sat.{f16,f32,f64}.s32", "cvt.{rni,rzi,rmi,rpi}.{u,s}{16,32,64}.{f16,bf16,f32,f64}",
        "cvt.{rni,rzi}.{u,s}8.{f16,f32,f64}", "cvt.{rzi,rmi,rpi}.{ftz,sat}.{u32,s32,s64}.f32",
        "cvt.{rni,rzi,rmi,rpi}.{f16.f16,bf16.bf16,f32.f32,ftz.f32.f32,sat.f32.f32,f64.f64}",
        ("cvt.{rn,rz,rm,rp}.{f32.f64,ftz.f32.f64,sat.f32.f64,f16.f32,ftz.f16.f32,sat.f16.f32,f16."
         "f64,bf16.f32,bf16.f64}"),
        "cvt{,.ftz,.sat,.ftz.sat}.{f32.f32,f64.f32,f32.f16}",
        "cvt.{f64.f16,f32.bf16,f64.bf16,sat.f64.f64,sat.f16.f16,rn.f16.bf16,rn.bf16.f16}",
        "cvt.{rn,rz}.{relu,satfinite,relu.satfinite}.{f16,bf16}.f32",
        "cvt.{rn,rz,rn.relu}.tf32.f32", "cvt.rn{,.relu}.f16x2.{e4m3x2,e5m2x2}",
        "cvt.rn.satfinite{,.relu}.{e4m3x2,e5m2x2}.f16x2"}) {
    add_plain(forms, pattern, "R", {"T"});
  }
  add_plain(forms, "cvt.{rn,rz}{,.relu}{,.satfinite}.{f16x2,bf16x2}.f32", "R", {"T", "T"});
  add_plain(forms, "cvt.rn.satfinite{,.relu}.{e4m3x2,e5m2x2}.f32", "R", {"T", "T"});
}

}  // namespace

void add_float_forms(Forms& forms) {
  add_arithmetic(forms);
  add_small_arithmetic(forms);
  add_approximations(forms);
  add_comparisons(forms);
  add_conversions(forms);
}

}  // namespace grade::simulator::differential
