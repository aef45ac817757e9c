#pragma once

// The OpenCL loader, which is opened on its first use so that nothing has to link it.

#include <string>

#include "qlstm/error.hpp"
#include "qlstm/opencl.hpp"

namespace qlstm::detail {

// clang-format off
#define QLSTM_OPENCL_FUNCTIONS(F) \
  F(BuildProgram) F(CreateBuffer) F(CreateCommandQueue) F(CreateContext) F(CreateKernel) \
  F(CreateKernelsInProgram) F(CreateProgramWithBinary) F(CreateProgramWithSource) \
  F(EnqueueBarrierWithWaitList) F(EnqueueCopyBuffer) F(EnqueueCopyBufferRect) \
  F(EnqueueFillBuffer) F(EnqueueMapBuffer) F(EnqueueMarkerWithWaitList) F(EnqueueNDRangeKernel) \
  F(EnqueueReadBuffer) F(EnqueueUnmapMemObject) F(EnqueueWriteBuffer) F(Finish) F(Flush) \
  F(GetCommandQueueInfo) F(GetDeviceIDs) F(GetDeviceInfo) F(GetEventInfo) \
  F(GetEventProfilingInfo) F(GetKernelInfo) F(GetKernelWorkGroupInfo) F(GetMemObjectInfo) \
  F(GetPlatformIDs) F(GetPlatformInfo) F(GetProgramBuildInfo) F(GetProgramInfo) \
  F(ReleaseCommandQueue) F(ReleaseContext) F(ReleaseEvent) F(ReleaseKernel) F(ReleaseMemObject) \
  F(ReleaseProgram) F(RetainCommandQueue) F(RetainContext) F(RetainEvent) F(RetainKernel) \
  F(RetainMemObject) F(RetainProgram) F(SetKernelArg) F(SetMemObjectDestructorCallback) \
  F(GetExtensionFunctionAddressForPlatform) F(WaitForEvents)
// clang-format on

struct OpenClFunctions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a member's name
#define QLSTM_MEMBER(name) decltype(&cl##name) name;
  QLSTM_OPENCL_FUNCTIONS(QLSTM_MEMBER)
#undef QLSTM_MEMBER
};

/// Throws DeviceError if there is no loader.
const OpenClFunctions& cl();

template <auto Function, typename Object>
cl_int call_on(Object object) {
  return (cl().*Function)(object);
}
template <typename T, auto Retain, auto Release>
using DriverHandle = Handle<T, call_on<Retain, T>, call_on<Release, T>>;

using ContextHandle =
    DriverHandle<cl_context, &OpenClFunctions::RetainContext, &OpenClFunctions::ReleaseContext>;
using QueueHandle = DriverHandle<cl_command_queue, &OpenClFunctions::RetainCommandQueue,
                                 &OpenClFunctions::ReleaseCommandQueue>;
using KernelHandle =
    DriverHandle<cl_kernel, &OpenClFunctions::RetainKernel, &OpenClFunctions::ReleaseKernel>;

/// Throws DeviceError unless `status` is CL_SUCCESS.
inline void require(cl_int status, const char* action) {
  if (status != CL_SUCCESS) throw DeviceError(action, status);
}

/// One fixed-size property of an OpenCL object, through its clGet...Info.
template <typename T, typename Object, typename Get>
T query(Get get, Object object, cl_uint property) {
  T value{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): some properties are handles
  require(get(object, property, sizeof(T), &value, nullptr), "cannot query an OpenCL object");
  return value;
}

template <typename Object, typename Get>
std::string query_text(Get get, Object object, cl_uint property) {
  std::size_t size = 0;
  require(get(object, property, 0, nullptr, &size), "cannot query an OpenCL object");
  std::string text(size, '\0');
  require(get(object, property, size, text.data(), nullptr), "cannot query an OpenCL object");
  return text.substr(0, text.find('\0'));
}

}  // namespace qlstm::detail
