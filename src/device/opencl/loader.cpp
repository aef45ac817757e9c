#include "device/opencl/loader.hpp"

#include "system/opencl.hpp"

namespace qlstm::detail {

const OpenClFunctions& cl() {
#define QLSTM_FIND(name) reinterpret_cast<decltype(&cl##name)>(system::opencl_function("cl" #name)),
  static const OpenClFunctions functions{QLSTM_OPENCL_FUNCTIONS(QLSTM_FIND)};
#undef QLSTM_FIND
  return functions;
}

}  // namespace qlstm::detail
