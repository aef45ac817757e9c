#include "device/queue.hpp"

#include <algorithm>

#include "base/checker.hpp"
#include "device/context_impl.hpp"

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
  const std::optional<MemoryInfo> info = backend_of(context).describe(memory);
  if (!info) return refuse("a buffer of this context", "one from another context");
  const std::size_t size = info->bytes;
  if (offset > size || use.bytes > size - offset) {
    return refuse(std::to_string(use.bytes) + " bytes from offset " + std::to_string(offset),
                  "a buffer of " + std::to_string(size) + " bytes");
  }
  if (offset % use.alignment != 0) {
    return refuse("an offset that is a multiple of " + std::to_string(use.alignment),
                  std::to_string(offset));
  }
  if (use.access == Access::write && !info->writable)
    return refuse("a buffer that kernels may write", "a read-only one");
  if (use.access == Access::read && !info->readable)
    return refuse("a buffer that kernels may read", "a write-only one");
  return {info->root, info->origin + offset, info->origin + offset + use.bytes};
}

}  // namespace

Backend& backend_of(const CompileContext& context) { return *ContextImpl::of(context).backend; }

HostCall::HostCall(const CompileContext& context, std::byte* shared)
    : backend_(backend_of(context)), shared_(shared), pool_(*ContextImpl::of(context).pinned) {
  if (shared_ != nullptr) backend_.finish();
}

HostCall::~HostCall() {
  try {
    if (pending_) backend_.finish();
  } catch (const DeviceError&) {
    // The call is failing already, and a queue that has failed reads nothing more.
  }
}

void HostCall::send(BufferView to, std::span<const std::byte> bytes) {
  if (shared_ != nullptr) return copy_bytes(bytes, shared_ + to.offset);
  pending_ = true;
  const std::span<std::byte> room = take(bytes.size());
  if (room.empty()) return void(backend_.write(to, bytes, Transfer::queued));
  // Each piece travels while the next is copied.
  constexpr std::size_t piece = 2 * MiB;
  for (std::size_t done = 0; done < bytes.size(); done += piece) {
    const std::size_t count = std::min(piece, bytes.size() - done);
    backend_.copy_on_host(bytes.subspan(done, count), &room[done]);
    backend_.write({to.memory, to.offset + done}, room.subspan(done, count), Transfer::queued);
    if (done + count < bytes.size()) backend_.flush();
  }
}

std::span<std::byte> HostCall::take(std::size_t bytes) {
  std::shared_ptr<std::byte> block = bytes > 0 ? pool_.take(backend_, bytes) : nullptr;
  if (!block) return {};
  return {blocks_.emplace_back(std::move(block)).get(), bytes};
}

void HostCall::queue_receive(BufferView from, std::span<std::byte> bytes, bool is_pinned,
                             Transfer how) {
  const std::span<std::byte> room = take(is_pinned ? 0 : bytes.size());
  if (!room.empty()) arriving_.emplace_back(room, bytes.data());
  backend_.read(from, room.empty() ? bytes : room, how);
}

void HostCall::receive_later(BufferView from, std::span<std::byte> bytes, bool is_pinned) {
  if (shared_ != nullptr) return receive(from, bytes);
  pending_ = true;
  queue_receive(from, bytes, is_pinned, Transfer::queued);
}

void HostCall::receive(BufferView from, std::span<std::byte> bytes, bool is_pinned) {
  if (shared_ != nullptr) {
    backend_.finish();
    std::copy_n(shared_ + from.offset, bytes.size(), bytes.begin());
    return;
  }
  queue_receive(from, bytes, is_pinned, Transfer::blocking);
  pending_ = false;
  for (const auto& [arrived, target] : std::exchange(arriving_, {}))
    backend_.copy_on_host(arrived, target);
}

void queue_wait(const CompileContext& context, WaitList events) {
  if (events.empty()) return;
  for (cl_event event : events) {
    if (event == nullptr) throw InvalidArgument("wait_for", "events", "null");
    if (!backend_of(context).owns(event))
      throw InvalidArgument("wait_for", "events of this context", "one from another context");
  }
  backend_of(context).wait_for(events);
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
