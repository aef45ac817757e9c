// The numbers that a launch of a recurrent kernel gets; see recurrent/interface.cl. Both C++ and
// OpenCL C include this file, after defining Int64. Offsets are in bytes, and strides in elements.

typedef struct {
  // Offsets in `packed`, which starts with the vectors.
  Int64 input_weights;
  Int64 recurrent_weights;
  Int64 projection_weights;
  Int64 cell_state;  // In `state`, which starts with the output state.
  Int64 input_offset;
  Int64 input_step_stride;
  Int64 input_row_stride;
  Int64 output_offset;
  Int64 output_step_stride;
  Int64 output_row_stride;
  Int64 lengths_offset;
  int batch;
  int steps;
  int first_time;
  int time_direction;
  int mirrored_time;
  int first_direction;
  int scratch_stride;  // In bytes.
  int padding;
} Call;
