#include "shared.h"

int main(int argc, char** /*argv*/) {
  if (argc > 1) {  // never, but the linker must find them
    launch_first(nullptr, nullptr);
    launch_second(nullptr, nullptr);
  }
  return hw::all(scale_on_host({1, 3}, hw::bfloat16{0.5F}) == hw::half2{0.5F, 1.5F}) ? 0 : 1;
}
