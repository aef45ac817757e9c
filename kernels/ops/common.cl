// For the small operators on 8-bit codes, whose work-items compute one output each.

#include "common/fixed_point.cl"
#include "common/group.cl"
#include "ops/arguments.h"

// Declares `item`, or ends the work-items that only fill up the last group.
#define OWN_ITEM(count)                    \
  if (get_global_id(0) >= (count)) return; \
  const int item = get_global_id(0)

// The positions of an index of the box, counted in row-major order, in its two tensors.
INLINE int2 locate(Box box, uint index) {
  int2 position = 0;
  UNROLLED_FOR (i, MAX_RANK) {
    const int axis = MAX_RANK - 1 - i;
    if (axis >= box.rank) continue;
    position +=
        (int)(index % box.size[axis]) * (int2)(box.first_stride[axis], box.second_stride[axis]);
    index /= box.size[axis];
  }
  return position;
}

INLINE int requantize(int x, Requantization to) {
  return bound(scale_lanes(x, to.m, to.k) + to.zero_point, to.low, to.high);
}
