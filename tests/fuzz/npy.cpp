// A file is refused with a FileError, or it survives being saved and read again.

#include "qlstm/npy.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::byte* data, std::size_t size) {
  qlstm::Tensor tensor;
  try {
    tensor = qlstm::npy::parse({data, size});
  } catch (const qlstm::FileError&) {
    return 0;
  }
  if (qlstm::npy::parse(qlstm::npy::serialize(tensor)) != tensor) std::abort();
  return 0;
}
