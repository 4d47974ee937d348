// Written by tools/math/generate; do not edit.
#pragma once

#include "tuning.h"

namespace halfway::detail {

// clang-format off
template <> struct tuned<function::sqrt, half> : tuning<1> {};
template <> struct tuned<function::sqrt, bfloat16> : tuning<0> {};
template <> struct tuned<function::rsqrt, half> : tuning<0> {};
template <> struct tuned<function::rsqrt, bfloat16> : tuning<0> {};
template <> struct tuned<function::rcp, half> : tuning<0> {};
template <> struct tuned<function::rcp, bfloat16> : tuning<0> {};
template <> struct tuned<function::cbrt, half> : tuning<7> {
  static constexpr constants<3> k = {{0x1.7fe9b2p-15F, 0x1.555556p-2F, 0x1.fffbdcp-1F}};
};
template <> struct tuned<function::cbrt, bfloat16> : tuning<21> {
  static constexpr constants<3> k = {{-0x1.d42a1ap-28F, 0x1.555556p-2F, 0x1p+0F}};
};
template <> struct tuned<function::exp, half> : tuning<2> {
  static constexpr constants<3> k = {{-0x1.0c2d14p-17F, 0x1.715476p+0F, 0x1.00005cp+0F}};
};
template <> struct tuned<function::exp, bfloat16> : tuning<10, 0x42640001> {
  static constexpr constants<2> k = {{0x1.44c888p-22F, 0x1.715476p-1F}};
};
template <> struct tuned<function::exp2, half> : tuning<2> {
  static constexpr constants<3> k = {{0x1.3012e6p-13F, 0x1p+0F, 0x1.fff2d4p-1F}};
};
template <> struct tuned<function::exp2, bfloat16> : tuning<0> {
  static constexpr constants<2> k = {{-0x1.815ab6p-53F, 0x1p-1F}};
};
template <> struct tuned<function::exp10, half> : tuning<2> {
  static constexpr constants<3> k = {{-0x1.0f1f6ep-15F, 0x1.a934fp+1F, 0x1.000178p+0F}};
};
template <> struct tuned<function::exp10, bfloat16> : tuning<3> {
  static constexpr constants<2> k = {{0x1.1b2782p-30F, 0x1.a934fp+0F}};
};
template <> struct tuned<function::expm1, half> : tuning<4> {
  static constexpr constants<8> k = {{-0x1.0991c6p-12F, 0x1.715476p+0F, 0x1.000b82p+0F, 0x1p+0F,
                                      0x1.ffffd2p-2F, 0x1.55505ap-3F, 0x1.55cf12p-5F, 0x1.134124p-7F}};
};
template <> struct tuned<function::expm1, bfloat16> : tuning<16> {
  static constexpr constants<7> k = {{0x1.a82516p-21F, 0x1.715476p+0F, 0x1.fffff2p-1F, 0x1.fffff6p-1F,
                                      0x1.000126p-1F, 0x1.56139ap-3F, 0x1.5343b2p-5F}};
};
template <> struct tuned<function::log, half> : tuning<3, 0x160d0001, 0x3bfe0001, 0x3c0b0001, 0x60510001> {
  static constexpr constants<2> k = {{0x1.00720ap-38F, 0x1.62e43p-1F}};
};
template <> struct tuned<function::log, bfloat16> : tuning<0> {
  static constexpr constants<1> k = {{0x1.62e43p-1F}};
};
template <> struct tuned<function::log2, half> : tuning<1, 0x34890001, 0x3bed0001> {
  static constexpr constants<2> k = {{0x1.adbbep-65F, 0x1p+0F}};
};
template <> struct tuned<function::log2, bfloat16> : tuning<0> {};
template <> struct tuned<function::log10, half> : tuning<3, 0xf4f0007, 0x33f80001, 0x69d00001> {
  static constexpr constants<2> k = {{0x1.1e52ccp-30F, 0x1.344134p-2F}};
};
template <> struct tuned<function::log10, bfloat16> : tuning<0> {
  static constexpr constants<1> k = {{0x1.344136p-2F}};
};
template <> struct tuned<function::log1p, half> : tuning<5, 0x1e030001> {
  static constexpr constants<9> k = {{-0x1.36e9cap-24F, 0x1.62e432p-1F, 0x1.fffffep-1F, -0x1.ffffaep-2F,
                                      0x1.55612ep-2F, -0x1.ffaaf4p-3F, 0x1.976d14p-3F, -0x1.6b50e4p-3F,
                                      0x1.376d7cp-3F}};
};
template <> struct tuned<function::log1p, bfloat16> : tuning<0> {
  static constexpr constants<7> k = {{-0x1.643f84p-20F, 0x1.62e434p-1F, 0x1.ffff9ep-1F, -0x1.ffe47ap-2F,
                                      0x1.5520a2p-2F, -0x1.0a97dp-2F, 0x1.a781fep-3F}};
};
template <> struct tuned<function::sin, half> : tuning<1> {
  static constexpr constants<5> k = {{0x1.000002p+0F, -0x1.5555b6p-3F, 0x1.1118bep-7F, -0x1.a0ba32p-13F,
                                      0x1.6bc67cp-19F}};
};
template <> struct tuned<function::sin, bfloat16> : tuning<0> {
  static constexpr constants<4> k = {{0x1.fffff2p-1F, -0x1.5550dcp-3F, 0x1.107542p-7F, -0x1.857906p-13F}};
};
template <> struct tuned<function::cos, half> : tuning<0> {
  static constexpr constants<5> k = {{0x1p+0F, -0x1.555534p-3F, 0x1.110b1ep-7F, -0x1.9ed512p-13F,
                                      0x1.565772p-19F}};
};
template <> struct tuned<function::cos, bfloat16> : tuning<0> {
  static constexpr constants<4> k = {{0x1.ffffdep-1F, -0x1.554f18p-3F, 0x1.105706p-7F, -0x1.835b4p-13F}};
};
template <> struct tuned<function::tan, half> : tuning<1, 0x28940001> {
  static constexpr constants<6> k = {{0x1p+0F, 0x1.555726p-2F, 0x1.10a4acp-3F, 0x1.c8b39cp-5F,
                                      0x1.fc3804p-7F, 0x1.2b3164p-6F}};
};
template <> struct tuned<function::tan, bfloat16> : tuning<0> {
  static constexpr constants<5> k = {{0x1.000018p+0F, 0x1.554206p-2F, 0x1.14bb42p-3F, 0x1.6535e4p-5F,
                                      0x1.53c876p-5F}};
};
template <> struct tuned<function::atan, half> : tuning<2, 0x466e0001, 0x46b00001> {
  static constexpr constants<9> k = {{0x1.921fb4p+0F, 0x1p+0F, -0x1.555336p-2F, 0x1.9926aap-3F,
                                      -0x1.202f24p-3F, 0x1.9c5064p-4F, -0x1.f9ed22p-5F, 0x1.a91096p-6F,
                                      -0x1.542e62p-8F}};
};
template <> struct tuned<function::atan, bfloat16> : tuning<0> {
  static constexpr constants<6> k = {{0x1.921f9p+0F, 0x1.fffd4ap-1F, -0x1.54033ap-2F, 0x1.7f958cp-3F,
                                      -0x1.89727ap-4F, 0x1.b04cdep-6F}};
};
template <> struct tuned<function::tanh, half> : tuning<22, 0x43e90001> {
  static constexpr constants<6> k = {{0x1.b8c43cp+13F, 0x1.9f7186p+10F, 0x1.85a7eep+4F, 0x1.b8c444p+13F,
                                      0x1.8db358p+12F, 0x1.08ef38p+8F}};
};
template <> struct tuned<function::tanh, bfloat16> : tuning<0> {
  static constexpr constants<5> k = {{0x1.16166ap+6F, 0x1.dce626p+2F, 0x1.e1156ep-5F, 0x1.161676p+6F,
                                      0x1.e9fbccp+4F}};
};
template <> struct tuned<function::erf, half> : tuning<12, 0x36610003> {
  static constexpr constants<7> k = {{0x1.025ae4p+7F, 0x1.186116p+4F, 0x1.324f12p+2F, 0x1.3ad11p-4F,
                                      0x1.c9ec24p+6F, 0x1.ad884ap+5F, 0x1.55dc02p+3F}};
};
template <> struct tuned<function::erf, bfloat16> : tuning<0> {
  static constexpr constants<6> k = {{0x1.fbc182p+7F, 0x1.c19184p+4F, 0x1.c013acp+2F, 0x1.c1fca8p+7F,
                                      0x1.8f92d8p+6F, 0x1.1080a6p+4F}};
};
template <> struct tuned<function::sigmoid, half> : tuning<3, 0x9d800001> {
  static constexpr constants<5> k = {{0x1.127d9cp-12F, -0x1.715478p+0F, 0x1.00040cp+0F, 0x1.000ff2p+0F,
                                      0x1.000ff2p+0F}};
};
template <> struct tuned<function::sigmoid, bfloat16> : tuning<4> {
  static constexpr constants<5> k = {{-0x1.dbcaa2p-11F, -0x1.715476p-1F, 0x1.00374cp+0F, 0x1.ffc9a8p-1F,
                                      0x1.ffc9aap-1F}};
};
template <> struct tuned<function::silu, half> : tuning<5> {
  static constexpr constants<5> k = {{-0x1.159656p-11F, 0x1.715478p+0F, 0x1.fffc6ep-1F, 0x1.ffcc66p-1F,
                                      0x1.ffcc5ep-1F}};
};
template <> struct tuned<function::silu, bfloat16> : tuning<4> {
  static constexpr constants<5> k = {{0x1.90ac34p-11F, 0x1.715476p-1F, 0x1.ff9714p-1F, 0x1.0010f2p+0F,
                                      0x1.0010f2p+0F}};
};
template <> struct tuned<function::gelu, half> : tuning<3, 0x10001> {
  static constexpr constants<9> k = {{-0x1.fffffcp-1F, -0x1.26aefp+0F, -0x1.d63166p-2F, -0x1.af88aep-5F,
                                      0x1.e4775cp-8F, -0x1.aeda9ap-12F, -0x1.2ae354p-14F, 0x1.07fbfep-16F,
                                      -0x1.f7f7b6p-21F}};
};
template <> struct tuned<function::gelu, bfloat16> : tuning<10> {
  static constexpr constants<10> k = {{0x1.5ffffep+3F, -0x1.26b6d8p+0F, -0x1.d56acap-2F, -0x1.bbd6c8p-5F,
                                      0x1.1e2cfep-7F, -0x1.0e9e1cp-10F, 0x1.63d1aap-14F, -0x1.309cbap-18F,
                                      0x1.2f48c8p-23F, -0x1.09526cp-29F}};
};
template <> struct tuned<function::gelu_tanh, half> : tuning<3> {
  static constexpr constants<6> k = {{0x1.beff6p-13F, 0x1.26aebep+1F, 0x1.a5a7d6p-4F, 0x1.00141ap+0F,
                                      0x1.001db6p+0F, 0x1.001dcp+0F}};
};
template <> struct tuned<function::gelu_tanh, bfloat16> : tuning<0> {
  static constexpr constants<6> k = {{-0x1.537264p-16F, 0x1.26aec2p+0F, 0x1.a5a7dp-5F, 0x1.00006p+0F,
                                      0x1.fffd1ap-1F, 0x1.fffd16p-1F}};
};
template <> struct tuned<function::softplus, half> : tuning<3> {
  static constexpr constants<10> k = {{0x1.e4507cp-5F, -0x1.715476p+0F, 0x1.eb714cp-1F, -0x1.d7aba4p-2F,
                                      0x1.2d1dacp-2F, -0x1.a7a308p-3F, 0x1.226328p-3F, -0x1.4946bp-4F,
                                      0x1.f32682p-6F, -0x1.644f74p-8F}};
};
template <> struct tuned<function::softplus, bfloat16> : tuning<0> {
  static constexpr constants<8> k = {{0x1.6eb39p-5F, -0x1.715474p-1F, 0x1.e130fp-1F, -0x1.c3948ap-2F,
                                      0x1.13722ep-2F, -0x1.498d8p-3F, 0x1.220168p-4F, -0x1.eef3f6p-7F}};
};

constexpr constants<3> fast_gelu_constants = {{0x1.984c88p-1F, 0x1.2f835ep-5F, -0x1.78158p-12F}};
// clang-format on

}  // namespace halfway::detail
