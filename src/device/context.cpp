#include "qlstm/context.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/files.hpp"
#include "device/context_impl.hpp"
#include "device/device_choice.hpp"
#include "device/devices.hpp"
#include "device/driver.hpp"
#include "device/host_cpu.hpp"
#include "device/probe.hpp"
#include "device/queue.hpp"

namespace qlstm {

using detail::ContextImpl;
using detail::query;
using detail::require;

namespace {

/// Throws unless the context can be used.
ContextImpl& usable(const CompileContext& context) {
  detail::driver::require_not_forked();
  return ContextImpl::of(context);
}

Path choose_path(const DeviceInfo& device, std::optional<Path> forced) {
  if (device.paths.empty()) {
    throw DeviceError(device.name +
                          " has the embedded profile without 64-bit integers (cles_khr_int64), "
                          "which the kernels need",
                      CL_INVALID_DEVICE);
  }
  if (forced && std::ranges::count(device.paths, *forced) == 0) {
    throw InvalidArgument(
        "path", "one that " + device.name + " offers: " + detail::join_names(device.paths),
        to_string(*forced));
  }
  return forced.value_or(device.paths.front());
}

}  // namespace

ContextImpl::ContextImpl(QueueHandle adopted, const ContextOptions& options)
    : context(ContextHandle::share(
          query<cl_context>(clGetCommandQueueInfo, adopted.get(), CL_QUEUE_CONTEXT))),
      queue(std::move(adopted)),
      device(describe_device(
          query<cl_device_id>(clGetCommandQueueInfo, queue.get(), CL_QUEUE_DEVICE))),
      profiling(options.profiling),
      programs(context.get(), device, options.cache_directory),
      target{choose_path(device, options.path),
             device.kind,
             device.compute_units,
             device.max_group_size,
             query<cl_ulong>(clGetDeviceInfo, device.id, CL_DEVICE_LOCAL_MEM_SIZE),
             cuts_loops_short(device),
             HostCpu().avx512 ? 64U : 32U} {
  if (options.local_memory != 0 && options.local_memory < 16 * KiB) {
    throw InvalidArgument("local_memory", "0 for no cap, or at least 16384 bytes",
                          std::to_string(options.local_memory));
  }
  for (auto next = device.paths.begin() + 1;; target.path = *next++) {
    try {
      if (target.nvidia()) {
        const bool warpgroups = probe_warpgroups(context.get(), device, programs);
        target.local_bytes = probe_nvidia(context.get(), device, programs);
        target.warpgroups = warpgroups;
      }
      if (target.traits().probed) probe_dot_product(context.get(), device, target.path, programs);
      break;
    } catch (const DeviceError& error) {
      if (options.path) throw;
      notes.push_back("path " + to_string(target.path) + " gave way: " + error.what());
    }
  }
  if (options.local_memory != 0)
    target.local_bytes = std::min(target.local_bytes, options.local_memory);
  language = language_option(device.id, target.path);
  tuning = {options.cache_directory, programs.identity() + to_string(target.path) + ' ' +
                                         std::to_string(target.local_bytes) + ' ' +
                                         std::to_string(target.compute_units)};
}

ContextImpl::~ContextImpl() {
  if (driver::forked()) {
    // Their last release would wait for the driver's threads.
    clRetainCommandQueue(queue.get());
    clRetainContext(context.get());
  } else {
    // Some drivers crash if the process exits while they compile or run a queued kernel.
    clFinish(queue.get());
  }
}

std::filesystem::path default_cache_directory() {
  const auto folder = [](const char* variable) {
    const char* value = std::getenv(variable);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  if (const auto cache = folder("XDG_CACHE_HOME"); cache.is_absolute()) return cache / "qlstm";
  if (const auto home = folder("HOME"); home.is_absolute()) return home / ".cache" / "qlstm";
  return {};
}

void Event::wait() const {
  detail::driver::require_not_forked();
  if (*this) require(clWaitForEvents(1, address()), "queued work failed");
}

CompileContext CompileContext::open_default(const ContextOptions& options) {
  return open("", options);
}

CompileContext CompileContext::open(std::string_view selector, const ContextOptions& options) {
  const std::vector<DeviceInfo> found = devices();
  DeviceInfo chosen;
  try {
    chosen = detail::select_device(found, selector);
  } catch (const Error&) {
    if (selector != "gpu") detail::explain_missing_devices();
    throw;
  }
  return open(chosen, options);
}

CompileContext CompileContext::open(const DeviceInfo& device, const ContextOptions& options) {
  if (device.id == nullptr) throw InvalidArgument("device", "one of devices()", "a null id");
  const auto lock = detail::driver::start();
  const detail::DeferredSignals inherited_by_the_drivers_threads;
  cl_int status = CL_SUCCESS;
  const detail::ContextHandle context(
      clCreateContext(nullptr, 1, &device.id, nullptr, nullptr, &status));
  require(status, "cannot create an OpenCL context");
  const detail::QueueHandle queue(clCreateCommandQueue(
      context.get(), device.id, options.profiling ? CL_QUEUE_PROFILING_ENABLE : 0, &status));
  require(status, "cannot create an OpenCL queue");
  return from_queue(queue.get(), options);
}

CompileContext CompileContext::from_queue(cl_command_queue queue, const ContextOptions& options) {
  if (queue == nullptr) throw InvalidArgument("queue", "an OpenCL queue", "null");
  const auto lock = detail::driver::start();
  const auto properties =
      query<cl_command_queue_properties>(clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
  if ((properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
    throw InvalidArgument("queue", "an in-order queue", "an out-of-order one");
  }
  if (options.profiling && (properties & CL_QUEUE_PROFILING_ENABLE) == 0) {
    throw InvalidArgument("queue", "CL_QUEUE_PROFILING_ENABLE for profiling", "a queue without it");
  }
  return CompileContext(
      std::make_shared<detail::ContextImpl>(detail::QueueHandle::share(queue), options));
}

const DeviceInfo& CompileContext::device() const { return ContextImpl::of(*this).device; }
Path CompileContext::path() const { return ContextImpl::of(*this).target.path; }
std::size_t CompileContext::local_memory() const {
  return ContextImpl::of(*this).target.local_bytes;
}
cl_context CompileContext::handle() const { return usable(*this).context.get(); }
cl_command_queue CompileContext::queue() const { return usable(*this).queue.get(); }

void CompileContext::finish() const { require(clFinish(queue()), "queued work failed"); }

ContextStatistics CompileContext::statistics() const {
  const ContextImpl& self = ContextImpl::of(*this);
  return {self.programs.compiled(), self.programs.from_disk(), self.allocations,
          self.allocated_bytes, self.launches};
}

std::vector<KernelTime> CompileContext::take_profile() const {
  const std::lock_guard lock(usable(*this).mutex);
  finish();
  std::vector<KernelTime> times;
  impl_->labelled = 0;
  for (const auto& [launch, event] : std::exchange(impl_->profile, {})) {
    const auto start =
        query<cl_ulong>(clGetEventProfilingInfo, event.get(), CL_PROFILING_COMMAND_START);
    const auto end =
        query<cl_ulong>(clGetEventProfilingInfo, event.get(), CL_PROFILING_COMMAND_END);
    times.emplace_back(launch).microseconds = static_cast<double>(end - start) / 1000;
  }
  return times;
}

Program CompileContext::build(const std::string& source, const std::string& options) const {
  return usable(*this).programs.get(source, options);
}

Buffer CompileContext::allocate(std::size_t bytes, const void* contents) const {
  Buffer buffer = detail::driver::allocate(handle(), device(), bytes, contents);
  if (impl_->poisons_memory && contents == nullptr) {
    constexpr std::array<std::uint32_t, 2> poison{0x7FC07F7F, 0x7F007F7F};
    if (const std::size_t whole = bytes - bytes % sizeof poison; whole > 0) {
      require(clEnqueueFillBuffer(queue(), buffer.get(), poison.data(), sizeof poison, 0, whole, 0,
                                  nullptr, nullptr),
              "cannot fill a buffer");
      finish();
    }
  }
  ++impl_->allocations;
  impl_->allocated_bytes += bytes;
  return buffer;
}

void CompileContext::launch(cl_kernel kernel, std::span<const std::size_t> global_size,
                            std::span<const std::size_t> local_size) const {
  if (!local_size.empty() && local_size.size() != global_size.size()) {
    throw InvalidArgument("local_size",
                          "none, or " + std::to_string(global_size.size()) + " dimensions",
                          std::to_string(local_size.size()));
  }
  cl_command_queue own = queue();
  cl_event event = nullptr;
  require(
      clEnqueueNDRangeKernel(own, kernel, static_cast<cl_uint>(global_size.size()), nullptr,
                             global_size.data(), local_size.empty() ? nullptr : local_size.data(),
                             0, nullptr, impl_->profiling ? &event : nullptr),
      "cannot launch a kernel");
  ++impl_->launches;
  if (event != nullptr) {
    Event done(event);
    const std::lock_guard lock(impl_->mutex);
    impl_->profile.emplace_back(
        KernelTime{detail::query_text(clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME)},
        std::move(done));
  }
}

}  // namespace qlstm
