#pragma once

// Checked transfers, events and buffer checks on a context's queue.

#include <string_view>
#include <vector>

#include "qlstm/context.hpp"
#include "qlstm/tensor.hpp"

namespace qlstm::detail {

/// Throws DeviceError unless `status` is CL_SUCCESS.
void require(cl_int status, const char* action);

/// One fixed-size property of an OpenCL object, through its clGet...Info.
template <typename T, typename Object, typename Get>
T query(Get get, Object object, cl_uint property) {
  T value{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): some properties are handles
  require(get(object, property, sizeof(T), &value, nullptr), "cannot query an OpenCL object");
  return value;
}

template <typename Object, typename Get>
std::string query_text(Get get, Object object, cl_uint property) {
  std::size_t size = 0;
  require(get(object, property, 0, nullptr, &size), "cannot query an OpenCL object");
  std::string text(size, '\0');
  require(get(object, property, size, text.data(), nullptr), "cannot query an OpenCL object");
  return text.substr(0, text.find('\0'));
}

template <typename T>
Buffer upload(const CompileContext& context, const std::vector<T>& values) {
  return context.allocate(values.size() * sizeof(T), values.data());
}

void write(const CompileContext& context, BufferView to, std::span<const std::byte> bytes);
void read(const CompileContext& context, BufferView from, std::span<std::byte> bytes);
/// Queues a fill with one byte value.
void fill(const CompileContext& context, BufferView to, std::size_t bytes, std::int8_t value);
void copy(const CompileContext& context, BufferView from, BufferView to, std::size_t bytes);

/// Where the host may touch a buffer's bytes while the queue is idle, or null. OpenCL 1.2 promises
/// no such place, but PoCL's CPU kernels run on it, and each command saved is a round of waking
/// cores.
std::byte* shared_address(const CompileContext& context, const Buffer& buffer);

/// A buffer on the caller's bytes, where the device runs on them and that is quicker than a copy.
/// Otherwise null.
Buffer borrow_host_memory(const CompileContext& context, std::span<const std::byte> bytes,
                          bool is_written);

/// Uploads that do not block, for a call that ends with a blocking download. If the call throws
/// first, the destructor waits, because the queue may still be reading the caller's memory.
class HostCall {
 public:
  /// If there is a `shared` address, every view must be of its buffer. Transfers pass through
  /// `pinned`, page-locked memory, while it has room.
  explicit HostCall(const CompileContext& context, std::byte* shared = nullptr,
                    std::span<std::byte> pinned = {});
  HostCall(const HostCall&) = delete;
  HostCall& operator=(const HostCall&) = delete;
  ~HostCall();
  /// Says that the queued work uses the caller's memory.
  void lend() { pending_ = true; }
  void send(BufferView to, std::span<const std::byte> bytes);
  /// Complete once `receive` has returned.
  void receive_later(BufferView from, std::span<std::byte> bytes);
  void receive(BufferView from, std::span<std::byte> bytes);

 private:
  /// A part of the pinned memory, or nothing.
  std::span<std::byte> take(std::size_t bytes);
  void queue_receive(BufferView from, std::span<std::byte> bytes, cl_bool blocking);

  const CompileContext& context_;
  cl_command_queue queue_;
  std::byte* shared_;
  std::span<std::byte> pinned_;
  std::vector<std::pair<std::span<std::byte>, std::byte*>> arriving_;
  bool pending_ = false;
};

/// Holds back what is queued next until the events are complete.
void queue_wait(const CompileContext& context, WaitList events);
/// An event for everything queued so far, which is also sent to the device.
Event queue_marker(const CompileContext& context);

enum class Access { none, read, write };

/// How a call uses one of the caller's buffers.
struct BufferUse {
  std::string_view operand;
  BufferView view;
  std::size_t bytes;
  std::size_t alignment;
  Access access;
};

/// Throws InvalidArgument for buffers that are missing, from another context, too small,
/// misaligned or closed to the access, and for a written range that overlaps another.
void check_buffers(const CompileContext& context, std::span<const BufferUse> uses);

}  // namespace qlstm::detail
