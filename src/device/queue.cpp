#include "device/queue.hpp"

#include <algorithm>

#include "base/checker.hpp"
#include "device/target.hpp"

namespace qlstm::detail {
namespace {

/// A range of bytes in a buffer that is not a sub-buffer.
struct Extent {
  cl_mem root = nullptr;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Builds no text unless something is wrong, since it runs on every call.
Extent check_buffer(const CompileContext& context, const BufferUse& use, Checker& check) {
  const auto refuse = [&](const std::string& expected, const std::string& got) {
    check.expect(false, std::string(use.operand), expected, got);
    return Extent{};
  };
  cl_mem memory = use.view.memory;
  const std::size_t offset = use.view.offset;
  if (memory == nullptr) return refuse("a buffer", "null");
  if (query<cl_context>(clGetMemObjectInfo, memory, CL_MEM_CONTEXT) != context.handle()) {
    return refuse("a buffer of this OpenCL context", "one from another context");
  }
  const auto size = query<std::size_t>(clGetMemObjectInfo, memory, CL_MEM_SIZE);
  if (offset > size || use.bytes > size - offset) {
    return refuse(std::to_string(use.bytes) + " bytes from offset " + std::to_string(offset),
                  "a buffer of " + std::to_string(size) + " bytes");
  }
  if (offset % use.alignment != 0) {
    return refuse("an offset that is a multiple of " + std::to_string(use.alignment),
                  std::to_string(offset));
  }
  const auto flags = query<cl_mem_flags>(clGetMemObjectInfo, memory, CL_MEM_FLAGS);
  if (use.access == Access::write && (flags & CL_MEM_READ_ONLY) != 0) {
    return refuse("a buffer that kernels may write", "a read-only one");
  }
  if (use.access == Access::read && (flags & CL_MEM_WRITE_ONLY) != 0) {
    return refuse("a buffer that kernels may read", "a write-only one");
  }
  auto* parent = query<cl_mem>(clGetMemObjectInfo, memory, CL_MEM_ASSOCIATED_MEMOBJECT);
  if (parent == nullptr) return {memory, offset, offset + use.bytes};
  const std::size_t begin = query<std::size_t>(clGetMemObjectInfo, memory, CL_MEM_OFFSET) + offset;
  return {parent, begin, begin + use.bytes};
}

void queue_read(const CompileContext& context, BufferView from, std::span<std::byte> bytes,
                cl_bool blocking) {
  require(clEnqueueReadBuffer(context.queue(), from.memory, blocking, from.offset, bytes.size(),
                              bytes.data(), 0, nullptr, nullptr),
          "cannot download from the device");
}

void queue_write(const CompileContext& context, BufferView to, std::span<const std::byte> bytes,
                 cl_bool blocking) {
  require(clEnqueueWriteBuffer(context.queue(), to.memory, blocking, to.offset, bytes.size(),
                               bytes.data(), 0, nullptr, nullptr),
          "cannot upload to the device");
}

}  // namespace

void require(cl_int status, const char* action) {
  if (status != CL_SUCCESS) throw DeviceError(action, status);
}

void write(const CompileContext& context, BufferView to, std::span<const std::byte> bytes) {
  queue_write(context, to, bytes, CL_TRUE);
}

void read(const CompileContext& context, BufferView from, std::span<std::byte> bytes) {
  queue_read(context, from, bytes, CL_TRUE);
}

void fill(const CompileContext& context, BufferView to, std::size_t bytes, std::int8_t value) {
  require(clEnqueueFillBuffer(context.queue(), to.memory, &value, 1, to.offset, bytes, 0, nullptr,
                              nullptr),
          "cannot fill a buffer");
}

void copy(const CompileContext& context, BufferView from, BufferView to, std::size_t bytes) {
  require(clEnqueueCopyBuffer(context.queue(), from.memory, to.memory, from.offset, to.offset,
                              bytes, 0, nullptr, nullptr),
          "cannot copy a buffer");
}

std::byte* shared_address(const CompileContext& context, const Buffer& buffer) {
  if (!buffer || !target_of(context).traits().native) return nullptr;
  cl_int status = CL_SUCCESS;
  void* const address =
      clEnqueueMapBuffer(context.queue(), buffer.get(), CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                         query<std::size_t>(clGetMemObjectInfo, buffer.get(), CL_MEM_SIZE), 0,
                         nullptr, nullptr, &status);
  require(status, "cannot map a buffer");
  require(clEnqueueUnmapMemObject(context.queue(), buffer.get(), address, 0, nullptr, nullptr),
          "cannot unmap a buffer");
  return static_cast<std::byte*>(address);
}

Buffer borrow_host_memory(const CompileContext& context, std::span<const std::byte> bytes,
                          bool is_written) {
  if (!target_of(context).traits().native || bytes.size() < 256 * KiB) return {};
  cl_int status = CL_SUCCESS;
  Buffer buffer(clCreateBuffer(
      context.handle(), CL_MEM_USE_HOST_PTR | (is_written ? CL_MEM_READ_WRITE : CL_MEM_READ_ONLY),
      bytes.size(), const_cast<std::byte*>(bytes.data()), &status));
  require(status, "cannot make a buffer of host memory");
  return buffer;
}

HostCall::HostCall(const CompileContext& context, std::byte* shared, std::span<std::byte> pinned)
    : context_(context), queue_(context.queue()), shared_(shared), pinned_(pinned) {
  if (shared_ != nullptr) context_.finish();
}

HostCall::~HostCall() {
  if (pending_) clFinish(queue_);
}

void HostCall::send(BufferView to, std::span<const std::byte> bytes) {
  if (shared_ != nullptr) return void(std::ranges::copy(bytes, shared_ + to.offset));
  pending_ = true;
  const std::span<std::byte> room = take(bytes.size());
  std::copy_n(bytes.begin(), room.size(), room.begin());
  queue_write(context_, to, room.empty() ? bytes : room, CL_FALSE);
}

std::span<std::byte> HostCall::take(std::size_t bytes) {
  if (bytes > pinned_.size() / 256 * 256) return {};
  return std::exchange(pinned_, pinned_.subspan(round_up(bytes, 256))).first(bytes);
}

void HostCall::queue_receive(BufferView from, std::span<std::byte> bytes, cl_bool blocking) {
  const std::span<std::byte> room = take(bytes.size());
  if (!room.empty()) arriving_.emplace_back(room, bytes.data());
  queue_read(context_, from, room.empty() ? bytes : room, blocking);
}

void HostCall::receive_later(BufferView from, std::span<std::byte> bytes) {
  if (shared_ != nullptr) return receive(from, bytes);
  pending_ = true;
  queue_receive(from, bytes, CL_FALSE);
}

void HostCall::receive(BufferView from, std::span<std::byte> bytes) {
  if (shared_ != nullptr) {
    context_.finish();
    std::copy_n(shared_ + from.offset, bytes.size(), bytes.begin());
    return;
  }
  queue_receive(from, bytes, CL_TRUE);
  pending_ = false;
  for (const auto& [arrived, target] : std::exchange(arriving_, {}))
    std::ranges::copy(arrived, target);
}

void queue_wait(const CompileContext& context, WaitList events) {
  if (events.empty()) return;
  for (cl_event event : events) {
    if (event == nullptr) throw InvalidArgument("wait_for", "events", "null");
    if (query<cl_context>(clGetEventInfo, event, CL_EVENT_CONTEXT) != context.handle()) {
      throw InvalidArgument("wait_for", "events of this OpenCL context",
                            "one from another context");
    }
  }
  require(clEnqueueBarrierWithWaitList(context.queue(), static_cast<cl_uint>(events.size()),
                                       events.data(), nullptr),
          "cannot wait for the given events");
}

Event queue_marker(const CompileContext& context) {
  cl_event marker = nullptr;
  require(clEnqueueMarkerWithWaitList(context.queue(), 0, nullptr, &marker),
          "cannot queue an event");
  Event event(marker);
  require(clFlush(context.queue()), "cannot flush the queue");
  return event;
}

void check_buffers(const CompileContext& context, std::span<const BufferUse> uses) {
  Checker check;
  std::vector<Extent> extents;
  extents.reserve(uses.size());
  for (const BufferUse& use : uses) {
    const Extent own = check_buffer(context, use, check);
    for (std::size_t i = 0; i < extents.size(); ++i) {
      const Extent& other = extents[i];
      const bool written = use.access == Access::write || uses[i].access == Access::write;
      if (written && own.root == other.root && own.begin < other.end && other.begin < own.end) {
        check.expect(false, std::string(use.operand), "memory of its own",
                     "a range that overlaps " + std::string(uses[i].operand));
      }
    }
    extents.push_back(own);
  }
  check.raise();
}

}  // namespace qlstm::detail
