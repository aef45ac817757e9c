// Lets one source serve GPUs and CPUs. A `vint` is what one work-item computes at a time: one
// value on a GPU (LANES = 1), and sixteen neighbours in an explicit vector on a CPU (LANES = 16).

#define INLINE static inline __attribute__((always_inline))

// A program starts with a file of forms/, and then one of isa/ unless it is plain OpenCL C.
#if INT8_PRODUCTS + FLOAT32_PRODUCTS + HALF_PRODUCTS + BFLOAT16_PRODUCTS != 1
#error "no instruction set has a product for this form"
#endif

// PoCL compiles for a processor without an instruction set's FEATURES unless a function asks for
// them, and aborts when it has merged such a function into a kernel. So dot products stand in
// DOT_INLINE functions, which only a ROUTINE may call. That stays apart unless it asks for a
// work-item's position, or it or anything that it calls takes or returns a vector wider than the
// processor's.
#ifndef FEATURES
#define FEATURES
#endif
#define DOT_INLINE FEATURES INLINE
#if LANES > 1
#define ROUTINE static FEATURES __attribute__((noinline))
#else
#define ROUTINE INLINE
#endif

// For a build option of something rare. A CPU's kernel that has it also serves the cases without,
// so that few variants are needed; `present` tells them apart.
#define USES(option, present) ((option) && (LANES == 1 || (present)))

#define CEIL_DIV(a, b) (((a) + (b)-1) / (b))

#define GROUP_KERNEL kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void

// Loops whose arrays must end up in registers. Compilers unroll before they inline, so a bound that
// is a function's argument needs a `most` that is a constant already.
#define UNROLLED_FOR(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)
#define UNROLLED_UP_TO(i, count, most) \
  UNROLLED_FOR (i, most)               \
    if (i < (count))

#if LANES == 16

typedef char16 vchar;
typedef short16 vshort;
typedef int16 vint;
typedef uint16 vuint;
typedef long16 vlong;
typedef float16 vfloat;
#define to_vchar convert_char16
#define to_vshort convert_short16
#define to_vint convert_int16
#define to_vlong convert_long16
#define to_vfloat convert_float16
#define as_vuint as_uint16
#define as_vint as_int16
#define as_vfloat as_float16
#define first_lane(v) (v).s0
// PoCL's abs() takes a vector apart.
#define size_of(x) (as_uint16((x) ^ (x) >> 31) - as_uint16((x) >> 31))
#define gather(t, i)                                                                        \
  ((int16)(t[i.s0], t[i.s1], t[i.s2], t[i.s3], t[i.s4], t[i.s5], t[i.s6], t[i.s7], t[i.s8], \
           t[i.s9], t[i.sa], t[i.sb], t[i.sc], t[i.sd], t[i.se], t[i.sf]))

