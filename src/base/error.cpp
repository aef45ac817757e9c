#include "qlstm/error.hpp"

#include <ostream>

#include "qlstm/opencl.hpp"

namespace qlstm {
namespace {

std::string list(const Problems& problems) {
  std::string text;
  for (const Problem& problem : problems) text += (text.empty() ? "" : "\n") + to_string(problem);
  return text;
}

std::string explain(int status) {
  std::string code = "OpenCL status " + std::to_string(status);
  switch (status) {
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_OUT_OF_RESOURCES:
      return code + ", out of device memory or resources";
    case CL_OUT_OF_HOST_MEMORY:
      return code + ", out of host memory";
    case CL_INVALID_BUFFER_SIZE:
      return code + ", the device has no buffers of that size";
    default:
      return code;
  }
}

}  // namespace

std::string to_string(const Problem& problem) {
  return problem.operand + ": expected " + problem.expected + ", got " + problem.got;
}

std::ostream& operator<<(std::ostream& out, const Problem& problem) {
  return out << to_string(problem);
}

InvalidArgument::InvalidArgument(Problems problems)
    : Error(list(problems)), problems_(std::move(problems)) {}

InvalidArgument::InvalidArgument(std::string operand, std::string expected, std::string got)
    : InvalidArgument(Problems{{std::move(operand), std::move(expected), std::move(got)}}) {}

DeviceError::DeviceError(const std::string& action, int cl_status, std::string build_log)
    : Error(action + " (" + explain(cl_status) + ")" + (build_log.empty() ? "" : "\n") + build_log),
      cl_status_(cl_status),
      build_log_(std::move(build_log)) {}

}  // namespace qlstm
