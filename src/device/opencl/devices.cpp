#include "device/opencl/devices.hpp"

#include <CL/cl_ext.h>

#include <algorithm>

#include "base/files.hpp"
#include "device/opencl/driver.hpp"
#include "device/opencl/loader.hpp"
#include "device/target.hpp"
#include "system/cpu.hpp"
#include "system/opencl.hpp"

namespace qlstm {
namespace {

using detail::cl;
using detail::query;
using detail::query_text;
using detail::require;

std::vector<Path> offered_paths(const DeviceInfo& device, const std::string& extensions) {
  // Every kernel rounds through 64-bit integers, which the embedded profile may lack.
  if (query_text(cl().GetDeviceInfo, device.id, CL_DEVICE_PROFILE) == "EMBEDDED_PROFILE" &&
      extensions.find("cles_khr_int64") == std::string::npos)
    return {};
  std::vector<Path> paths;
  if (device.nvidia_capability >= 80) paths.push_back(Path::nvidia);
  // Other CPU runtimes compile to an intermediate language, which has no x86 instructions. The
  // device is the host's processor, and its name does not reveal what that can do.
  if (device.kind == DeviceKind::cpu && device.platform == detail::pocl_platform) {
    paths = detail::system::HostCpu().paths();
    std::erase_if(paths, [](Path path) { return detail::path_traits(path).isa == nullptr; });
    // A version that lost a function's features would abort the process; see common/lanes.cl.
    const long version = std::strtol(device.driver.c_str(), nullptr, 10);
    if (version < 3 || version > 7)
      std::erase_if(paths,
                    [](Path path) { return path != detail::path_traits(path).builtin_base; });
  }
  if (device.kind == DeviceKind::cpu && !detail::cuts_loops_short(device))
    paths.push_back(Path::cpu_generic);
  for (const auto& [path, extension] : {std::pair{Path::integer_dot, "cl_khr_integer_dot_product"},
                                        {Path::arm_dot, "cl_arm_integer_dot_product_int8"},
                                        {Path::qcom_dot, "cl_qcom_dot_product8"}}) {
    if (extensions.find(extension) != std::string::npos) paths.push_back(path);
  }
  paths.push_back(Path::portable);
  return paths;
}

std::vector<cl_platform_id> all_platforms() {
  if (const std::string trouble = detail::system::shield_from_other_llvm(); !trouble.empty())
    throw DeviceError(detail::printable(trouble), CL_INVALID_PLATFORM);
  cl_uint count = 0;
  // Some builds of Khronos's loader cut this list short in place, so that child processes would
  // lose all drivers but the first.
  char* const drivers = std::getenv("OCL_ICD_FILENAMES");
  const std::string whole = drivers != nullptr ? drivers : "";
  const cl_int status = cl().GetPlatformIDs(0, nullptr, &count);
  if (drivers != nullptr && whole != drivers) std::ranges::copy(whole, drivers);
  if (status == CL_PLATFORM_NOT_FOUND_KHR || count == 0) return {};
  std::vector<cl_platform_id> platforms(count);
  require(cl().GetPlatformIDs(count, platforms.data(), nullptr), "cannot list OpenCL platforms");
  return platforms;
}

/// A driver that is installed without its hardware has a platform with no devices.
std::vector<cl_device_id> devices_of(cl_platform_id platform) {
  cl_uint count = 0;
  if (cl().GetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS ||
      count == 0)
    return {};
  std::vector<cl_device_id> ids(count);
  require(cl().GetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, ids.data(), nullptr),
          "cannot list OpenCL devices");
  return ids;
}

}  // namespace

std::string detail::language_option(cl_device_id device, Path path) {
  if (path != Path::integer_dot) return "-cl-std=CL1.2";
  // A device of version 3.0 has the dot product in OpenCL C 3.0, whatever version of the language
  // it reports. An older one has it in the version that it does report.
  if (query_text(cl().GetDeviceInfo, device, CL_DEVICE_VERSION) >= "OpenCL 3")
    return "-cl-std=CL3.0";
  return query_text(cl().GetDeviceInfo, device, CL_DEVICE_OPENCL_C_VERSION) >= "OpenCL C 2"
             ? "-cl-std=CL2.0"
             : "-cl-std=CL1.2";
}

DeviceInfo detail::describe_device(cl_device_id device) {
  const auto type = query<cl_device_type>(cl().GetDeviceInfo, device, CL_DEVICE_TYPE);
  auto* platform = query<cl_platform_id>(cl().GetDeviceInfo, device, CL_DEVICE_PLATFORM);
  const std::string extensions = query_text(cl().GetDeviceInfo, device, CL_DEVICE_EXTENSIONS);
  DeviceInfo info;
  info.id = device;
  info.name = query_text(cl().GetDeviceInfo, device, CL_DEVICE_NAME);
  info.platform = query_text(cl().GetPlatformInfo, platform, CL_PLATFORM_NAME);
  info.driver = query_text(cl().GetDeviceInfo, device, CL_DRIVER_VERSION);
  if ((type & CL_DEVICE_TYPE_CPU) != 0) info.kind = DeviceKind::cpu;
  if ((type & CL_DEVICE_TYPE_GPU) != 0) info.kind = DeviceKind::gpu;
  info.compute_units = query<cl_uint>(cl().GetDeviceInfo, device, CL_DEVICE_MAX_COMPUTE_UNITS);
  info.max_group_size =
      query<std::size_t>(cl().GetDeviceInfo, device, CL_DEVICE_MAX_WORK_GROUP_SIZE);
  info.memory_bytes = query<cl_ulong>(cl().GetDeviceInfo, device, CL_DEVICE_GLOBAL_MEM_SIZE);
  info.max_buffer_bytes = query<cl_ulong>(cl().GetDeviceInfo, device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  info.shares_host_memory =
      query<cl_bool>(cl().GetDeviceInfo, device, CL_DEVICE_HOST_UNIFIED_MEMORY) != 0;
  if (info.platform == "NVIDIA CUDA") {
    info.nvidia_capability =
        10 * query<cl_int>(cl().GetDeviceInfo, device, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) +
        query<cl_int>(cl().GetDeviceInfo, device, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
  }
  info.paths = offered_paths(info, extensions);
  return info;
}

detail::OpenClDevices detail::find_opencl_devices() {
  OpenClDevices found;
  const auto despite_failure = [&](const auto& search) {
    try {
      search();
    } catch (const DeviceError& error) {
      if (!found.trouble) found.trouble = error;
    }
  };
  despite_failure([&] {
    const auto lock = driver::start();
    const system::DeferredSignals inherited_by_the_drivers_threads;
    for (cl_platform_id platform : all_platforms()) {
      despite_failure([&] {
        const std::vector<cl_device_id> ids = devices_of(platform);
        for (cl_device_id id : ids) found.devices.push_back(describe_device(id));
        if (!ids.empty()) return;
        const std::string trouble =
            driver::cache_trouble(query_text(cl().GetPlatformInfo, platform, CL_PLATFORM_NAME));
        if (!trouble.empty()) throw DeviceError(trouble, CL_DEVICE_NOT_AVAILABLE);
      });
    }
  });
  return found;
}

}  // namespace qlstm
