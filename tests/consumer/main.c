#include <qlstm/qlstm.h>
#include <stdio.h>

int main(void) {
  qlstm_context* context = NULL;
  qlstm_program* program = NULL;
  if (qlstm_context_open(NULL, &context) != QLSTM_OK) return 1;
  const qlstm_status status = qlstm_program_load(context, "missing.onnx", NULL, &program);
  puts(qlstm_last_error());
  qlstm_context_free(context);
  return status == QLSTM_FILE_ERROR && !program ? 0 : 1;
}
