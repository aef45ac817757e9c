#include "device/opencl/probe.hpp"

#include <set>

#include "device/dot_probe.hpp"
#include "device/opencl/devices.hpp"
#include "device/opencl/driver.hpp"
#include "device/opencl/loader.hpp"
#include "system/cpu.hpp"

namespace qlstm::detail {
namespace {

/// On a queue of its own, because the caller's may be waiting for something.
void run_probe(cl_context context, const DeviceInfo& device, const Program& program,
               std::size_t group, cl_int expected) {
  cl_int status = CL_SUCCESS;
  const QueueHandle queue(cl().CreateCommandQueue(context, device.id, 0, &status));
  require(status, "cannot create an OpenCL queue");
  const KernelHandle kernel(cl().CreateKernel(program.get(), "probe", &status));
  require(status, "cannot create a kernel");
  ProbeWords words;
  const Buffer buffer = driver::allocate(context, device, sizeof words, &words);
  require(cl().SetKernelArg(kernel.get(), 0, sizeof(cl_mem), buffer.address()),
          "cannot set a kernel's argument");
  require(cl().EnqueueNDRangeKernel(queue.get(), kernel.get(), 1, nullptr, &group, &group, 0,
                                    nullptr, nullptr),
          "cannot launch the probe");
  require(cl().EnqueueReadBuffer(queue.get(), buffer.get(), CL_TRUE, 0, sizeof words, &words, 0,
                                 nullptr, nullptr),
          "cannot run the probe");
  words.require(expected);
}

/// A card that is only short of memory now must not be remembered as a lesser one.
bool may_pass(const DeviceError& error) {
  return error.cl_status() == CL_MEM_OBJECT_ALLOCATION_FAILURE ||
         error.cl_status() == CL_OUT_OF_HOST_MEMORY;
}

std::size_t largest_working_size(cl_context context, const DeviceInfo& device,
                                 const ProgramCache& programs, const std::string& source) {
  const auto attempt = [&](std::size_t bytes) {
    run_probe(
        context, device,
        programs.compile(source, "-cl-std=CL1.2 -w" + probe_kernel(bytes).macros(Path::nvidia)), 32,
        8 * (1 + 4 + 9 + 16));
    return bytes;
  };
  // What the chips allow a group: Hopper and large Blackwell, the A100, and the rest.
  for (const std::size_t bytes : {226 * KiB, 162 * KiB, 98 * KiB}) {
    try {
      return attempt(bytes);
    } catch (const DeviceError& error) {
      if (may_pass(error)) throw;
    }
  }
  return attempt(48 * KiB);
}

bool has_warpgroups(cl_context context, const DeviceInfo& device, ProgramCache& programs) {
  if (device.nvidia_capability != 90) return false;
  const KernelSpec spec = warpgroup_probe_kernel();
  const std::string source = spec.source(Path::nvidia);
  const auto attempt = [&]() -> std::size_t {
    try {
      run_probe(context, device,
                programs.compile(source, "-cl-std=CL1.2 -w" + spec.macros(Path::nvidia)),
                spec.group, 0);
      return 1;
    } catch (const DeviceError& error) {
      if (may_pass(error)) throw;
      return 0;
    }
  };
  return programs.remembered(source, attempt) != 0;
}

}  // namespace

NvidiaCard probe_nvidia(cl_context context, const DeviceInfo& device, ProgramCache& programs) {
  const auto lock = driver::start();
  static std::map<cl_device_id, NvidiaCard> known;
  if (known.contains(device.id)) return known[device.id];
  const bool warpgroups = has_warpgroups(context, device, programs);
  const std::string source = probe_kernel(0).source(Path::nvidia);
  const std::size_t local_bytes = programs.remembered(
      source, [&] { return largest_working_size(context, device, programs, source); });
  return known[device.id] = {local_bytes, warpgroups};
}

void probe_dot_product(cl_context context, const DeviceInfo& device, Path path,
                       ProgramCache& programs) {
  const auto lock = driver::start();
  static std::set<std::pair<cl_device_id, Path>> known;
  if (known.contains({device.id, path})) return;
  if (path == Path::cpu_amx) system::ask_for_tile_registers();
  const PathTraits& traits = path_traits(path);
  const KernelSpec spec = dot_probe_kernel(traits);
  const std::string source = spec.source(path);
  const std::string options = language_option(device.id, path) + " -w" + spec.macros(path);
  programs.remembered(source + options, [&] {
    run_probe(context, device, programs.compile(source, options), 1, dot_probe_answer(traits));
    return std::size_t{1};
  });
  known.emplace(device.id, path);
}

}  // namespace qlstm::detail
