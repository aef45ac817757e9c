// Two terms of one gate, in as few registers and instructions as a form allows.

#include "nvidia/ptx.cl"
#include "recurrent/interface.cl"

#if INTEGER_RESULTS

typedef int TermPair;

INLINE TermPair pair_terms(const Cell* k, const int gate, int first, int second) {
  return pack_sat16(scale(first, k->gate[gate].input), scale(second, k->gate[gate].input));
}

// dp2a runs beside the busier pipe that shifts would take.
INLINE int term_in(TermPair pair, const int i) { return dp2a_low_unsigned(pair, 1 << 8 * i, 0); }

// Keeps the compiler from working the pair out later, from twice the registers.
INLINE void settle(TermPair* pair) { __asm__ volatile("" : "+r"(*pair)); }

#else

typedef float2 TermPair;

INLINE TermPair pair_terms(const Cell* k, const int gate, float first, float second) {
  return (float2)(term_of(k, gate, first), term_of(k, gate, second));
}

INLINE float term_in(TermPair pair, const int i) { return i ? pair.y : pair.x; }
INLINE void settle(TermPair* pair) {}

#endif
