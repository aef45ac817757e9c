#pragma once

// Transfers through page-locked host memory, which a GPU copies while its kernels run.

#include "device/backend.hpp"

namespace qlstm::detail {

/// Host memory that the driver knows, and as much on the device.
class StagingBuffer {
 public:
  StagingBuffer(const CompileContext& context, std::size_t bytes)
      : context_(context),
        device_(context.allocate(bytes)),
        memory_(backend_of(context).allocate_staging(bytes)),
        host_(memory_.get(), bytes) {}

  std::span<std::byte> host() const { return host_; }
  BufferView device(std::size_t offset) const { return {device_.get(), offset}; }

  // Offsets are into `host()`.

  Event send(std::size_t offset, std::size_t bytes, BufferView to, Transfer how) const {
    return backend_of(context_).write(to, host_.subspan(offset, bytes), how);
  }
  Event receive(std::size_t offset, std::size_t bytes, BufferView from, Transfer how) const {
    return backend_of(context_).read(from, host_.subspan(offset, bytes), how);
  }
  bool is_complete(const Event& event) const { return backend_of(context_).is_complete(event); }

 private:
  CompileContext context_;
  Buffer device_;
  std::shared_ptr<std::byte> memory_;
  std::span<std::byte> host_;
};

}  // namespace qlstm::detail
