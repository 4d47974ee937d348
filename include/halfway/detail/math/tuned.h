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
template <> struct tuned<function::cbrt, half> : tuning<8> {
  static constexpr constants<3> k = {{-0x1.580902p-16F, 0x1.555556p-2F, 0x1.0000fp+0F}};
};
template <> struct tuned<function::cbrt, bfloat16> : tuning<21> {
  static constexpr constants<3> k = {{-0x1.d42a1ap-28F, 0x1.555556p-2F, 0x1p+0F}};
};
template <> struct tuned<function::exp, half> : tuning<2> {
  static constexpr constants<3> k = {{-0x1.11cd98p-13F, 0x1.715476p+0F, 0x1.0005eep+0F}};
};
template <> struct tuned<function::exp, bfloat16> : tuning<56, 0x4264ffff> {
  static constexpr constants<2> k = {{0x1.e48f5p-22F, 0x1.715478p-1F}};
};
template <> struct tuned<function::exp2, half> : tuning<2> {
  static constexpr constants<3> k = {{0x1.253184p-15F, 0x1p+0F, 0x1.fffcd4p-1F}};
};
template <> struct tuned<function::exp2, bfloat16> : tuning<0> {
  static constexpr constants<2> k = {{-0x1.815ab6p-53F, 0x1p-1F}};
};
template <> struct tuned<function::exp10, half> : tuning<3> {
  static constexpr constants<3> k = {{-0x1.21f114p-15F, 0x1.a934fp+1F, 0x1.000192p+0F}};
};
template <> struct tuned<function::exp10, bfloat16> : tuning<3> {
  static constexpr constants<2> k = {{0x1.1b2782p-30F, 0x1.a934fp+0F}};
};
template <> struct tuned<function::expm1, half> : tuning<2> {
  static constexpr constants<8> k = {{0x1.f4569p-14F, 0x1.715476p+0F, 0x1.fff52ap-1F, 0x1p+0F,
                                      0x1.ffffccp-2F, 0x1.555552p-3F, 0x1.560c56p-5F, 0x1.108f32p-7F}};
};
template <> struct tuned<function::expm1, bfloat16> : tuning<15> {
  static constexpr constants<7> k = {{0x1.7193cap-21F, 0x1.715476p+0F, 0x1.fffff4p-1F, 0x1.fffff6p-1F,
                                      0x1.00011cp-1F, 0x1.5613fep-3F, 0x1.534e06p-5F}};
};
template <> struct tuned<function::log, half> : tuning<3, 0x160d0001, 0x3bfe0001, 0x3c0bffff, 0x60510001> {
  static constexpr constants<2> k = {{0x1.00720ap-38F, 0x1.62e43p-1F}};
};
template <> struct tuned<function::log, bfloat16> : tuning<0> {
  static constexpr constants<1> k = {{0x1.62e43p-1F}};
};
template <> struct tuned<function::log2, half> : tuning<1, 0x34890001, 0x3bed0001> {
  static constexpr constants<2> k = {{0x1.adbbep-65F, 0x1p+0F}};
};
template <> struct tuned<function::log2, bfloat16> : tuning<0> {};
template <> struct tuned<function::log10, half> : tuning<3, 0xf4f0001, 0x33f80001, 0x69d00001> {
  static constexpr constants<2> k = {{0x1.e2c8bep-31F, 0x1.344134p-2F}};
};
template <> struct tuned<function::log10, bfloat16> : tuning<0> {
  static constexpr constants<1> k = {{0x1.344136p-2F}};
};
template <> struct tuned<function::log1p, half> : tuning<5, 0x1e030001> {
  static constexpr constants<9> k = {{-0x1.35b716p-24F, 0x1.62e432p-1F, 0x1.fffffep-1F, -0x1.ffff8ep-2F,
                                      0x1.5564e2p-2F, -0x1.ffb79ep-3F, 0x1.97281p-3F, -0x1.68c1b8p-3F,
                                      0x1.366402p-3F}};
};
template <> struct tuned<function::log1p, bfloat16> : tuning<3> {
  static constexpr constants<7> k = {{-0x1.c1e906p-23F, 0x1.62e43ep-1F, 0x1.ffffacp-1F, -0x1.ffd15ap-2F,
                                      0x1.554aep-2F, -0x1.0bfc76p-2F, 0x1.a6aadep-3F}};
};
template <> struct tuned<function::sin, half> : tuning<1> {
  static constexpr constants<5> k = {{0x1.000002p+0F, -0x1.5555cep-3F, 0x1.111aaap-7F, -0x1.a0e21ap-13F,
                                      0x1.6bfc6ap-19F}};
};
template <> struct tuned<function::sin, bfloat16> : tuning<0> {
  static constexpr constants<4> k = {{-0x1.dd904ap+3F, 0x1.ca7122p+7F, 0x1.540902p+10F, -0x1.857906p-13F}};
};
template <> struct tuned<function::cos, half> : tuning<0> {
  static constexpr constants<5> k = {{0x1p+0F, -0x1.55551ep-3F, 0x1.110652p-7F, -0x1.9dbb3cp-13F,
                                      0x1.44763cp-19F}};
};
template <> struct tuned<function::cos, bfloat16> : tuning<0> {
  static constexpr constants<4> k = {{-0x1.dff6f2p+3F, 0x1.c6bd84p+7F, 0x1.56a33p+10F, -0x1.835b4p-13F}};
};
template <> struct tuned<function::tan, half> : tuning<2> {
  static constexpr constants<6> k = {{0x1.000002p+0F, 0x1.5554fcp-2F, 0x1.10ecdcp-3F, 0x1.c279c2p-5F,
                                      0x1.199a34p-6F, 0x1.161694p-6F}};
};
template <> struct tuned<function::tan, bfloat16> : tuning<0> {
  static constexpr constants<5> k = {{0x1.000012p+0F, 0x1.5544b8p-2F, 0x1.1398cap-3F, 0x1.716618p-5F,
                                      0x1.50e2b2p-5F}};
};
template <> struct tuned<function::atan, half> : tuning<2, 0x2bd6ffff, 0x466e0001> {
  static constexpr constants<8> k = {{0x1.921fb6p+0F, 0x1p+0F, -0x1.554b14p-2F, 0x1.97ee92p-3F,
                                      -0x1.180428p-3F, 0x1.686d5ep-4F, -0x1.50b83ap-5F, 0x1.321ad4p-7F}};
};
template <> struct tuned<function::atan, bfloat16> : tuning<0> {
  static constexpr constants<6> k = {{0x1.921f94p+0F, 0x1.fffeecp-1F, -0x1.540eccp-2F, 0x1.8056a4p-3F,
                                      -0x1.890bdep-4F, 0x1.a773d4p-6F}};
};
template <> struct tuned<function::tanh, half> : tuning<31, 0x43e9ffff> {
  static constexpr constants<6> k = {{0x1.b870e4p+13F, 0x1.9f2afp+10F, 0x1.85897p+4F, 0x1.b870eep+13F,
                                      0x1.8d6a0ap+12F, 0x1.08cae6p+8F}};
};
template <> struct tuned<function::tanh, bfloat16> : tuning<0> {
  static constexpr constants<5> k = {{0x1.16166ap+6F, 0x1.dce626p+2F, 0x1.e1156ep-5F, 0x1.161676p+6F,
                                      0x1.e9fbccp+4F}};
};
template <> struct tuned<function::erf, half> : tuning<8, 0x3871ffff> {
  static constexpr constants<7> k = {{0x1.0283e4p+7F, 0x1.1832c6p+4F, 0x1.327872p+2F, 0x1.3a1f98p-4F,
                                      0x1.ca34dp+6F, 0x1.ada2cep+5F, 0x1.55df0cp+3F}};
};
template <> struct tuned<function::erf, bfloat16> : tuning<0> {
  static constexpr constants<6> k = {{0x1.fbc182p+7F, 0x1.c19184p+4F, 0x1.c013acp+2F, 0x1.c1fca8p+7F,
                                      0x1.8f92d8p+6F, 0x1.1080a6p+4F}};
};
template <> struct tuned<function::sigmoid, half> : tuning<3, 0x1f00ffff> {
  static constexpr constants<5> k = {{0x1.88e9dcp-15F, -0x1.715478p+0F, 0x1.ffdf8ep-1F, 0x1.ffe3d2p-1F,
                                      0x1.ffe3d2p-1F}};
};
template <> struct tuned<function::sigmoid, bfloat16> : tuning<3> {
  static constexpr constants<5> k = {{-0x1.7c757ep-10F, -0x1.715476p-1F, 0x1.005decp+0F, 0x1.ffb3dcp-1F,
                                      0x1.ffb3fp-1F}};
};
template <> struct tuned<function::silu, half> : tuning<5> {
  static constexpr constants<5> k = {{0x1.7505bep-15F, 0x1.715478p+0F, 0x1.00133p+0F, 0x1.00154p+0F,
                                      0x1.00153cp+0F}};
};
template <> struct tuned<function::silu, bfloat16> : tuning<4> {
  static constexpr constants<5> k = {{-0x1.b2448ep-11F, 0x1.715478p-1F, 0x1.0002a4p+0F, 0x1.ff6f0cp-1F,
                                      0x1.ff6ef4p-1F}};
};
template <> struct tuned<function::gelu, half> : tuning<2> {
  static constexpr constants<9> k = {{0x1.fffffep+0F, -0x1.26af0ep+0F, -0x1.d62c14p-2F, -0x1.affc64p-5F,
                                      0x1.e89b46p-8F, -0x1.d4eccap-12F, -0x1.f9db96p-15F, 0x1.d86f88p-17F,
                                      -0x1.c31648p-21F}};
};
template <> struct tuned<function::gelu, bfloat16> : tuning<18> {
  static constexpr constants<10> k = {{0x1.5ffffcp+3F, -0x1.26b43p+0F, -0x1.d5ad54p-2F, -0x1.b9ae8cp-5F,
                                      0x1.1a540ap-7F, -0x1.075ca4p-10F, 0x1.54442ep-14F, -0x1.1d99f6p-18F,
                                      0x1.16a46ap-23F, -0x1.de3258p-30F}};
};
template <> struct tuned<function::gelu_tanh, half> : tuning<5> {
  static constexpr constants<6> k = {{0x1.7703c6p-11F, 0x1.26aeb8p+1F, 0x1.a5a7eep-4F, 0x1.000224p+0F,
                                      0x1.00228cp+0F, 0x1.00229ap+0F}};
};
template <> struct tuned<function::gelu_tanh, bfloat16> : tuning<0> {
  static constexpr constants<6> k = {{-0x1.1f913p-16F, 0x1.26aec2p+0F, 0x1.a5a7dp-5F, 0x1.000052p+0F,
                                      0x1.fffd8ep-1F, 0x1.fffd8ap-1F}};
};
template <> struct tuned<function::softplus, half> : tuning<3> {
  static constexpr constants<10> k = {{0x1.e22bbp-5F, -0x1.71547p+0F, 0x1.eb87ecp-1F, -0x1.d7d4a2p-2F,
                                      0x1.2d4812p-2F, -0x1.a863dap-3F, 0x1.243b9p-3F, -0x1.4e7946p-4F,
                                      0x1.00e376p-5F, -0x1.74714ap-8F}};
};
template <> struct tuned<function::softplus, bfloat16> : tuning<0> {
  static constexpr constants<8> k = {{0x1.6eb39p-5F, -0x1.715474p-1F, 0x1.e130fp-1F, -0x1.c3948ap-2F,
                                      0x1.13722ep-2F, -0x1.498d8p-3F, 0x1.220168p-4F, -0x1.eef3f6p-7F}};
};

constexpr constants<3> fast_gelu_constants = {{0x1.984c88p-1F, 0x1.2f835ep-5F, -0x1.78158p-12F}};
// clang-format on

}  // namespace halfway::detail
