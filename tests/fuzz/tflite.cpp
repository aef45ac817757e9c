// Everything that loading does before it needs a device: a file is understood, or refused with an
// Error.

#include "qlstm/tflite.hpp"

#include "qlstm/model.hpp"

namespace {

template <typename Call>
void attempt(Call call) {
  try {
    call();
  } catch (const qlstm::Error&) {
    return;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::byte* data, std::size_t size) {
  attempt([&] { qlstm::inspect_bytes({data, size}); });
  attempt([&] { qlstm::inspect_bytes({data, size}, {.batch = 2, .steps = 3}); });
  attempt([&] { validate(qlstm::tflite::parse_lstm_layer({data, size}).params); });
  return 0;
}
