#include "qlstm/context.hpp"

#include "device/builtin/builtin.hpp"
#include "device/context_impl.hpp"
#include "device/opencl/opencl_backend.hpp"
#include "system/files.hpp"

namespace qlstm {

using detail::backend_of;
using detail::ContextImpl;
using detail::OpenClBackend;

namespace {

OpenClBackend& opencl_of(const CompileContext& context, const char* call) {
  if (auto* backend = dynamic_cast<OpenClBackend*>(&backend_of(context))) return *backend;
  throw DeviceError(std::string(call) +
                        " needs OpenCL, and this context is on the built-in CPU device; install "
                        "your GPU's OpenCL driver, or PoCL for the CPU, and open that device",
                    CL_INVALID_CONTEXT);
}

void check_options(const ContextOptions& options) {
  if (options.local_memory != 0 && options.local_memory < 16 * detail::KiB) {
    throw InvalidArgument("local_memory", "0 for no cap, or at least 16384 bytes",
                          std::to_string(options.local_memory));
  }
  detail::Checker check;
  check.within("threads", "a number", options.threads, 0, max_threads);
  check.raise();
}

}  // namespace

ContextImpl::ContextImpl(std::unique_ptr<Backend> opened, const ContextOptions& options)
    : backend(std::move(opened)), profiling(options.profiling) {
  Target& target = backend->target;
  if (options.local_memory != 0)
    target.local_bytes = std::min(target.local_bytes, options.local_memory);
  tuning = {options.cache_directory, backend->identity + to_string(target.path) + ' ' +
                                         std::to_string(target.local_bytes) + ' ' +
                                         std::to_string(target.compute_units)};
}

std::filesystem::path default_cache_directory() {
  const std::filesystem::path usual = detail::system::cache_folder();
  return usual.empty() ? usual : usual / "qlstm";
}

CompileContext CompileContext::open(const DeviceInfo& device, const ContextOptions& options) {
  check_options(options);
  if (device.builtin) return ContextImpl::make(detail::builtin::open(options), options);
  if (device.id == nullptr) throw InvalidArgument("device", "one of devices()", "a null id");
  return ContextImpl::make(OpenClBackend::open(device.id, options), options);
}

CompileContext CompileContext::from_queue(cl_command_queue queue, const ContextOptions& options) {
  check_options(options);
  if (queue == nullptr) throw InvalidArgument("queue", "an OpenCL queue", "null");
  return ContextImpl::make(OpenClBackend::adopt(queue, options), options);
}

const DeviceInfo& CompileContext::device() const { return backend_of(*this).device; }
Path CompileContext::path() const { return backend_of(*this).target.path; }
std::size_t CompileContext::local_memory() const { return backend_of(*this).target.local_bytes; }
cl_context CompileContext::handle() const { return opencl_of(*this, "handle()").context(); }
cl_command_queue CompileContext::queue() const { return opencl_of(*this, "queue()").queue(); }

void CompileContext::finish() const { backend_of(*this).finish(); }

ContextStatistics CompileContext::statistics() const {
  const ContextImpl& self = ContextImpl::of(*this);
  ContextStatistics totals{0, 0, self.allocations, self.allocated_bytes, self.launches};
  if (auto* opencl = dynamic_cast<OpenClBackend*>(self.backend.get())) {
    totals.programs_compiled = opencl->programs().compiled();
    totals.programs_from_disk = opencl->programs().from_disk();
  }
  return totals;
}

std::vector<KernelTime> CompileContext::take_profile() const {
  const std::lock_guard lock(ContextImpl::of(*this).mutex);
  finish();
  std::vector<KernelTime> times;
  impl_->labelled = 0;
  for (const auto& [launch, time] : std::exchange(impl_->profile, {}))
    times.emplace_back(launch).microseconds = time();
  return times;
}

Program CompileContext::build(const std::string& source, const std::string& options) const {
  return opencl_of(*this, "build()").programs().get(source, options);
}

Buffer CompileContext::allocate(std::size_t bytes, const void* contents) const {
  std::vector<std::uint64_t> poison;
  if (ContextImpl::of(*this).poisons_memory && contents == nullptr &&
      bytes <= device().max_buffer_bytes) {
    poison.assign(bytes / sizeof(std::uint64_t) + 1, 0x7F007F7F'7FC07F7F);
    contents = poison.data();
  }
  Buffer buffer = backend_of(*this).allocate(bytes, contents);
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
  detail::LaunchTime time = opencl_of(*this, "launch()").launch(kernel, global_size, local_size);
  const std::string name =
      time ? detail::query_text(detail::cl().GetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME) : "";
  impl_->count_launch(name, std::move(time));
}

}  // namespace qlstm
