// The memory of a launch that reads a plan's table, which is the first buffer. The second is the
// arena. A null one stands for that, because a driver spends time on each buffer that it is given.
// It spends some on a null one too, so a kernel for one plan takes only BUFFERS, an even number.

#include "common/fixed_point.cl"
#include "ops/task.h"

#ifndef BUFFERS
#define BUFFERS 16
#endif

#define FIRST_2(X) X(0), X(1)
#define FIRST_4(X) FIRST_2(X), X(2), X(3)
#define FIRST_6(X) FIRST_4(X), X(4), X(5)
#define FIRST_8(X) FIRST_6(X), X(6), X(7)
#define FIRST_10(X) FIRST_8(X), X(8), X(9)
#define FIRST_12(X) FIRST_10(X), X(10), X(11)
#define FIRST_14(X) FIRST_12(X), X(12), X(13)
#define FIRST_16(X) FIRST_14(X), X(14), X(15)
#define PASTED_FIRST(count, X) FIRST_##count(X)
#define FIRST(count, X) PASTED_FIRST(count, X)

#define BUFFER_NAME(i) given##i
#define BUFFER_PARAMETER(i) global char* BUFFER_NAME(i)
#define BUFFER_PARAMETERS FIRST(BUFFERS, BUFFER_PARAMETER), TaskOffsets offsets
#define OPEN_BUFFERS(buffers)                                        \
  global char* const given[BUFFERS] = {FIRST(BUFFERS, BUFFER_NAME)}; \
  UNROLLED_FOR (i, BUFFERS) buffers[i] = (given[i] != 0 ? given[i] : given1) + offsets.at[i]

#ifdef NVIDIA
typedef global char* local const* Buffers;
#else
typedef global char* const* Buffers;
#endif
