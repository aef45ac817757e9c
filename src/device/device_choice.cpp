#include "device/device_choice.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

#include "base/text.hpp"

namespace qlstm::detail {
namespace {

/// Among those that have a path: drivers first, since the caller may want their handles; GPUs
/// before CPUs; a card before a GPU that shares the host's memory; then the larger device.
auto merit(const DeviceInfo& device) {
  return std::tuple(!device.paths.empty(), !device.builtin, device.kind == DeviceKind::gpu,
                    device.kind == DeviceKind::cpu, !device.shares_host_memory,
                    device.compute_units, device.paths.size());
}

std::string list(const std::vector<DeviceInfo>& devices) {
  std::size_t index = 0;
  return join(devices, [&](const DeviceInfo& device) {
    return std::to_string(index++) + ": " + device.name;
  });
}

}  // namespace

DeviceInfo select_device(const std::vector<DeviceInfo>& devices, std::string_view selector) {
  if (devices.empty()) {
    throw DeviceError(
        "no OpenCL device: install your GPU's OpenCL driver, or PoCL for the CPU "
        "(on Debian, apt install pocl-opencl-icd)",
        CL_DEVICE_NOT_FOUND);
  }
  std::size_t index = 0;
  const auto [end, error] = std::from_chars(selector.begin(), selector.end(), index);
  if (error == std::errc() && end == selector.end() && index < devices.size())
    return devices[index];

  const DeviceInfo* best = nullptr;
  for (const DeviceInfo& device : devices) {
    const bool wanted = selector.empty() || (selector == "gpu" && device.kind == DeviceKind::gpu) ||
                        (selector == "cpu" && device.kind == DeviceKind::cpu) ||
                        (selector == "builtin" && device.builtin);
    if (wanted && (best == nullptr || merit(device) > merit(*best))) best = &device;
  }
  if (best == nullptr) {
    throw InvalidArgument(
        "device",
        "auto, or the kind (gpu, cpu or builtin) or index of one of {" + list(devices) + "}",
        "'" + printable(selector) + "'");
  }
  return *best;
}

CompileContext open_for_models(std::string_view selector, const ContextOptions& options) {
  if (selector.empty()) return CompileContext::open("auto", options);
  if (selector != "cpu") return CompileContext::open(selector, options);
  try {
    return CompileContext::open("builtin", options);
  } catch (const Error&) {
    return CompileContext::open("cpu", options);
  }
}

Path first_working_path(const DeviceInfo& device, std::optional<Path> forced,
                        std::vector<std::string>& notes, const std::function<void(Path)>& prepare) {
  if (forced && std::ranges::count(device.paths, *forced) == 0) {
    throw InvalidArgument("path",
                          "one that " + device.name + " offers: " + join_names(device.paths),
                          to_string(*forced));
  }
  for (auto next = device.paths.begin();; ++next) {
    const Path path = forced.value_or(*next);
    try {
      prepare(path);
      return path;
    } catch (const DeviceError& error) {
      if (forced || path == device.paths.back()) throw;
      notes.push_back("path " + to_string(path) + " gave way: " + error.what());
    }
  }
}

}  // namespace qlstm::detail
