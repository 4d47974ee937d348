// Runs the CPU's sweeps with no library to cross-compile, and prints each one's failures and digest.
// With an argument, it first turns on every flush-to-zero mode.
#include <iostream>

#include "registry/registry.h"

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace {

// New threads inherit the modes.
void flush_subnormals() {
#ifdef __x86_64__
  constexpr unsigned ftz_and_daz = 0x8040;
  _mm_setcsr(_mm_getcsr() | ftz_and_daz);
#else
  constexpr std::uint64_t fz_and_fz16 = 1U << 24 | 1U << 19;
  asm volatile("msr fpcr, %0" : : "r"(fz_and_fz16));
#endif
}

}  // namespace

int main(int argc, char** /*argv*/) {
  if (argc > 1) flush_subnormals();
  const halfway::program::backend cpu = halfway::program::built_backends().back();
  halfway::program::check_options options;
  options.samples = 1U << 12;  // only to show examples: the digest covers more
  for (const halfway::program::check& item : cpu.checks) {
    if (!item.digest) continue;
    const halfway::program::check_result result = item.run(options);
    std::cout << item.name << ": " << result.failures << " failures, digest " << item.digest() << '\n';
    for (const std::string& example : result.examples) std::cout << "  " << example << '\n';
  }
}
