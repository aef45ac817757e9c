// The dot product of each path, behind one interface. Depths are in bytes, four for a float.
//
//   Weights  DOT_DEPTH consecutive weights of each of LANES matrix rows
//   Values   DOT_DEPTH consecutive activations
//   dot_step(sums, weights, values) adds one dot product to each lane, plus excess(values)
//
// A CPU can do the work that falls on the activations once for many products: ready_line() turns 64
// of them into READIED_PLANES lines, and dot_readied() takes Values from the first and the last.

#include "common/fixed_point.cl"
#include "cpu/amx.cl"

// A kernel with dot products starts with this: PoCL 7 gives all functions the features of the first
// that is called.
#if defined(X86_AMX)
ROUTINE void ask_for_features(void) { shape_tiles(); }
#elif defined(X86_VNNI) || defined(X86_AVX_VNNI)
ROUTINE void ask_for_features(void) { volatile int kept = 0; }
#else
INLINE void ask_for_features(void) {}
#endif

// Into the second cache. Any address will do.
INLINE void fetch_early(global const char* line) {
#ifdef X86
  __builtin_prefetch((const void*)(size_t)line, 0, 2);
#endif
}

INLINE void fetch_to_write(global void* line) {
#ifdef X86
  __builtin_prefetch((const void*)(size_t)line, 1, 3);
#endif
}

#if LANES == 1

#define DOT_DEPTH 16
typedef int4 Weights;
typedef int4 Values;

#if FORM == FLOAT_FORM
INLINE int dot4(int a, int b, int sum) {
  return as_int(mul_add(as_float(a), as_float(b), as_float(sum)));
}
#elif defined(NVIDIA)
INLINE int dot4(int a, int b, int sum) { return dp4a(a, b, sum); }
#elif defined(INTEGER_DOT)
INLINE int dot4(int a, int b, int sum) { return sum + dot_4x8packed_ss_int(a, b); }
#elif defined(ARM_DOT)
#pragma OPENCL EXTENSION cl_arm_integer_dot_product_int8 : enable
INLINE int dot4(int a, int b, int sum) { return sum + arm_dot(as_char4(a), as_char4(b)); }
#elif defined(QCOM_DOT)
#pragma OPENCL EXTENSION cl_qcom_dot_product8 : enable
// It wants unsigned activations, so 128 is added to each; the host takes it off the bias. Sums
// start from zero, and so never come near its saturation.
INLINE int dot4(int a, int b, int sum) {
  return qcom_dot8_acc(as_uint(a), as_uint(b) ^ 0x80808080U, sum);
}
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

#if FORM == FLOAT_FORM

INLINE int16 dot_step(int16 sums, Weights w, Values v) {
  return as_int16(mul_add(as_float16(w), as_float(v), as_float16(sums)));
}

#elif defined(X86_VNNI) || defined(X86_AVX_VNNI)

// vpdpbusd wants unsigned activations, so 128 is added to each; the host takes it off the bias.
#define RAISE ((int)0x80808080)
#define READIED_PLANES 1

INLINE void ready_line(global char* first, global char* last) { *(global int16*)first ^= RAISE; }

// From LLVM 22 on, the builtins take vectors of bytes in place of ints.
#if __clang_major__ >= 22
#define as_operand(type, bytes, x) __builtin_astype(x, type __attribute__((vector_size(bytes))))
#else
#define as_operand(type, bytes, x) (x)
#endif
#define vpdpbusd(bits, sums, v, w) \
  __builtin_ia32_vpdpbusd##bits(sums, as_operand(uchar, bits / 8, v), as_operand(char, bits / 8, w))

// Macros, because a function would take a vector that is too wide for a ROUTINE.
#ifdef X86_VNNI
#define dot_readied(sums, w, v, last) vpdpbusd(512, sums, (int16)(v), w)
#else
#define dot_readied(sums, w, v, last)                   \
  ((int16)(vpdpbusd(256, (sums).lo, (int8)(v), (w).lo), \
           vpdpbusd(256, (sums).hi, (int8)(v), (w).hi)))
#endif
#define dot_step(sums, w, v) dot_readied(sums, w, (v) ^ RAISE, 0)

#elif defined(X86)

#ifdef X86_AVX512
typedef int16 Words;
#define multiply_bytes(a, b) __builtin_ia32_pmaddwd512(__builtin_ia32_pmaddubsw512(a, b), (Halves)1)
#else
typedef int8 Words;
#define multiply_bytes(a, b) __builtin_ia32_pmaddwd256(__builtin_ia32_pmaddubsw256(a, b), (Halves)1)
#endif
typedef char Bytes __attribute__((vector_size(sizeof(Words))));
typedef short Halves __attribute__((ext_vector_type(sizeof(Words) / 2)));

// vpmaddubsw wants one side unsigned, and cannot saturate if that is at most 128. So a negative
// activation passes its sign to the weight. -w overflows at -128 and ~w does not, but then each
// product is too large by that activation, whatever the weight: the excess.
#define HAS_EXCESS
#define READIED_PLANES 2

INLINE Words signs_of(Words values) { return __builtin_astype((Bytes)values < 0, Words); }

INLINE Words magnitudes_of(Words values) {
  const Bytes negative = (Bytes)signs_of(values);
  return __builtin_astype(((Bytes)values ^ negative) - negative, Words);
}

INLINE void ready_line(global char* first, global char* last) {
  UNROLLED_FOR (i, 64 / sizeof(Words)) {
    const Words values = ((global Words*)first)[i];
    ((global Words*)first)[i] = magnitudes_of(values);
    ((global Words*)last)[i] = signs_of(values);
  }
}

INLINE Words dot_words(Words weights, Words magnitudes, Words signs) {
  return multiply_bytes((Bytes)magnitudes, (Bytes)(weights ^ signs));
}

INLINE int16 dot_readied(int16 sums, Weights w, Words magnitudes, Words signs) {
#ifdef X86_AVX512
  return sums + dot_words(w, magnitudes, signs);
#else
  return sums + (int16)(dot_words(w.lo, magnitudes, signs), dot_words(w.hi, magnitudes, signs));
#endif
}

INLINE int16 dot_step(int16 sums, Weights w, Values v) {
  return dot_readied(sums, w, magnitudes_of(v), signs_of(v));
}

#else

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

#ifdef HAS_EXCESS

typedef struct __attribute__((packed)) {
  Words words;
} UnalignedWords;

INLINE Words excess_words(Words v) { return dot_words(0, magnitudes_of(v), signs_of(v)); }
INLINE int excess(Values v) { return excess_words(v).x; }

// Of `count` activations, a multiple of DOT_DEPTH.
INLINE int row_excess(global const char* row, size_t count) {
  Words parts = 0;
  size_t k = 0;
  for (; k + sizeof parts <= count; k += sizeof parts)
    parts += excess_words(((global const UnalignedWords*)(row + k))->words);
  int sum = 0;
  UNROLLED_FOR (i, sizeof parts / 4) sum += parts[i];
  for (; k < count; k += DOT_DEPTH) sum += excess(load_values(row + k));
  return sum;
}

#else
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
