// The arguments of every recurrent kernel. P(n) is n padded to a multiple of 16.
//
//   vectors       int32, indexed through LstmConstants
//   gate_inputs   int16 [steps][batch][gates][P(units)]: the scaled input terms, in running order
//   output_state  int8  [batch][P(outputs)]
//   cell_state    int16 [batch][P(units)]
//   output        step s of row b is at s * output_step_stride + b * output_row_stride
//   lengths       int32 [batch], or null. Step s has time first_time + s * time_direction; a row
//                 is idle from its length on: it keeps its state and outputs real zero.

#include "common/cell.cl"

#define LSTM_PARAMETERS                                                                        \
  constant LstmConstants *k, global const char *recurrent_weights,                             \
      global const char *projection_weights, global const int *vectors,                        \
      global const short *activations, global short *gate_inputs, global char *output_state,   \
      global short *cell_state, VIEW(output), long output_step_stride, long output_row_stride, \
      VIEW(lengths), int batch, int steps, int first_time, int time_direction

#define ROW_LENGTH(row) (lengths_base ? OPEN(const int, lengths)[row] : INT_MAX)
#define IS_ACTIVE(step, length) (first_time + (step)*time_direction < (length))
#define OUTPUT_ROW(step, row) \
  (OPEN(char, output) + (step)*output_step_stride + (row)*output_row_stride)
