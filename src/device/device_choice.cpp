#include "device/device_choice.hpp"

#include <charconv>
#include <tuple>

#include "base/text.hpp"

namespace qlstm::detail {
namespace {

/// Among those that have a path: GPUs before CPUs, a card before a GPU that shares the host's
/// memory, then the larger device.
auto merit(const DeviceInfo& device) {
  return std::tuple(!device.paths.empty(), device.kind == DeviceKind::gpu,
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
                        (selector == "cpu" && device.kind == DeviceKind::cpu);
    if (wanted && (best == nullptr || merit(device) > merit(*best))) best = &device;
  }
  if (best == nullptr) {
    throw InvalidArgument("device",
                          "the kind (gpu or cpu) or index of one of {" + list(devices) + "}",
                          "'" + printable(selector) + "'");
  }
  return *best;
}

}  // namespace qlstm::detail
