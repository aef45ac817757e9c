// int8 products without VNNI. Its includer defines Words, one register of ints, and
// multiply_bytes().

#include "isa/x86.cl"

#if INT8_PRODUCTS
#define HAS_INT8_DOT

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

INLINE int16 dot_readied(int16 sums, int16 w, Words magnitudes, Words signs) {
#ifdef USES_AVX512
  return sums + dot_words(w, magnitudes, signs);
#else
  return sums + (int16)(dot_words(w.lo, magnitudes, signs), dot_words(w.hi, magnitudes, signs));
#endif
}

INLINE int16 dot_step(int16 sums, int16 w, int v) {
  return dot_readied(sums, w, magnitudes_of(v), signs_of(v));
}

typedef struct __attribute__((packed)) {
  Words words;
} UnalignedWords;

typedef struct __attribute__((packed)) {
  int word;
} UnalignedInt;

INLINE Words excess_words(Words v) { return dot_words(0, magnitudes_of(v), signs_of(v)); }
INLINE int excess(int v) { return excess_words(v).x; }

// The excess of `count` activations, a multiple of 4.
INLINE int row_excess(global const char* row, size_t count) {
  Words parts = 0;
  size_t k = 0;
  for (; k + sizeof parts <= count; k += sizeof parts)
    parts += excess_words(((global const UnalignedWords*)(row + k))->words);
  int sum = 0;
  UNROLLED_FOR (i, sizeof parts / 4) sum += parts[i];
  for (; k < count; k += 4) sum += excess(((global const UnalignedInt*)(row + k))->word);
  return sum;
}

#endif
