// The stages of ops/chain.cl as source: what src/ops/chain_source.cpp writes them with.

#include "ops/buffers.cl"
#include "ops/levels.cl"
#include "ops/wide_formula.cl"

#define BLOCK(type, buffer, base) ((global type*)(buffers[buffer] + 16L * (base)))

// `zero` keeps the compiler from rewriting a function of a number, which would change its bits.
#define NUMBER(bits) ((bits) ^ zero)
#define OPEN_STAGES(stages, call) const int stages = (call).zero

// An int64 beside 32-bit values is an index, which is out of range either way.
INLINE int as_index(long index) { return (int)clamp(index, (long)INT_MIN, (long)INT_MAX); }

// real_NAME and whole_NAME, for each function of ops/functions.h. Drivers define names such as sqrt
// as macros, so each is pasted before it is passed on.
#define DEFINE_FUNCTION(name, value)                               \
  INLINE int name(int i, int j, int k) {                           \
    const float a = as_float(i), b = as_float(j), c = as_float(k); \
    return value;                                                  \
  }
#define DEFINE_REAL(name, arguments, real) DEFINE_FUNCTION(real_##name, as_int((float)(real)))
#define DEFINE_BOTH(name, arguments, real, whole) \
  DEFINE_FUNCTION(real_##name, as_int((float)(real))) DEFINE_FUNCTION(whole_##name, whole)
#define DEFINE_TEST(name, real, whole) \
  DEFINE_FUNCTION(real_##name, (real)&1) DEFINE_FUNCTION(whole_##name, (whole)&1)
#define DEFINE_WHOLE(name, arguments, whole) DEFINE_FUNCTION(real_##name, whole)
FORMULA_FUNCTIONS(DEFINE_REAL, DEFINE_BOTH, DEFINE_TEST, DEFINE_WHOLE)

// The generated source, which follows the kernel, defines it.
INLINE void run_stage(int stage, uint item, Buffers buffers, int zero);
