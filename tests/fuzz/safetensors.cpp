// A file is refused with an Error, or it becomes a model that is wholly supported.

#include <cstdlib>

#include "qlstm/model.hpp"
#include "qlstm/quantizer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::byte* data, std::size_t size) {
  qlstm::ImportOptions options{.last_step = size % 3 == 0, .steps = 2};
  if (size % 16 < 8) options.head = "fc";
  qlstm::ImportedModel model;
  try {
    model = qlstm::import_safetensors({data, size}, options);
  } catch (const qlstm::Error&) {
    return 0;
  }
  for (const qlstm::OperatorSummary& op : qlstm::inspect_bytes(model.tflite).operators) {
    if (!op.refusal.empty()) std::abort();
  }
  return 0;
}
