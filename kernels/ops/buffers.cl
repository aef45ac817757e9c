// The memory of a launch that reads a plan's table, which is the first buffer. The second is the
// arena. A null one stands for that, because a driver spends time on each buffer that it is given.

#include "common/fixed_point.cl"
#include "ops/task.h"

#define EIGHT(X, p) X(p##0), X(p##1), X(p##2), X(p##3), X(p##4), X(p##5), X(p##6), X(p##7)
#define BUFFER_PARAMETER(name) global char* name
#define BUFFER_NAME(name) name
#define BUFFER_PARAMETERS \
  EIGHT(BUFFER_PARAMETER, low), EIGHT(BUFFER_PARAMETER, high), TaskOffsets offsets
#define OPEN_BUFFERS(buffers)                                                                   \
  global char* const given[TASK_BUFFERS] = {EIGHT(BUFFER_NAME, low), EIGHT(BUFFER_NAME, high)}; \
  UNROLLED_FOR (i, TASK_BUFFERS) buffers[i] = (given[i] != 0 ? given[i] : low1) + offsets.at[i]

#ifdef NVIDIA
typedef global char* local const* Buffers;
#else
typedef global char* const* Buffers;
#endif
