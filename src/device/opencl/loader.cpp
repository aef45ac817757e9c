#include "device/opencl/loader.hpp"

#include <dlfcn.h>

#include "base/text.hpp"

namespace qlstm::detail {
namespace {

constexpr const char* loader_name = "libOpenCL.so.1";

/// The program's own functions come first: a simulator or a tracer may stand in for the loader's.
void* find_function(const char* name) {
  if (void* const own = dlsym(RTLD_DEFAULT, name)) return own;
  void* const loader = dlopen(loader_name, RTLD_NOW);
  if (void* const found = loader != nullptr ? dlsym(loader, name) : nullptr) return found;
  throw DeviceError("cannot load OpenCL: " + printable(dlerror()), CL_DEVICE_NOT_FOUND);
}

}  // namespace

const OpenClFunctions& cl() {
#define QLSTM_FIND(name) reinterpret_cast<decltype(&cl##name)>(find_function("cl" #name)),
  static const OpenClFunctions functions{QLSTM_OPENCL_FUNCTIONS(QLSTM_FIND)};
#undef QLSTM_FIND
  return functions;
}

bool program_has_opencl() { return dlsym(RTLD_DEFAULT, "clGetPlatformIDs") != nullptr; }

}  // namespace qlstm::detail
