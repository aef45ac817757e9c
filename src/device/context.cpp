#include "qlstm/context.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/fixed_point.hpp"
#include "base/text.hpp"
#include "device/context_impl.hpp"
#include "device/device_choice.hpp"
#include "device/devices.hpp"
#include "device/queue.hpp"

namespace qlstm {

using detail::query;
using detail::require;

detail::ContextImpl::ContextImpl(QueueHandle adopted, const ContextOptions& options)
    : context(ContextHandle::share(
          query<cl_context>(clGetCommandQueueInfo, adopted.get(), CL_QUEUE_CONTEXT))),
      queue(std::move(adopted)),
      device(describe_device(
          query<cl_device_id>(clGetCommandQueueInfo, queue.get(), CL_QUEUE_DEVICE))),
      path(options.path.value_or(device.paths.front())),
      profiling(options.profiling),
      programs(context.get(), device, options.cache_directory) {
  if (std::find(device.paths.begin(), device.paths.end(), path) == device.paths.end()) {
    throw InvalidArgument("path",
                          "one that " + device.name + " offers: " + join_names(device.paths),
                          to_string(path));
  }
}

// Some drivers crash if the process exits while they compile or run a queued kernel.
detail::ContextImpl::~ContextImpl() { clFinish(queue.get()); }

Buffer detail::ContextImpl::activation_table(const CompileContext& context) {
  ContextImpl& self = *context.impl_;
  const std::lock_guard lock(self.mutex);
  if (!self.activations) {
    std::vector<std::int16_t> table;
    for (const int fraction_bits : {12, 14, 13}) {
      const int size = table.empty() ? MAIN_TABLE_SIZE : FINE_TABLE_SIZE;
      table.push_back(8192);
      for (int t = 1; t < size; ++t) {
        table.push_back(static_cast<std::int16_t>(recip(decay(t, fraction_bits))));
      }
    }
    self.activations = upload(context, table);
  }
  return self.activations;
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
  if (*this) require(clWaitForEvents(1, address()), "queued work failed");
}

CompileContext CompileContext::open_default(const ContextOptions& options) {
  return open("", options);
}

CompileContext CompileContext::open(std::string_view selector, const ContextOptions& options) {
  return open(detail::select_device(devices(), selector), options);
}

CompileContext CompileContext::open(const DeviceInfo& device, const ContextOptions& options) {
  if (device.id == nullptr) throw InvalidArgument("device", "one of devices()", "a null id");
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

const DeviceInfo& CompileContext::device() const { return impl_->device; }
Path CompileContext::path() const { return impl_->path; }
cl_context CompileContext::handle() const { return impl_->context.get(); }
cl_command_queue CompileContext::queue() const { return impl_->queue.get(); }

void CompileContext::finish() const { require(clFinish(queue()), "queued work failed"); }

ContextStatistics CompileContext::statistics() const {
  return {impl_->programs.compiled(), impl_->programs.from_disk(), impl_->allocations,
          impl_->allocated_bytes, impl_->launches};
}

std::vector<KernelTime> CompileContext::take_profile() const {
  const std::lock_guard lock(impl_->mutex);
  finish();
  std::vector<KernelTime> times;
  for (const auto& [name, event] : std::exchange(impl_->profile, {})) {
    const auto start =
        query<cl_ulong>(clGetEventProfilingInfo, event.get(), CL_PROFILING_COMMAND_START);
    const auto end =
        query<cl_ulong>(clGetEventProfilingInfo, event.get(), CL_PROFILING_COMMAND_END);
    times.push_back({name, static_cast<double>(end - start) / 1000});
  }
  return times;
}

Program CompileContext::build(const std::string& source, const std::string& options) const {
  return impl_->programs.get(source, options);
}

Buffer CompileContext::allocate(std::size_t bytes, const void* contents) const {
  cl_int status = CL_INVALID_BUFFER_SIZE;
  Buffer buffer;
  if (bytes <= device().max_buffer_bytes) {
    const cl_mem_flags flags = CL_MEM_READ_WRITE | (contents != nullptr ? CL_MEM_COPY_HOST_PTR : 0);
    buffer = Buffer(clCreateBuffer(handle(), flags, bytes, const_cast<void*>(contents), &status));
  }
  if (status != CL_SUCCESS) {
    throw DeviceError("cannot allocate " + std::to_string(bytes) + " bytes on " + device().name,
                      status);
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
  cl_event event = nullptr;
  require(
      clEnqueueNDRangeKernel(queue(), kernel, static_cast<cl_uint>(global_size.size()), nullptr,
                             global_size.data(), local_size.empty() ? nullptr : local_size.data(),
                             0, nullptr, impl_->profiling ? &event : nullptr),
      "cannot launch a kernel");
  ++impl_->launches;
  if (event != nullptr) {
    Event done(event);
    const std::lock_guard lock(impl_->mutex);
    impl_->profile.emplace_back(
        detail::query_text(clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME), std::move(done));
  }
}

}  // namespace qlstm
