// Every operator that only moves values. The box's first tensor is the input and its second the
// output. Indices outside the region get the bytes of `filler`.

#include "ops/common.cl"

INLINE bool is_inside(Box box, Region region, uint index) {
  bool inside = true;
  UNROLLED_FOR (i, MAX_RANK) {
    const int axis = MAX_RANK - 1 - i;
    if (axis >= box.rank) continue;
    const int along = index % box.size[axis];
    inside = inside && along >= region.begin[axis] && along < region.end[axis];
    index /= box.size[axis];
  }
  return inside;
}

#define MOVE(type) OPEN(type, output)[at.y] = inside ? OPEN(type, input)[at.x] : (type)filler

GROUP_KERNEL move(VIEW(input), VIEW(output), Box box, Region region, int input_start,
                  int output_start, int element_bytes, uint filler) {
  OWN_ITEM(box.count);
  const int2 at = locate(box, item) + (int2)(input_start, output_start);
  const bool inside = is_inside(box, region, item);
  if (element_bytes == 1) MOVE(uchar);
  if (element_bytes == 2) MOVE(ushort);
  if (element_bytes == 4) MOVE(uint);
}
