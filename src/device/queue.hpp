#pragma once

// Checked transfers, events and buffer checks on a context's queue.

#include <string_view>
#include <vector>

#include "device/pinned_pool.hpp"
#include "qlstm/tensor.hpp"

namespace qlstm::detail {

template <typename T>
Buffer upload(const CompileContext& context, const std::vector<T>& values) {
  return context.allocate(values.size() * sizeof(T), values.data());
}

inline void write(const CompileContext& context, BufferView to, std::span<const std::byte> bytes) {
  backend_of(context).write(to, bytes, Transfer::blocking);
}
inline void read(const CompileContext& context, BufferView from, std::span<std::byte> bytes) {
  backend_of(context).read(from, bytes, Transfer::blocking);
}
/// Queues a fill with one byte value.
inline void fill(const CompileContext& context, BufferView to, std::size_t bytes,
                 std::int8_t value) {
  backend_of(context).fill(to, bytes, value);
}
inline void copy(const CompileContext& context, BufferView from, BufferView to, std::size_t bytes) {
  backend_of(context).copy({from, bytes}, {to, bytes}, bytes, 1);
}

/// Uploads that do not block, for a call that ends with a blocking download. If the call throws
/// first, the destructor waits, because the queue may still be reading the caller's memory.
class HostCall {
 public:
  /// If there is a `shared` address, every view must be of its buffer. On a GPU with memory of its
  /// own, transfers pass through page-locked blocks.
  explicit HostCall(const CompileContext& context, std::byte* shared = nullptr);
  HostCall(const HostCall&) = delete;
  HostCall& operator=(const HostCall&) = delete;
  ~HostCall();
  /// Says that the queued work uses the caller's memory.
  void lend() { pending_ = true; }
  void send(BufferView to, std::span<const std::byte> bytes);
  /// Complete once `receive` has returned. Bytes that are pinned themselves pass through nothing.
  void receive_later(BufferView from, std::span<std::byte> bytes, bool is_pinned = false);
  void receive(BufferView from, std::span<std::byte> bytes, bool is_pinned = false);

 private:
  /// A block that lasts as long as the call, or nothing.
  std::span<std::byte> take(std::size_t bytes);
  void queue_receive(BufferView from, std::span<std::byte> bytes, bool is_pinned, Transfer how);

  Backend& backend_;
  std::byte* shared_;
  PinnedPool& pool_;
  std::vector<std::shared_ptr<std::byte>> blocks_;
  std::vector<std::pair<std::span<std::byte>, std::byte*>> arriving_;
  bool pending_ = false;
};

/// Holds back what is queued next until the events are complete.
void queue_wait(const CompileContext& context, WaitList events);
/// An event for everything queued so far, which is also sent to the device.
inline Event queue_marker(const CompileContext& context) { return backend_of(context).marker(); }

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
