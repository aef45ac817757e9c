// What the instruction sets of 64-bit Arm have in common. Only the built-in device has them.
//
// A vint is four of the 32 registers: four Quarters of four columns. A tile of 6 x 16 sums leaves
// one register for 16 bytes of each row, and two for weights. An in-order core needs that loop in
// just this order, with no paired loads, so its loads and instructions are volatile.

#include "isa/cpu.cl"

// `yield` does not wait on most cores.
INLINE void spin_pause(void) { __builtin_arm_isb(15); }

#define HAS_DEEP_PRODUCTS
#ifndef DEEP_ROWS
#define DEEP_ROWS 6
#endif

typedef int4 Quarter;

INLINE int4 load_in_order(global const char* p) {
  typedef int4 __attribute__((aligned(1))) Loose;
  return *(global const volatile Loose*)p;
}

// Adds the products of 16 bytes of each row, from k on, with the 256 bytes of `weights`.
INLINE void multiply_words(Quarter (*sums)[4], const int count, global const char** rows, size_t k,
                           global const char* weights, global const char* ahead);

// What goes between the products of a tile's first weights, where a core would wait for its loads.
INLINE void load_behind(const int r, const int count, int4* values, global const char** rows,
                        size_t k, global const char* ahead) {
  if (r + 4 < count) values[r + 4] = load_in_order(rows[r + 4] + k);
  if (count >= 4 && r >= count - 4) fetch_early(ahead + 64 * (count - 1 - r));
}

// Defines multiply_words() for an instruction that multiplies a Quarter by one word of a register.
// Weights are loaded `early` registers before their turn.
#define DEFINE_MULTIPLY_WORDS(instruction)                                                     \
  INLINE void multiply_words(Quarter(*sums)[4], const int count, global const char** rows,     \
                             size_t k, global const char* weights, global const char* ahead) { \
    const int early = count > 4 ? 2 : 4;                                                       \
    int4 own[16], values[DEEP_ROWS];                                                           \
    UNROLLED_UP_TO (i, early, 4) own[i] = load_in_order(weights + 16 * i);                     \
    UNROLLED_UP_TO (r, count, 4) values[r] = load_in_order(rows[r] + k);                       \
    UNROLLED_FOR (i, 16) {                                                                     \
      UNROLLED_UP_TO (r, count, DEEP_ROWS) {                                                   \
        __asm__ volatile(instruction                                                           \
                         : "+w"(sums[r][i % 4])                                                \
                         : "w"(own[i]), "w"(values[r]), "i"(i / 4));                           \
        if (i == 0) load_behind(r, count, values, rows, k, ahead);                             \
      }                                                                                        \
      if (i + early < 16) own[i + early] = load_in_order(weights + 16 * (i + early));          \
    }                                                                                          \
  }

#if FLOAT32_PRODUCTS
DEFINE_MULTIPLY_WORDS("fmla %0.4s, %1.4s, %2.s[%3]")
#endif

// See gemm/dot.cl.
INLINE size_t multiply_deep(vint* sums, const int step, const int count,
                            global const char* const* rows, global const char* weights,
                            size_t depth, global const char* ahead) {
  Quarter parts[DEEP_ROWS][4];
  global const char* starts[DEEP_ROWS];
  UNROLLED_UP_TO (r, count, DEEP_ROWS) {
    starts[r] = rows[r];
    const vint own = sums[r * step];
    parts[r][0] = own.lo.lo, parts[r][1] = own.lo.hi;
    parts[r][2] = own.hi.lo, parts[r][3] = own.hi.hi;
  }
  depth &= -16;
#pragma nounroll
  for (size_t k = 0; k < depth; k += 16, weights += 256, ahead += 256) {
    __asm__("" : "+r"(k), "+r"(weights), "+r"(ahead));  // Or each row would get its own counter.
    multiply_words(parts, count, starts, k, weights, ahead);
  }
  UNROLLED_UP_TO (r, count, DEEP_ROWS)
    sums[r * step] = (vint)(parts[r][0], parts[r][1], parts[r][2], parts[r][3]);
  return depth;
}
