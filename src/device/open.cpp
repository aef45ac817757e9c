// From a selector to a context.

#include <algorithm>

#include "device/builtin/builtin.hpp"
#include "device/context_impl.hpp"
#include "device/device_choice.hpp"
#include "device/opencl/devices.hpp"
#include "system/opencl.hpp"

namespace qlstm {
namespace {

bool offers(const DeviceInfo& device, const ContextOptions& options) {
  return options.path ? std::ranges::count(device.paths, *options.path) > 0 : !device.paths.empty();
}

/// A driver's failure takes its own device away, and not the CPU.
CompileContext open_or_builtin(const DeviceInfo& chosen, const ContextOptions& options) {
  try {
    return CompileContext::open(chosen, options);
  } catch (const DeviceError& error) {
    const std::optional<DeviceInfo> builtin = detail::builtin::describe();
    if (chosen.builtin || !builtin || options.path) throw;
    CompileContext context = CompileContext::open(*builtin, options);
    detail::backend_of(context).notes.push_back(chosen.name + " gave way: " + error.what());
    return context;
  }
}

CompileContext open_fastest(const ContextOptions& options) {
  const std::optional<DeviceInfo> builtin = detail::builtin::describe();
  if (!builtin || !offers(*builtin, options)) return CompileContext::open("", options);
  std::vector<DeviceInfo> gpus;
  if (!options.path && detail::system::may_have_gpu()) gpus = detail::find_opencl_devices().devices;
  std::erase_if(gpus, [&](const DeviceInfo& device) {
    return device.kind != DeviceKind::gpu || !offers(device, options);
  });
  return open_or_builtin(gpus.empty() ? *builtin : detail::select_device(gpus, ""), options);
}

}  // namespace

std::string to_string(Path path) {
  const auto index = static_cast<std::size_t>(path);
  return index < detail::all_path_traits().size() ? detail::path_traits(path).name
                                                  : "number " + std::to_string(index);
}

Path parse_path(std::string_view name) {
  std::vector<const char*> names;
  for (const detail::PathTraits& traits : detail::all_path_traits()) names.push_back(traits.name);
  return detail::parse_name<Path>(names, "path", name);
}

std::vector<DeviceInfo> CompileContext::devices() {
  std::vector<DeviceInfo> found = detail::find_opencl_devices().devices;
  if (const auto builtin = detail::builtin::describe()) found.push_back(*builtin);
  return found;
}

CompileContext CompileContext::open_default(const ContextOptions& options) {
  return open("", options);
}

CompileContext CompileContext::open(std::string_view selector, const ContextOptions& options) {
  if (selector == "auto") return open_fastest(options);
  if (selector == "builtin") return open(DeviceInfo{.builtin = true}, options);
  auto [found, trouble] = detail::find_opencl_devices();
  if (const auto builtin = detail::builtin::describe()) found.push_back(*builtin);
  DeviceInfo chosen;
  try {
    chosen = detail::select_device(found, selector);
  } catch (const DeviceError&) {
    if (trouble) throw DeviceError(*trouble);
    throw;
  } catch (const InvalidArgument& error) {
    if (!trouble) throw;
    const Problem& problem = error.problems()[0];
    throw InvalidArgument(problem.operand, problem.expected, problem.got + "; " + trouble->what());
  }
  // A driver would not supply a CPU's path that the processor lacks.
  if (trouble && chosen.builtin && options.path && detail::path_traits(*options.path).lanes == 1)
    throw DeviceError(*trouble);
  return selector.empty() || selector == "cpu" ? open_or_builtin(chosen, options)
                                               : open(chosen, options);
}

}  // namespace qlstm
