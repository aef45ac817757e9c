#include "device/opencl/opencl_backend.hpp"

#include <CL/cl_ext.h>

#include <cstring>

#include "base/files.hpp"
#include "device/builtin/memory.hpp"
#include "device/builtin/thread_pool.hpp"
#include "device/device_choice.hpp"
#include "device/opencl/devices.hpp"
#include "device/opencl/driver.hpp"
#include "device/opencl/probe.hpp"
#include "system/cpu.hpp"
#include "system/host.hpp"

namespace qlstm::detail {
namespace {

QueueHandle make_queue(cl_context context, cl_device_id device, bool profiling) {
  cl_int status = CL_SUCCESS;
  QueueHandle queue(
      cl().CreateCommandQueue(context, device, profiling ? CL_QUEUE_PROFILING_ENABLE : 0, &status));
  require(status, "cannot create an OpenCL queue");
  return queue;
}

DeviceInfo device_of(const QueueHandle& queue) {
  return describe_device(
      query<cl_device_id>(cl().GetCommandQueueInfo, queue.get(), CL_QUEUE_DEVICE));
}

bool has_event(Transfer how) { return how == Transfer::with_event || how == Transfer::overlapped; }

}  // namespace

std::unique_ptr<Backend> OpenClBackend::open(cl_device_id id, const ContextOptions& options) {
  const auto lock = driver::start();
  const system::DeferredSignals inherited_by_the_drivers_threads;
  cl_int status = CL_SUCCESS;
  const ContextHandle context(cl().CreateContext(nullptr, 1, &id, nullptr, nullptr, &status));
  require(status, "cannot create an OpenCL context");
  return adopt(make_queue(context.get(), id, options.profiling).get(), options);
}

std::unique_ptr<Backend> OpenClBackend::adopt(cl_command_queue queue,
                                              const ContextOptions& options) {
  const auto lock = driver::start();
  const auto properties =
      query<cl_command_queue_properties>(cl().GetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
  if ((properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
    throw InvalidArgument("queue", "an in-order queue", "an out-of-order one");
  }
  if (options.profiling && (properties & CL_QUEUE_PROFILING_ENABLE) == 0) {
    throw InvalidArgument("queue", "CL_QUEUE_PROFILING_ENABLE for profiling", "a queue without it");
  }
  return std::unique_ptr<Backend>(new OpenClBackend(QueueHandle::share(queue), options));
}

OpenClBackend::OpenClBackend(QueueHandle queue, const ContextOptions& options)
    : context_(ContextHandle::share(
          query<cl_context>(cl().GetCommandQueueInfo, queue.get(), CL_QUEUE_CONTEXT))),
      queue_(std::move(queue)),
      profiling_(options.profiling),
      programs_(context_.get(), device_of(queue_), options.cache_directory) {
  device = device_of(queue_);
  identity = programs_.identity();
  if (device.paths.empty()) {
    throw DeviceError(device.name +
                          " has the embedded profile without 64-bit integers (cles_khr_int64), "
                          "which the kernels need",
                      CL_INVALID_DEVICE);
  }
  target = {.kind = device.kind,
            .compute_units = device.compute_units,
            .max_group_size = device.max_group_size,
            .local_bytes = query<cl_ulong>(cl().GetDeviceInfo, device.id, CL_DEVICE_LOCAL_MEM_SIZE),
            .short_loops = cuts_loops_short(device),
            .register_bytes = system::HostCpu().avx512 ? 64U : 32U};
  choose_path(options.path);
}

void OpenClBackend::choose_path(std::optional<Path> forced) {
  target.path = first_working_path(device, forced, notes, [&](Path path) {
    if (path == Path::nvidia) {
      const NvidiaCard card = probe_nvidia(context_.get(), device, programs_);
      target.local_bytes = card.local_bytes;
      target.warpgroups = card.warpgroups;
      target.has_watchdog =
          query<cl_bool>(cl().GetDeviceInfo, device.id, CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV) != 0;
    }
    if (path_traits(path).probed) probe_dot_product(context_.get(), device, path, programs_);
  });
}

OpenClBackend::~OpenClBackend() {
  if (driver::forked()) {
    // Their last release would wait for the driver's threads.
    for (const QueueHandle* own : {&queue_, &uploads_, &downloads_}) {
      if (*own) cl().RetainCommandQueue(own->get());
    }
    cl().RetainContext(context_.get());
  } else {
    // Some drivers crash if the process exits while they compile or run a queued kernel.
    cl().Finish(queue_.get());
  }
}

void OpenClBackend::require_usable() const { driver::require_not_forked(); }
cl_context OpenClBackend::context() const { return require_usable(), context_.get(); }
cl_command_queue OpenClBackend::queue() const { return require_usable(), vacate(), queue_.get(); }
ProgramCache& OpenClBackend::programs() { return require_usable(), vacate(), programs_; }

void OpenClBackend::vacate() const {
  if (!is_occupied_) return;
  const std::lock_guard lock(tenancy_);
  if (!is_occupied_ || tenant_ == std::this_thread::get_id()) return;
  std::exchange(dismiss_, {})();
  is_occupied_ = false;
}

void OpenClBackend::occupy(const std::function<void()>& launch,
                           const std::function<void()>& dismiss) {
  std::unique_lock lock(tenancy_);
  if (is_occupied_) dismiss_();
  dismiss_ = dismiss;
  tenant_ = std::this_thread::get_id();
  is_occupied_ = true;
  lock.unlock();
  const auto settle = [&] {
    lock.lock();
    if (tenant_ == std::this_thread::get_id()) tenant_ = {};
  };
  try {
    launch();
    flush();
  } catch (const Error&) {
    settle();
    throw;
  }
  settle();
}

void OpenClBackend::flush() { require(cl().Flush(queue()), "cannot flush the queue"); }

cl_command_queue OpenClBackend::side_queue(QueueHandle& queue) {
  cl_context own = context();
  const std::lock_guard lock(mutex_);
  if (!queue) queue = make_queue(own, device.id, false);
  return queue.get();
}

LaunchTime OpenClBackend::launch(cl_kernel kernel, std::span<const std::size_t> global_size,
                                 std::span<const std::size_t> local_size) const {
  cl_event event = nullptr;
  require(cl().EnqueueNDRangeKernel(queue(), kernel, static_cast<cl_uint>(global_size.size()),
                                    nullptr, global_size.data(),
                                    local_size.empty() ? nullptr : local_size.data(), 0, nullptr,
                                    profiling_ ? &event : nullptr),
          "cannot launch a kernel");
  if (event == nullptr) return {};
  return [done = Event(event)] {
    const auto at = [&](cl_profiling_info moment) {
      return query<cl_ulong>(cl().GetEventProfilingInfo, done.get(), moment);
    };
    return static_cast<double>(at(CL_PROFILING_COMMAND_END) - at(CL_PROFILING_COMMAND_START)) /
           1000;
  };
}

Buffer OpenClBackend::allocate(std::size_t bytes, const void* contents) {
  vacate();
  return driver::allocate(context(), device, bytes, contents);
}

Buffer OpenClBackend::borrow(std::span<const std::byte> bytes, bool is_written) {
  if (!target.native() || bytes.size() < 256 * KiB) return {};
  cl_int status = CL_SUCCESS;
  Buffer buffer(cl().CreateBuffer(
      context(), CL_MEM_USE_HOST_PTR | (is_written ? CL_MEM_READ_WRITE : CL_MEM_READ_ONLY),
      bytes.size(), const_cast<std::byte*>(bytes.data()), &status));
  require(status, "cannot make a buffer of host memory");
  return buffer;
}

std::byte* OpenClBackend::map(cl_mem memory, std::size_t bytes) const {
  cl_int status = CL_SUCCESS;
  void* const address = cl().EnqueueMapBuffer(queue(), memory, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE,
                                              0, bytes, 0, nullptr, nullptr, &status);
  require(status, "cannot map a buffer");
  return static_cast<std::byte*>(address);
}

std::shared_ptr<std::byte> OpenClBackend::allocate_staging(std::size_t bytes) {
  cl_int status = CL_SUCCESS;
  const Buffer pinned(cl().CreateBuffer(context(), CL_MEM_ALLOC_HOST_PTR, bytes, nullptr, &status));
  require(status, "cannot allocate page-locked memory");
  return keep_mapped(pinned, bytes);
}

std::shared_ptr<std::byte> OpenClBackend::keep_mapped(const Buffer& buffer,
                                                      std::size_t bytes) const {
  return {map(buffer.get(), bytes), [buffer, own = queue_](std::byte* address) {
            if (driver::forked()) return;
            cl().EnqueueUnmapMemObject(own.get(), buffer.get(), address, 0, nullptr, nullptr);
          }};
}

VisibleMemory OpenClBackend::allocate_visible(std::size_t bytes) {
  // The extension cl_nv_create_buffer.
  using Create =
      cl_mem(CL_API_CALL*)(cl_context, cl_mem_flags, cl_bitfield, std::size_t, void*, cl_int*);
  constexpr cl_bitfield on_the_host = 1, pinned = 2;
  if (!target.nvidia()) return {};
  const auto create = reinterpret_cast<Create>(cl().GetExtensionFunctionAddressForPlatform(
      query<cl_platform_id>(cl().GetDeviceInfo, device.id, CL_DEVICE_PLATFORM),
      "clCreateBufferNV"));
  if (create == nullptr) return {};
  const Buffer buffer(
      create(context(), CL_MEM_READ_WRITE, on_the_host | pinned, bytes, nullptr, nullptr));
  return {buffer, buffer ? keep_mapped(buffer, bytes) : nullptr};
}

std::optional<MemoryInfo> OpenClBackend::describe(cl_mem memory) const {
  const auto get = cl().GetMemObjectInfo;
  if (builtin::Memory::behind(memory) != nullptr ||
      query<cl_context>(get, memory, CL_MEM_CONTEXT) != context())
    return {};
  const auto flags = query<cl_mem_flags>(get, memory, CL_MEM_FLAGS);
  auto* parent = query<cl_mem>(get, memory, CL_MEM_ASSOCIATED_MEMOBJECT);
  return MemoryInfo{query<std::size_t>(get, memory, CL_MEM_SIZE), (flags & CL_MEM_WRITE_ONLY) == 0,
                    (flags & CL_MEM_READ_ONLY) == 0, parent != nullptr ? parent : memory,
                    parent != nullptr ? query<std::size_t>(get, memory, CL_MEM_OFFSET) : 0};
}

// OpenCL 1.2 promises no such place, but PoCL's CPU kernels run on it, and each command saved is a
// round of waking cores.
std::byte* OpenClBackend::shared_address(cl_mem memory) {
  if (!target.native()) return nullptr;
  std::byte* const address =
      map(memory, query<std::size_t>(cl().GetMemObjectInfo, memory, CL_MEM_SIZE));
  require(cl().EnqueueUnmapMemObject(queue(), memory, address, 0, nullptr, nullptr),
          "cannot unmap a buffer");
  return address;
}

void OpenClBackend::copy_on_host(std::span<const std::byte> from, std::byte* to) {
  // One core moves a fifth of what the bus does.
  constexpr std::size_t piece = 128 * KiB, most_threads = 8;
  static const std::size_t threads = std::min(system::useful_cores(), most_threads);
  if (from.size() < 8 * piece) return Backend::copy_on_host(from, to);
  const std::array words{std::bit_cast<std::uint64_t>(&from), std::bit_cast<std::uint64_t>(&to)};
  const auto copy = [](const std::uint64_t* own, std::size_t first, std::size_t end,
                       std::size_t /*across*/, std::size_t /*layers*/) {
    const auto source = std::bit_cast<const std::span<const std::byte>*>(own[0]);
    const std::size_t begin = first * piece, stop = std::min(end * piece, source->size());
    std::memcpy(*std::bit_cast<std::byte* const*>(own[1]) + begin, source->data() + begin,
                stop - begin);
  };
  builtin::run_loop(
      {copy, words.data(), Grid(ceil_div(from.size(), piece)).taking(real(from.size()) / 3)},
      threads);
}

Event OpenClBackend::write(BufferView to, std::span<const std::byte> bytes, Transfer how) {
  const bool beside = how == Transfer::overlapped;
  cl_command_queue own = beside ? side_queue(uploads_) : queue();
  cl_event event = nullptr;
  require(cl().EnqueueWriteBuffer(own, to.memory, how == Transfer::blocking ? CL_TRUE : CL_FALSE,
                                  to.offset, bytes.size(), bytes.data(), 0, nullptr,
                                  has_event(how) ? &event : nullptr),
          "cannot upload to the device");
  Event done(event);
  if (beside) {
    require(cl().Flush(own), "cannot flush the queue");
    wait_for({done.address(), 1});
  }
  return done;
}

Event OpenClBackend::read(BufferView from, std::span<std::byte> bytes, Transfer how) {
  const bool beside = how == Transfer::overlapped;
  const Event after = beside ? marker() : Event();
  cl_command_queue own = beside ? side_queue(downloads_) : queue();
  cl_event event = nullptr;
  require(
      cl().EnqueueReadBuffer(own, from.memory, how == Transfer::blocking ? CL_TRUE : CL_FALSE,
                             from.offset, bytes.size(), bytes.data(), beside ? 1 : 0,
                             beside ? after.address() : nullptr, has_event(how) ? &event : nullptr),
      "cannot download from the device");
  Event done(event);
  if (beside) require(cl().Flush(own), "cannot flush the queue");
  return done;
}

void OpenClBackend::fill(BufferView to, std::size_t bytes, std::int8_t value) {
  require(
      cl().EnqueueFillBuffer(queue(), to.memory, &value, 1, to.offset, bytes, 0, nullptr, nullptr),
      "cannot fill a buffer");
}

void OpenClBackend::copy(PitchedView from, PitchedView to, std::size_t row_bytes,
                         std::size_t rows) {
  const auto origin = [](PitchedView view) {
    return std::array<std::size_t, 3>{view.first.offset % view.pitch,
                                      view.first.offset / view.pitch, 0};
  };
  const std::array<std::size_t, 3> region{row_bytes, rows, 1};
  require(
      rows == 1
          ? cl().EnqueueCopyBuffer(queue(), from.first.memory, to.first.memory, from.first.offset,
                                   to.first.offset, row_bytes, 0, nullptr, nullptr)
          : cl().EnqueueCopyBufferRect(queue(), from.first.memory, to.first.memory,
                                       origin(from).data(), origin(to).data(), region.data(),
                                       from.pitch, 0, to.pitch, 0, 0, nullptr, nullptr),
      "cannot copy a buffer");
}

bool OpenClBackend::owns(cl_event event) const {
  return event != builtin::complete_event() &&
         query<cl_context>(cl().GetEventInfo, event, CL_EVENT_CONTEXT) == context();
}

bool OpenClBackend::is_complete(const Event& event) const {
  return !event || query<cl_int>(cl().GetEventInfo, event.get(),
                                 CL_EVENT_COMMAND_EXECUTION_STATUS) <= CL_COMPLETE;
}

void OpenClBackend::wait_for(WaitList events) {
  require(cl().EnqueueBarrierWithWaitList(queue(), static_cast<cl_uint>(events.size()),
                                          events.data(), nullptr),
          "cannot wait for the given events");
}

Event OpenClBackend::marker() {
  cl_event marker = nullptr;
  require(cl().EnqueueMarkerWithWaitList(queue(), 0, nullptr, &marker), "cannot queue an event");
  Event event(marker);
  flush();
  return event;
}

void OpenClBackend::finish() { require(cl().Finish(queue()), "queued work failed"); }

}  // namespace qlstm::detail
