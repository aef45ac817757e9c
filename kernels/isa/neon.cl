// smull and sadalp, which every 64-bit Arm has. The built-in device uses them for cpu_generic.
//
// smull makes shorts of two weights of each of four columns, and sadalp adds each two to an int.
// They may not be added as shorts first: twice -128 x -128 is too large.

#if INT8_PRODUCTS
#define DEEP_ROWS 4  // The products need registers too.
#endif

#include "isa/aarch64.cl"

#if INT8_PRODUCTS

#define OF_TWO(instruction, result, a, b) \
  __asm__ volatile(instruction : "=w"(result) : "w"(a), "w"(b))
#define even_shorts(result, a, b) OF_TWO("uzp1 %0.8h, %1.8h, %2.8h", result, a, b)
#define odd_shorts(result, a, b) OF_TWO("uzp2 %0.8h, %1.8h, %2.8h", result, a, b)
#define multiply_low_bytes(result, a, b) OF_TWO("smull %0.8h, %1.8b, %2.8b", result, a, b)
#define multiply_high_bytes(result, a, b) OF_TWO("smull2 %0.8h, %1.16b, %2.16b", result, a, b)
#define add_pairs(sums, shorts) __asm__ volatile("sadalp %0.4s, %1.8h" : "+w"(sums) : "w"(shorts))
#define spread_short(result, shorts, i) \
  __asm__ volatile("dup %0.8h, %1.h[%2]" : "=w"(result) : "w"(shorts), "i"(i))

// Those of word `lane` of each row.
INLINE void multiply_word(Quarter (*sums)[4], const int count, const int4* values, const int lane,
                          global const char* weights, global const char* ahead) {
  // [the first or the last two bytes of a word][8 columns]
  int4 words[4], halves[2][2], pair;
  UNROLLED_FOR (q, 4) words[q] = load_in_order(weights + 16 * q);
  if (count > 2) fetch_early(ahead);
  spread_short(pair, values[0], 2 * lane);
  UNROLLED_FOR (i, 2) {
    even_shorts(halves[0][i], words[2 * i], words[2 * i + 1]);
    odd_shorts(halves[1][i], words[2 * i], words[2 * i + 1]);
  }
  UNROLLED_UP_TO (n, 2 * count, 2 * DEEP_ROWS) {
    int4 products[4];
    UNROLLED_FOR (i, 2) {
      multiply_low_bytes(products[2 * i], halves[n % 2][i], pair);
      multiply_high_bytes(products[2 * i + 1], halves[n % 2][i], pair);
    }
    if (n + 1 < 2 * count) spread_short(pair, values[(n + 1) / 2], 2 * lane + (n + 1) % 2);
    UNROLLED_FOR (q, 4) add_pairs(sums[n / 2][q], products[q]);
  }
}

INLINE void multiply_words(Quarter (*sums)[4], const int count, global const char** rows, size_t k,
                           global const char* weights, global const char* ahead) {
  int4 values[DEEP_ROWS];
  UNROLLED_UP_TO (r, count, DEEP_ROWS) values[r] = load_in_order(rows[r] + k);
  UNROLLED_FOR (i, 4) multiply_word(sums, count, values, i, weights + 64 * i, ahead + 64 * i);
}

#endif
