// Sets of up to 128 small numbers in one vector, and sets of up to 32 in one word.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

typedef uint64_t Bits __attribute__((vector_size(16)));
enum { BITS_CAPACITY = 128 };

#define NO_BITS ((Bits){0, 0})
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Unrolled loops keep their arrays in registers.
#ifdef __OPTIMIZE_SIZE__
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

static inline bool any(Bits set) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true((v128_t)set);
#else
  return (set[0] | set[1]) != 0;
#endif
}

static inline bool none(Bits set) { return !any(set); }
static inline bool same(Bits a, Bits b) { return none(a ^ b); }
static inline bool within(Bits part, Bits whole) { return none(part & ~whole); }
static inline int count(Bits set) { return __builtin_popcountll(set[0]) + __builtin_popcountll(set[1]); }

// The set must not be empty.
static inline int first(Bits set) { return set[0] ? __builtin_ctzll(set[0]) : 64 + __builtin_ctzll(set[1]); }

// A load is quicker than a shift into the right lane.
extern const Bits singletons[BITS_CAPACITY];

static inline Bits only(int member) { return singletons[member]; }
static inline bool has(Bits set, int member) { return any(set & only(member)); }

// One bit of each of a word's bytes. The product lines them up in its top byte.
static inline uint32_t gather_bit(uint64_t bytes, int index) {
  return (uint32_t)((bytes >> index & 0x0101010101010101ULL) * 0x0102040810204080ULL >> 56);
}

// The indexes of the bytes that have this bit set. There are at most BITS_CAPACITY of them.
static inline Bits bytes_with_bit(const uint8_t *bytes, int length, int index) {
  _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a word's first byte is its lowest");
  uint64_t halves[2] = {0};
  int at = 0;
  UNROLLED for (uint64_t word; at + 8 <= length; at += 8) {
    __builtin_memcpy(&word, bytes + at, sizeof word);
    halves[at / 64] |= (uint64_t)gather_bit(word, index) << at % 64;
  }
  for (; at < length; at++) halves[at / 64] |= (uint64_t)(bytes[at] >> index & 1) << at % 64;
  return (Bits){halves[0], halves[1]};
}

// Walks the halves in plain registers, since taking lanes out of a vector for each member is slow.
typedef struct {
  uint64_t word, next_word;
  int offset;
  bool once;
} BitsWalk;

static inline BitsWalk walk_of(Bits set) { return (BitsWalk){set[0], set[1], 0, true}; }

__attribute__((always_inline)) static inline bool walk_next(BitsWalk *walk, int *member) {
  if (!walk->word) {
    if (!walk->next_word) return false;
    *walk = (BitsWalk){walk->next_word, 0, 64, true};
  }
  *member = walk->offset + __builtin_ctzll(walk->word);
  walk->word &= walk->word - 1;
  return true;
}

#define EACH_MEMBER(member, set)                                                                                       \
  for (BitsWalk member##_walk = walk_of(set); member##_walk.once; member##_walk.once = false)                          \
    for (int member; walk_next(&member##_walk, &member);)

// A hash of 24 bits. Multiplying by large odd numbers stirs every bit of both words into the high ones.
static inline unsigned hash_pair(uint64_t a, uint64_t b) {
  return (unsigned)((a * 0x9e3779b97f4a7c15ULL + b) * 0xff51afd7ed558ccdULL >> 40);
}

typedef uint32_t Mask;

static inline Mask bit(int index) { return 1U << index; }
static inline int bit_count(Mask mask) { return __builtin_popcount(mask); }
static inline int lowest_bit(Mask mask) { return __builtin_ctz(mask); }
static inline int highest_bit(Mask mask) { return 31 - __builtin_clz(mask); }
static inline bool several_bits(Mask mask) { return (mask & (mask - 1)) != 0; }
static inline bool one_bit(Mask mask) { return mask && !several_bits(mask); }

// Counts upward through the subsets of `whole`, and wraps round to 0.
static inline Mask next_subset(Mask part, Mask whole) { return (part - whole) & whole; }

// The mask must be below 2^31.
#define EACH_BIT(index, mask)                                                                                          \
  for (int index, index##_left = (int)(mask); index##_left && (index = lowest_bit((Mask)index##_left), true);          \
       index##_left &= index##_left - 1)
