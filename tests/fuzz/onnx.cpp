// Everything that loading does before it needs a device: a file is understood, or refused with an
// Error.

#include "qlstm/model.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::byte* data, std::size_t size) {
  try {
    qlstm::inspect_bytes({data, size});
    qlstm::inspect_bytes({data, size}, {.batch = 2, .steps = 3});
  } catch (const qlstm::Error&) {
    return 0;
  }
  return 0;
}
