// Ahead of streamed.cl: turns a chunk's input into the fragments that its warps load.
//
// A work-group takes 16 rows of one step. They become a packed tile: the rows' Encodings, then
// uint4 [slice][lane]. Parcels are [direction][step][batch / 16].
//
// Options: INPUTS, OWN_SLICES, GROUP.

#include "nvidia/fragments.cl"
#include "recurrent/interface.cl"

#define INPUT_SLICES SLICES_OF(INPUTS)

GROUP_KERNEL streamed_input(RECURRENT_PARAMETERS, global int4* packed_tiles) {
  local int2 ranges[16];
  OPEN_RUN;
  const Input input = OPEN_INPUT;
  const int item = local_id();
  const uint tiles = CEIL_DIV(batch, 16);
  const long step = (uint)get_group_id(0) / tiles;
  const long first = (uint)get_group_id(0) % tiles * 16;
  const RowPair pair = open_rows(input.first + step * input.step_stride + first * input.row_stride,
                                 input.row_stride, batch - first, INPUTS, item / 32, GROUP / 32);
  global int4* packed_tile = packed_tiles + (run.direction * get_num_groups(0) + get_group_id(0)) *
                                                (16 + 32 * INPUT_SLICES);
  Raw raw[OWN_SLICES][4];
  load_raw(raw, &pair);
  if (QUANTIZES_ROWS) {
    if (item < 16) ranges[item] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    share_ranges(ranges, raw, false);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < 16) packed_tile[item] = row_dequant_in(ranges, item, false);
  }
  int fragments[OWN_SLICES][4];
  make_fragments(fragments, raw, &pair, ranges, false);
  UNROLLED_FOR (s, OWN_SLICES) {
    const int* words = fragments[s];
    if (slice_at(&pair, s) < INPUT_SLICES)
      packed_tile[16 + 32 * slice_at(&pair, s) + item % 32] =
          (int4)(words[0], words[1], words[2], words[3]);
  }
}
