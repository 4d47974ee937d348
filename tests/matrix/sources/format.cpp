// std::format, and the compiler's own 16-bit types. Prints what the test expects.
#include <halfway/interop.h>
#include <halfway/std.h>

#include <iostream>

namespace hw = halfway;

int main() {
  const hw::half tenth{0.1};
  std::cout << std::format("{} {:.6f} {:e>6} {:+} {:3} {}\n", tenth, tenth, tenth, hw::limits<hw::half>::max(),
                           hw::bfloat162{1.5F, -2.0F}, hw::half2{1, 3} < 2);
  const hw::half from_builtin(static_cast<_Float16>(2.5F));
  std::cout << from_builtin << ' ' << static_cast<float>(hw::interop_cast<__bf16>(hw::bfloat16{3})) << '\n';
}
