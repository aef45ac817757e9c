// What a driver would supply to a kernel that clang compiles for the built-in device.
//
// compile.py gives each kernel one more parameter, `work_item`, so only a kernel's own body can ask
// for its position. A group is one work-item, or a run of independent ones: there are no barriers.

#include <opencl-c-base.h>

#define BUILT_IN
#define OVERLOAD static inline __attribute__((always_inline, overloadable))

typedef struct {
  size_t global_id[2];
  size_t group_id[2];
  size_t groups[2];
} WorkItem;

#define get_global_id(axis) work_item.global_id[axis]
#define get_group_id(axis) work_item.group_id[axis]
#define get_num_groups(axis) work_item.groups[axis]
#if GROUP == 1
#define get_local_id(axis) ((size_t)0)
#else
// Without definitions, so that a kernel that uses them fails to link.
size_t get_local_id(uint axis);
void barrier(uint fence);
#endif

// clang would make a `local` array one static for all threads. This puts it on the stack.
#define local

// Argument, in src/device/backend.hpp, says what a word holds.
#define DECLARE_ARGUMENT(type, name, word) \
  type name = *(type*)(sizeof(type) > sizeof(word) ? word : (size_t)&word)

#define convert_char16(x) __builtin_convertvector(x, char16)
#define convert_short16(x) __builtin_convertvector(x, short16)
#define convert_int16(x) __builtin_convertvector(x, int16)
#define convert_long16(x) __builtin_convertvector(x, long16)
#define convert_float16(x) __builtin_convertvector(x, float16)

OVERLOAD long convert_long_sat(float x) {
  return x >= 0x1p63f ? LONG_MAX : x > -0x1p63f ? (long)x : x == x ? LONG_MIN : 0;
}

#define DEFINE_ORDER(type)                                    \
  OVERLOAD type min(type a, type b) { return b < a ? b : a; } \
  OVERLOAD type max(type a, type b) { return a < b ? b : a; } \
  OVERLOAD type clamp(type x, type low, type high) { return min(max(x, low), high); }
DEFINE_ORDER(int)
DEFINE_ORDER(uint)
DEFINE_ORDER(long)
DEFINE_ORDER(ulong)
DEFINE_ORDER(int2)
DEFINE_ORDER(int16)

OVERLOAD uint abs(int x) { return x < 0 ? -(uint)x : x; }
OVERLOAD ulong abs(long x) { return x < 0 ? -(ulong)x : x; }
OVERLOAD int clz(int x) { return x != 0 ? __builtin_clz(x) : 32; }
OVERLOAD uint clz(uint x) { return clz((int)x); }
OVERLOAD long clz(long x) { return x != 0 ? __builtin_clzl(x) : 64; }
OVERLOAD ulong clz(ulong x) { return clz((long)x); }
OVERLOAD int all(int16 x) { return __builtin_reduce_max(x) < 0; }

#define DEFINE_MOVES(space, type, count)                                \
  OVERLOAD type##count vload##count(size_t i, space const type* p) {    \
    typedef type##count __attribute__((aligned(1))) Loose;              \
    return ((space const Loose*)p)[i];                                  \
  }                                                                     \
  OVERLOAD void vstore##count(type##count v, size_t i, space type* p) { \
    typedef type##count __attribute__((aligned(1))) Loose;              \
    ((space Loose*)p)[i] = v;                                           \
  }
#define DEFINE_ALL_MOVES(type) \
  DEFINE_MOVES(global, type, 4) DEFINE_MOVES(global, type, 16) DEFINE_MOVES(private, type, 16)
DEFINE_ALL_MOVES(char)
DEFINE_ALL_MOVES(short)
DEFINE_ALL_MOVES(int)
DEFINE_ALL_MOVES(float)

#include "math.h"
#ifdef __aarch64__
#include "aarch64.h"
#else
#include "x86.h"
#endif
