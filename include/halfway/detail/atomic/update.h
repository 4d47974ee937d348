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
  u16 shift;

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

// After failed swaps. Lanes that want one cell pool their changes into one swap. In distant memory the wave also waits
// a random time, ever longer, so that few swaps are under way at once and most of them succeed.
template <class Memory, class Bits, class Change>
HALFWAY_INLINE Bits update_contended(Bits* cell, Change change) noexcept {
  using wave = typename Memory::wave;
  constexpr u32 first_wait = 1U << 12;  // cycles
  constexpr u32 longest_wait = 1U << 19;
  auto members = wave::active();
  const auto peers = lanes_with_same<wave>(members, address_of(cell));
  const int leader = wave::first(peers);
  for (u32 limit = first_wait;; limit = smaller(2 * limit, longest_wait)) {
    if constexpr (Memory::is_distant) {
      const u32 noise = value_in_lane<wave>(members, wave::clock(), wave::first(members)) * 0x9e3779b9U >> 8;
      wave::pause(noise & (limit - 1));
    }
    const Bits seen = value_in_lane<wave>(members, Memory::load(cell), leader);
    const outcome<Bits> result = apply_in_turn<wave>(members, peers, change, seen);
    bool failed = false;
    if (wave::lane() == leader && result.after_all != seen)
      failed = Memory::swap_if(cell, seen, result.after_all) != seen;
    failed = has_lane(wave::ballot(members, failed), leader);
    members = wave::ballot(members, failed);
    if (!failed) return result.before_mine;
  }
}

// Returns the bits that the change replaced. `seen` is the latest news of the cell.
template <class Memory, int Attempts, class Bits, class Change>
HALFWAY_INLINE Bits update_cell(Bits* cell, Change change, Bits seen) noexcept {
  if constexpr (Attempts == 0) {
    return update_contended<Memory>(cell, change);
  } else {
    for (;;) {
      const Bits desired = change(seen);
      if (Change::is_often_idle && desired == seen) return seen;
      const Bits found = Memory::swap_if(cell, seen, desired);
      if (found == seen) return seen;
      if constexpr (has_wave<Memory>) {
        return update_cell<Memory, Attempts - 1>(cell, change, found);
      } else {
        seen = found;
      }
    }
  }
}

template <class Memory, class Bits, class Change>
HALFWAY_INLINE Bits update_cell(Bits* cell, Change change) noexcept {
  // Nearby, a swap costs less than pooling does.
  constexpr int lone_attempts = Memory::is_distant ? 1 : Memory::tries;
  return update_cell<Memory, lone_attempts>(cell, change,
                                            Change::is_often_idle ? Memory::load(cell) : Memory::guess(cell));
}

// The same for a value of 2, 4 or 8 bytes, through its word where the memory has no narrower access.
template <class Memory, class V, class Change>
HALFWAY_INLINE V update_value(V* pointer, Change change) noexcept {
  if constexpr (sizeof(V) == 2 && !Memory::has_16_bit_access) {
    const auto shift = static_cast<u16>(is_second(pointer) ? 16 : 0);
    return make<V>(update_cell<Memory>(word_around<u32>(pointer), change_in_word<Change>{change, shift}) >> shift);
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
