#pragma once

// Transfers through page-locked host memory, which a GPU copies while its kernels run.

#include "device/context_impl.hpp"

namespace qlstm::detail {

/// Host memory that the driver knows, and if wanted as much on the device.
class StagingBuffer {
 public:
  StagingBuffer(const CompileContext& context, std::size_t bytes, bool on_device = true);
  StagingBuffer(const StagingBuffer&) = delete;
  StagingBuffer& operator=(const StagingBuffer&) = delete;
  ~StagingBuffer();

  std::span<std::byte> host() const { return host_; }
  BufferView device(std::size_t offset) const { return {device_.get(), offset}; }

  // Neither blocks. Offsets are into `host()`.

  Event send(cl_command_queue queue, std::size_t offset, std::size_t bytes, BufferView to) const;
  /// Starts once `after`, if there is one, is complete.
  Event receive(cl_command_queue queue, std::size_t offset, std::size_t bytes, BufferView from,
                const Event& after = {}) const;

 private:
  CompileContext context_;
  Buffer device_;
  Buffer pinned_;
  std::span<std::byte> host_;
};

/// A further in-order queue on the context's device.
QueueHandle make_queue(const CompileContext& context);

bool is_complete(const Event& event);

}  // namespace qlstm::detail
