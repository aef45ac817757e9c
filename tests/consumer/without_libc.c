/* Runs a model through the C interface with no C library, so that any compiler can link it. Its
 * status is the number of the check that failed. */

#include <qlstm/qlstm.h>

static qlstm_context_options options;
static int8_t codes[3][10];

int start(void) {
  static const size_t shape[] = {3, 10};
  static const qlstm_tensor input = {"input", QLSTM_INT8, 2, shape, codes, sizeof codes, 0, 0, 0};
  qlstm_context* context;
  qlstm_program* program;
  qlstm_session* session;
  qlstm_tensors* outputs;
  options.threads = 2;
  if (qlstm_context_open_with("builtin", &options, &context) != QLSTM_OK) return 1;
  if (qlstm_program_load(context, "missing", NULL, &program) != QLSTM_FILE_ERROR) return 2;
  if (qlstm_last_error()[0] == 0) return 3;
  if (qlstm_program_load(context, "tests/golden/step_plain.tflite", NULL, &program)) return 4;
  if (qlstm_session_create(program, &session) || qlstm_session_run(session, &input, 1, &outputs))
    return 5;
  return qlstm_tensors_find(outputs, "output")->bytes == 3 * 20 ? 0 : 6;
}
