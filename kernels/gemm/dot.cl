// The dot product of each path, behind one interface. Depths are in bytes, four for a float.
//
//   Weights  DOT_DEPTH consecutive weights of each of LANES matrix rows
//   Values   DOT_DEPTH consecutive activations
//   dot_step(sums, weights, values) adds one dot product to each lane, plus excess(values)
//
// A CPU can do the work that falls on the activations once for many products: ready_line() turns 64
// of them into READIED_PLANES lines, and dot_readied() takes Values from the first and the last.

#include "common/fixed_point.cl"

// Everything here has a form in plain OpenCL C. A file of isa/ replaces what it has better:
//
//   dot_of_bytes   on a GPU: a macro that adds four products of bytes to a sum
//   HAS_INT8_DOT   on a CPU: dot_step(), and with READIED_PLANES the two functions above
//   HAS_EXCESS     excess() and row_excess()
//   MATRIX_ROWS    a unit that multiplies that many rows at once, and pays from FEWEST_MATRIX_ROWS
//                  on: multiply_tiles(), and load_matrix_line() for MATRIX_DEPTH bytes of a row
//   REGISTER_TILES beside such a unit, the tiles of a strip whose sums fit the ordinary registers
//   HAS_DEEP_PRODUCTS  multiply_deep(), for up to DEEP_ROWS rows
//   HAS_PROLOGUE   ask_for_features(), with which a kernel with dot products starts: PoCL 7 gives
//                  all functions the features of the first that is called
//   HAS_PREFETCH   fetch_early() and fetch_to_write()
//   HAS_SPIN_WAIT  spin_pause() and clang's atomics, so that work-groups can share a step

#if LANES > 1 && !defined(TILE_ROWS)
#error "a kernel with dot products needs the instruction set that with_strip() asks for"
#endif

#ifndef HAS_PROLOGUE
INLINE void ask_for_features(void) {}
#endif

// A loop of the instruction set's own. It adds to sums[r * step] the product of rows[r] with one
// tile of 16 columns, for as many bytes of the depth as it likes, and returns their number.
// Meanwhile it fetches from `ahead` on.
#ifndef HAS_DEEP_PRODUCTS
#define DEEP_ROWS 0
#define multiply_deep(sums, step, count, rows, weights, depth, ahead) 0
#endif

#ifndef HAS_PREFETCH
INLINE void fetch_early(global const char* line) {}
INLINE void fetch_to_write(global void* line) {}
#endif

#if LANES == 1

#define DOT_DEPTH 16
typedef int4 Weights;
typedef int4 Values;

#if FLOAT32_PRODUCTS
INLINE int dot4(int a, int b, int sum) {
  return as_int(mul_add(as_float(a), as_float(b), as_float(sum)));
}
#elif defined(dot_of_bytes)
INLINE int dot4(int a, int b, int sum) { return dot_of_bytes(a, b, sum); }
#else
#define PLAIN_DOT 1
// By shifts, because compilers go through 16-bit values to convert a char4.
INLINE int4 signed_bytes(int word) { return (int4)word << (int4)(24, 16, 8, 0) >> 24; }
INLINE int dot_unpacked(int a, int4 b, int sum) {
  const int4 products = signed_bytes(a) * b;
  return sum + products.x + products.y + products.z + products.w;
}
INLINE int dot4(int a, int b, int sum) { return dot_unpacked(a, signed_bytes(b), sum); }
#endif
#ifndef PLAIN_DOT
#define PLAIN_DOT 0
#endif

INLINE int dot_step(int sum, Weights w, Values v) {
  return dot4(w.w, v.w, dot4(w.z, v.z, dot4(w.y, v.y, dot4(w.x, v.x, sum))));
}

INLINE Values load_values(global const char* p) { return as_int4(vload16(0, p)); }

#else

#define DOT_DEPTH 4
typedef int16 Weights;
typedef int Values;

#if FLOAT32_PRODUCTS

INLINE int16 dot_step(int16 sums, Weights w, Values v) {
  return as_int16(mul_add(as_float16(w), as_float(v), as_float16(sums)));
}

#elif !defined(HAS_INT8_DOT)

#define signed_byte(word, i) (((word) << (24 - 8 * (i))) >> 24)

INLINE int16 dot_step(int16 sums, Weights w, Values v) {
  return sums + signed_byte(w, 0) * signed_byte(v, 0) + signed_byte(w, 1) * signed_byte(v, 1) +
         signed_byte(w, 2) * signed_byte(v, 2) + signed_byte(w, 3) * signed_byte(v, 3);
}

#endif

typedef struct __attribute__((packed)) {
  int word;
} UnalignedWord;

INLINE Values load_values(global const char* p) { return ((global const UnalignedWord*)p)->word; }

#endif

#ifndef READIED_PLANES
#define READIED_PLANES 1
INLINE void ready_line(global char* first, global char* last) {}
#define dot_readied(sums, w, v, last) dot_step(sums, w, v)
#endif

#ifndef HAS_EXCESS
INLINE int excess(Values v) { return 0; }
INLINE int row_excess(global const char* row, size_t count) { return 0; }
#endif

// The end of a row whose length is not a multiple of DOT_DEPTH.
INLINE Values load_last_values(global const char* p, int count) {
  union {
    char bytes[DOT_DEPTH];
    Values values;
  } last;
  last.values = (Values)0;
  for (int i = 0; i < count; ++i) last.bytes[i] = p[i];
  return last.values;
}
