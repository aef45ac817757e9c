// How the tensor-core GEMMs reach a caller's buffers, which may have any alignment. A work-item
// stores RUN neighbouring outputs at a time.
//
// Stores saturate. With WHOLE_RANGE, `low` and `high` are the type's own limits, so that is enough.

#if WHOLE_RANGE
#define STORE_SATURATES
#endif
#include "gemm/interface.cl"

#define WIDENING (OPERAND_BYTES == 2 ? 2 : 1)
#define RUN_BYTES (RUN * OUTPUT_BYTES)
#define INPUT_IS_ALIGNED ((((size_t)OPEN(char, input) | outer_stride | inner_stride) & 15) == 0)
#define OUTPUT_IS_ALIGNED \
  (((size_t)OPEN(char, output) | output_stride * OUTPUT_BYTES) % RUN_BYTES == 0)

// 16 bytes from any address, touching only the aligned words that hold one from `first` up to
// `end`.
INLINE uint4 load_skewed_from(global const char* p, int first, int end) {
  const int skew = INT8_PRODUCTS ? (size_t)p & 3 : 0;
  global const uint* aligned = (global const uint*)(p - skew);
  uint w[5];
  UNROLLED_FOR (i, 5)
    w[i] = end > max(first, 0) && 4 * i < skew + end && 4 * i + 4 > skew + first ? aligned[i] : 0;
  if (!INT8_PRODUCTS) return (uint4)(w[0], w[1], w[2], w[3]);
  const uint selector = 0x3210 + 0x1111 * skew;
  return (uint4)(pick_bytes(w[0], w[1], selector), pick_bytes(w[1], w[2], selector),
                 pick_bytes(w[2], w[3], selector), pick_bytes(w[3], w[4], selector));
}

// What follows the first `count` meets zero weights.
INLINE uint4 load_skewed(global const char* p, int count) { return load_skewed_from(p, 0, count); }

INLINE uint word_of_run(const int run[RUN], const int word) {
  const int* v = run + 4 / OUTPUT_BYTES * word;
  if (OUTPUT_BYTES == 4) return v[0];
  if (OUTPUT_BYTES == 2) return pack_sat16(v[0], v[1]);
  return pack_sat8(v[0], v[1], v[2], v[3]);
}

// `count` outputs are left in the row.
INLINE void store_run(global Output* p, const int run[RUN], int count, bool aligned) {
  if (aligned && count >= RUN) {
#if RUN_BYTES == 16
    *(global uint4*)p =
        (uint4)(word_of_run(run, 0), word_of_run(run, 1), word_of_run(run, 2), word_of_run(run, 3));
#elif RUN_BYTES == 8
    *(global uint2*)p = (uint2)(word_of_run(run, 0), word_of_run(run, 1));
#else
    *(global uint*)p = word_of_run(run, 0);
#endif
    return;
  }
  UNROLLED_FOR (i, RUN) {
    if (i < count)
      p[i] = OUTPUT_BYTES == 4 ? run[i] : OUTPUT_BYTES == 2 ? sat16(run[i]) : sat8(run[i]);
  }
}
