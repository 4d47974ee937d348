// Read-modify-write by compare-and-swap. A `Change` maps a cell's old bits to its new ones. The loops compare bits, and
// no lane waits for another's turn, so neither a NaN nor lock-step lanes can hang them.
#pragma once

#include "../backend.h"
#include "../wave/lanes.h"
#include "memory.h"

namespace halfway::detail {

struct replace_op {};

// Op, with `operand` as its second argument.
template <class Op, class V>
struct change_by {
  // A minimum or maximum seldom changes, and then a load is all it takes.
  static constexpr bool is_often_idle = is_one_of<Op, min_op, max_op>;
  V operand;

  HALFWAY_INLINE bits_of<V> operator()([[maybe_unused]] bits_of<V> old) const noexcept {
    if constexpr (is_same<Op, replace_op>) {
      return copy_bits<bits_of<V>>(operand);
    } else {
      return copy_bits<bits_of<V>>(evaluate(Op{}, copy_bits<V>(old), operand));
    }
  }
};

// A change to the 16 bits from `shift` on of a word.
template <class Change>
struct change_in_word {
  static constexpr bool is_often_idle = Change::is_often_idle;
  Change change;
  u32 shift;

  HALFWAY_INLINE u32 operator()(u32 old) const noexcept {
    return (old & ~(0xffffU << shift)) | u32{change(static_cast<u16>(old >> shift))} << shift;
  }
};

template <class Bits>
struct outcome {
  Bits before_mine;
  Bits after_all;
};

// Applies the changes of the lanes in `peers` to `bits`, in lane order.
template <class Wave, class Bits, class Change, class Mask>
HALFWAY_INLINE outcome<Bits> apply_in_turn(Mask members, Mask peers, Change change, Bits bits) noexcept {
  outcome<Bits> result{bits, bits};
  const int lane = Wave::lane();
  for (Mask rest = peers; Wave::ballot(members, rest != 0) != 0; rest &= rest - 1) {
    const int source = rest != 0 ? Wave::first(rest) : lane;
    const Change next = value_in_lane<Wave>(members, change, source);
    if (rest != 0) {
      if (source == lane) result.before_mine = result.after_all;
      result.after_all = next(result.after_all);
    }
  }
  return result;
}

// After a failed swap. Lanes that want one cell pool their changes into one swap, and the wave waits a random time,
// ever longer, so that few swaps are under way at once and most of them succeed.
template <class Memory, class Bits, class Change>
HALFWAY_INLINE Bits update_contended(Bits* cell, Change change) noexcept {
  using wave = typename Memory::wave;
  constexpr u32 first_wait = 1U << 12;  // cycles
  constexpr u32 longest_wait = 1U << 19;
  auto members = wave::lasting(wave::active());
  const auto peers = lanes_with_same<wave>(members, Memory::address(cell));
  const int leader = wave::first(peers);
  for (u32 limit = first_wait;; limit = smaller(2 * limit, longest_wait)) {
    const u32 noise = value_in_lane<wave>(members, wave::clock(), wave::first(members)) * 0x9e3779b9U >> 8;
    wave::pause(noise & (limit - 1));
    const Bits seen = value_in_lane<wave>(members, Memory::load(cell), leader);
    const outcome<Bits> result = apply_in_turn<wave>(members, peers, change, seen);
    bool failed = false;
    if (wave::lane() == leader && result.after_all != seen)
      failed = Memory::swap_if(cell, seen, result.after_all) != seen;
    failed = has_lane(wave::ballot(members, failed), leader);
    members = wave::lasting(wave::ballot(members, failed));
    if (!failed) return result.before_mine;
  }
}

// Swaps the changed bits in if the cell still holds `seen`. If it does not, `seen` becomes what it holds.
template <class Memory, class Bits, class Change>
HALFWAY_INLINE bool try_update(Bits* cell, Change change, Bits& seen) noexcept {
  const Bits expected = seen;
  const Bits desired = change(expected);
  if (Change::is_often_idle && desired == expected) return true;
  seen = Memory::swap_if(cell, expected, desired);
  return seen == expected;
}

// Returns the bits that the change replaced.
template <class Memory, class Bits, class Change>
HALFWAY_INLINE Bits update_cell(Bits* cell, Change change) noexcept {
  using wave = typename Memory::wave;
  const auto members = wave::lasting(wave::active());
  Bits seen = Change::is_often_idle ? Memory::load(cell) : Memory::guess(cell);
  if constexpr (Memory::is_distant) {
    if (!try_update<Memory>(cell, change, seen)) seen = update_contended<Memory>(cell, change);
  } else {
    while (!try_update<Memory>(cell, change, seen)) {
    }
  }
  // Or the lanes that finish first may run ahead, and the caller's warp stays in pieces.
  wave::rejoin(members);
  return seen;
}

// The same for a value of 2, 4 or 8 bytes, through its word where the memory has no narrower access.
template <class Memory, class V, class Change>
HALFWAY_INLINE V update_value(V* pointer, Change change) noexcept {
  if constexpr (sizeof(V) == 2 && !Memory::has_16_bit_access) {
    const u32 shift = 8 * offset_in_word<Memory>(pointer);
    return make<V>(update_cell<Memory>(word_around<Memory, u32>(pointer), change_in_word<Change>{change, shift}) >>
                   shift);
  } else {
    return copy_bits<V>(update_cell<Memory>(reinterpret_cast<bits_of<V>*>(pointer), change));
  }
}

// Runs an operation on each half of a vector.
template <class Memory, class Operation, class V>
HALFWAY_INLINE V update_parts(V* pointer, V value) noexcept {
  auto* const parts = reinterpret_cast<split_type<V>*>(pointer);
  const auto low = Operation::template run<Memory>(parts, low_part(value));
  return join(low, Operation::template run<Memory>(parts + 1, high_part(value)));
}

template <class Op>
struct atomic_update {
  template <class Memory, class V>
  HALFWAY_INLINE static V run(V* pointer, V value) noexcept {
    if constexpr (sizeof(V) > 8) {
      return update_parts<Memory, atomic_update>(pointer, value);
    } else if constexpr (is_same<Op, replace_op> && sizeof(V) > 2) {
      return copy_bits<V>(Memory::exchange(reinterpret_cast<bits_of<V>*>(pointer), copy_bits<bits_of<V>>(value)));
    } else {
      return update_value<Memory>(pointer, change_by<Op, V>{value});
    }
  }
};

struct replace_if_equal {
  static constexpr bool is_often_idle = true;
  u16 expected, desired;

  HALFWAY_INLINE u16 operator()(u16 old) const noexcept { return old == expected ? desired : old; }
};

// Returns what it found.
struct atomic_swap_if {
  template <class Memory, class V>
  HALFWAY_INLINE static V run(V* pointer, V expected, V desired) noexcept {
    using bits = bits_of<V>;
    if constexpr (sizeof(V) == 2 && !Memory::has_16_bit_access) {
      return update_value<Memory>(pointer, replace_if_equal{expected.bits(), desired.bits()});
    } else {
      return copy_bits<V>(
          Memory::swap_if(reinterpret_cast<bits*>(pointer), copy_bits<bits>(expected), copy_bits<bits>(desired)));
    }
  }
};

}  // namespace halfway::detail
