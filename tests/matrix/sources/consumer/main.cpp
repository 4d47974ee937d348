#include <halfway/halfway.h>

#include <cstdio>

int main() { std::printf("%g\n", static_cast<double>(halfway::half{0.1F} * 3)); }
