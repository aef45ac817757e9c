#include "device/devices.hpp"

#include <CL/cl_ext.h>

#include "device/planner.hpp"
#include "device/queue.hpp"

namespace qlstm {
namespace {

using detail::query;
using detail::query_text;
using detail::require;

std::vector<Path> offered_paths(const DeviceInfo& device, const std::string& extensions) {
  std::vector<Path> paths;
  if (device.nvidia_capability >= 80) paths.push_back(Path::nvidia);
#ifdef __x86_64__
  // Other CPU runtimes compile to an intermediate language, which has no x86 instructions. The
  // device is the host's processor, and its name does not reveal what that can do.
  if (device.kind == DeviceKind::cpu && device.platform == "Portable Computing Language") {
    // VNNI needs inline assembly, on which PoCL 5 aborts the process.
    if (__builtin_cpu_supports("avx512vnni") && device.driver.starts_with("3."))
      paths.push_back(Path::cpu_vnni);
    if (__builtin_cpu_supports("avx2")) paths.push_back(Path::cpu_avx2);
  }
#endif
  if (device.kind == DeviceKind::cpu && !detail::cuts_loops_short(device))
    paths.push_back(Path::cpu_generic);
  if (extensions.find("cl_khr_integer_dot_product") != std::string::npos) {
    paths.push_back(Path::integer_dot);
  }
  paths.push_back(Path::portable);
  return paths;
}

}  // namespace

DeviceInfo detail::describe_device(cl_device_id device) {
  const auto type = query<cl_device_type>(clGetDeviceInfo, device, CL_DEVICE_TYPE);
  auto* platform = query<cl_platform_id>(clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
  const std::string extensions = query_text(clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS);
  DeviceInfo info;
  info.id = device;
  info.name = query_text(clGetDeviceInfo, device, CL_DEVICE_NAME);
  info.platform = query_text(clGetPlatformInfo, platform, CL_PLATFORM_NAME);
  info.driver = query_text(clGetDeviceInfo, device, CL_DRIVER_VERSION);
  if ((type & CL_DEVICE_TYPE_CPU) != 0) info.kind = DeviceKind::cpu;
  if ((type & CL_DEVICE_TYPE_GPU) != 0) info.kind = DeviceKind::gpu;
  info.compute_units = query<cl_uint>(clGetDeviceInfo, device, CL_DEVICE_MAX_COMPUTE_UNITS);
  info.max_group_size = query<std::size_t>(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_GROUP_SIZE);
  info.memory_bytes = query<cl_ulong>(clGetDeviceInfo, device, CL_DEVICE_GLOBAL_MEM_SIZE);
  info.max_buffer_bytes = query<cl_ulong>(clGetDeviceInfo, device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  info.shares_host_memory =
      query<cl_bool>(clGetDeviceInfo, device, CL_DEVICE_HOST_UNIFIED_MEMORY) != 0;
  if (info.platform == "NVIDIA CUDA") {
    info.nvidia_capability =
        10 * query<cl_int>(clGetDeviceInfo, device, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) +
        query<cl_int>(clGetDeviceInfo, device, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
  }
  info.paths = offered_paths(info, extensions);
  return info;
}

std::vector<DeviceInfo> CompileContext::devices() {
  cl_uint count = 0;
  const cl_int status = clGetPlatformIDs(0, nullptr, &count);
  if (status == CL_PLATFORM_NOT_FOUND_KHR || count == 0) return {};
  std::vector<cl_platform_id> platforms(count);
  require(clGetPlatformIDs(count, platforms.data(), nullptr), "cannot list OpenCL platforms");

  std::vector<DeviceInfo> found;
  for (cl_platform_id platform : platforms) {
    // A driver that is installed without its hardware has a platform with no devices.
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS ||
        count == 0)
      continue;
    std::vector<cl_device_id> ids(count);
    require(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, ids.data(), nullptr),
            "cannot list OpenCL devices");
    for (cl_device_id id : ids) found.push_back(detail::describe_device(id));
  }
  return found;
}

}  // namespace qlstm
