// Which core operations are instructions on the target being compiled.
#pragma once

#include <halfway/types.h>

#include "registry/core_operations.h"

namespace halfway::program {

// `packed` is one instruction for two lanes, which conversions do not report; `emulated` is no single instruction.
enum class support : unsigned char { emulated, native, packed };

template <class Op, class... Lanes>
HALFWAY_INLINE constexpr support support_of() {
  if constexpr (detail::has_native<Op, vec<Lanes, 2>...>) {
    return support::packed;
  } else {
    return detail::has_native<Op, Lanes...> ? support::native : support::emulated;
  }
}

template <class Operation, class T>
HALFWAY_INLINE constexpr support lanewise_support() {
  using tag = typename Operation::tag;
  if constexpr (Operation::arity == 1) {
    return support_of<tag, T>();
  } else if constexpr (Operation::arity == 2) {
    return support_of<tag, T, T>();
  } else {
    return support_of<tag, T, T, T>();
  }
}

template <class To, class From, rounding Mode = rounding::nearest_even>
HALFWAY_INLINE constexpr support conversion_support() {
  return detail::has_native<detail::convert_op<To, From, Mode>, From> ? support::native : support::emulated;
}

// Calls `visit(name, support)` for each operation on T.
template <class T, class Visit>
HALFWAY_INLINE constexpr void visit_support(Visit& visit) {
#define HALFWAY_VISIT_OPERATION(name, ...) visit(#name, lanewise_support<operation::name, T>());
  HALFWAY_ARITHMETIC_OPERATIONS(HALFWAY_VISIT_OPERATION)
  HALFWAY_COMPARISON_OPERATIONS(HALFWAY_VISIT_OPERATION)
#undef HALFWAY_VISIT_OPERATION
  visit("to float", conversion_support<float, T>());
  visit("to double", conversion_support<double, T>());
  visit("to integer", conversion_support<int, T>());
  visit("from float", conversion_support<T, float>());
  visit("from float toward zero", conversion_support<T, float, rounding::toward_zero>());
  visit("from float up or down", conversion_support<T, float, rounding::upward>());
  visit("from double", conversion_support<T, double>());
  visit("from integer", conversion_support<T, int>());
}

// The answers as plain data, so that device code can hand them to the host.
struct support_table {
  static constexpr int capacity = 64;
  struct row {
    char name[32];
    support level;
  };
  row rows[capacity] = {};
  int size = 0;

  HALFWAY_INLINE constexpr void operator()(const char* name, support level) {
    for (int i = 0; name[i] != '\0'; ++i) rows[size].name[i] = name[i];
    rows[size++].level = level;
  }
};

template <class T>
HALFWAY_INLINE constexpr support_table make_support_table() {
  support_table table;
  visit_support<T>(table);
  return table;
}

}  // namespace halfway::program
