// Schedule::rows. Group g runs the time loop for batch rows from g * group_rows on.
//
// A call of one step may pass its input as `frame`. The kernel then computes
// the input terms itself, which saves the GEMM's launch.

#include "recurrent/time_loop.cl"

GROUP_KERNEL lstm_rows(LSTM_PARAMETERS, int group_rows, global int* products, global char* staged,
                       VIEW(frame), long frame_row_stride, global const char* input_weights) {
  local long2 scratch[SUM_SCRATCH];
  const size_t first = get_group_id(0) * group_rows;
  const int rows = GROUP > 1 ? 1 : min(group_rows, batch - (int)first);
  const int units = pad16(k->units);
  const int sums = k->gates * units;
  products += first * products_stride(k);
  staged += first * staged_stride(k);

  const int frame_rows = frame_base ? rows : 0;
  for (int r = 0; r < frame_rows; ++r) {
    global const char* input = OPEN(const char, frame) + (first + r) * frame_row_stride;
    FOR_OWN (i, k->inputs) {
      store_chars(staged + r * staged_stride(k) + i, load_some_chars(input + i, k->inputs - i));
    }
  }
  share_global_writes();
  const Matrix matrix = {input_weights, frame_base ? sums : 0, k->inputs};
  multiply_rows(matrix, vectors + k->input_bias, frame_rows, staged, staged_stride(k), products,
                products_stride(k), false);
  share_global_writes();
  for (int r = 0; r < frame_rows; ++r) {
    FOR_OWN (i, sums) {
      const vint product = load_ints(products + r * products_stride(k) + i);
      store_shorts(gate_inputs + (first + r) * sums + i,
                   input_term(product, k->gate[i / units].input));
    }
  }
  share_global_writes();

  run_time_loop(LSTM_ARGUMENTS, first, rows, products, staged, scratch);
}
