#include "device/opencl/loader.hpp"

#include "base/text.hpp"
#include "system/opencl.hpp"

namespace qlstm::detail {

namespace {

void* find_function(const char* name) {
  std::string cause;
  if (void* const found = system::opencl_function(name, cause)) return found;
  throw DeviceError("cannot load OpenCL: " + printable(cause), CL_DEVICE_NOT_FOUND);
}

}  // namespace

const OpenClFunctions& cl() {
#define QLSTM_FIND(name) reinterpret_cast<decltype(&cl##name)>(find_function("cl" #name)),
  static const OpenClFunctions functions{QLSTM_OPENCL_FUNCTIONS(QLSTM_FIND)};
#undef QLSTM_FIND
  return functions;
}

}  // namespace qlstm::detail