#ifdef HAS_UNALIGNED_VECTORS
// PoCL's vload16() and vstore16() move 128 bits at a time.
#define DEFINE_UNALIGNED(space, type)                                                    \
  typedef type##16 __attribute__((aligned(1))) loose_##space##_##type;                   \
  INLINE __attribute__((overloadable)) type##16 load_unaligned(space const type* p) {    \
    return *(space const loose_##space##_##type*)p;                                      \
  }                                                                                      \
  INLINE __attribute__((overloadable)) void store_unaligned(type##16 v, space type* p) { \
    *(space loose_##space##_##type*)p = v;                                               \
  }
DEFINE_UNALIGNED(global, char)
DEFINE_UNALIGNED(global, short)
DEFINE_UNALIGNED(global, int)
DEFINE_UNALIGNED(global, float)
DEFINE_UNALIGNED(private, int)
#else
#define load_unaligned(p) vload16(0, p)
#define store_unaligned(v, p) vstore16(v, 0, p)
#endif

INLINE long sum_lanes(long16 v) {
  const long8 eight = v.lo + v.hi;
  const long4 four = eight.lo + eight.hi;
  return four.x + four.y + four.z + four.w;
}

INLINE float sum_real_lanes(float16 v) {
  const float8 eight = v.lo + v.hi;
  const float4 four = eight.lo + eight.hi;
  return (four.x + four.y) + (four.z + four.w);
}

INLINE int largest_lane(int16 v) {
  const int8 eight = v.lo > v.hi ? v.lo : v.hi;
  const int4 four = eight.lo > eight.hi ? eight.lo : eight.hi;
  const int2 two = four.lo > four.hi ? four.lo : four.hi;
  return two.x > two.y ? two.x : two.y;
}

#else

typedef char vchar;
typedef short vshort;
typedef int vint;
typedef uint vuint;
typedef long vlong;
typedef float vfloat;
#define to_vchar(x) ((char)(x))
#define to_vshort(x) ((short)(x))
#define to_vint(x) ((int)(x))
#define to_vlong(x) ((long)(x))
#define to_vfloat(x) ((float)(x))
#define as_vuint as_uint
#define as_vint as_int
#define as_vfloat as_float
#define first_lane(v) (v)
#define size_of abs
#define load_unaligned(p) (*(p))
#define store_unaligned(v, p) (*(p) = (v))
#define gather(t, i) ((int)t[i])

INLINE long sum_lanes(long v) { return v; }
INLINE float sum_real_lanes(float v) { return v; }
INLINE int largest_lane(int v) { return v; }

#endif

INLINE vint larger(vint a, vint b) { return a > b ? a : b; }

// Every product that feeds a sum goes through this. A compiler is then left no choice of what to
// fuse, so a value has the same bits in whichever copy of a loop it is computed.
#ifdef NVIDIA
INLINE float mul_add(float a, float b, float c) { return fma(a, b, c); }
#else
INLINE vfloat mul_add(vfloat a, vfloat b, vfloat c) { return a * b + c; }
#endif

INLINE vint add_sums(vint a, vint b) {
  return INT8_PRODUCTS ? a + b : as_vint(as_vfloat(a) + as_vfloat(b));
}

// The library's own buffers are aligned and padded to 16 values, so they take whole vectors.
INLINE vint load_chars(global const char* p) { return to_vint(*(global const vchar*)p); }
INLINE vint load_shorts(global const short* p) { return to_vint(*(global const vshort*)p); }
INLINE vint load_ints(global const int* p) { return *(global const vint*)p; }
INLINE void store_chars(global char* p, vint v) { *(global vchar*)p = to_vchar(v); }
INLINE void store_shorts(global short* p, vint v) { *(global vshort*)p = to_vshort(v); }
INLINE void store_ints(global int* p, vint v) { *(global vint*)p = v; }

// A caller's buffer is neither: these touch only the `count` values that are left in its row.
#define DEFINE_EDGE_ACCESS(type, narrow)                                \
  INLINE vint load_some_##type##s(global const type* p, int count) {    \
    if (count >= LANES) return to_vint(load_unaligned(p));              \
    int values[LANES] = {0};                                            \
    for (int i = 0; i < count; ++i) values[i] = p[i];                   \
    return load_unaligned(values);                                      \
  }                                                                     \
  INLINE void store_some_##type##s(global type* p, vint v, int count) { \
    if (count >= LANES) {                                               \
      store_unaligned(narrow(v), p);                                    \
      return;                                                           \
    }                                                                   \
    int values[LANES];                                                  \
    store_unaligned(v, values);                                         \
    for (int i = 0; i < count; ++i) p[i] = (type)values[i];             \
  }
DEFINE_EDGE_ACCESS(char, to_vchar)
DEFINE_EDGE_ACCESS(short, to_vshort)
#ifdef load_first_ints
INLINE vint load_some_ints(global const int* p, int count) {
  return count >= LANES ? load_unaligned(p) : load_first_ints(p, max(count, 0));
}
INLINE void store_some_ints(global int* p, vint v, int count) {
  count >= LANES ? store_unaligned(v, p) : store_first_ints(p, v, max(count, 0));
}
#else
DEFINE_EDGE_ACCESS(int, to_vint)
#endif

// A caller's buffer arrives as two arguments, a base and an offset in bytes.
#define VIEW(name) global char *name##_base, ulong name##_offset
#define OPEN(type, name) ((global type*)(name##_base + name##_offset))
