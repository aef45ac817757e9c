#pragma once

#include "device/program_cache.hpp"
#include "qlstm/context.hpp"

namespace qlstm::detail {

using ContextHandle = Handle<cl_context, clRetainContext, clReleaseContext>;
using QueueHandle = Handle<cl_command_queue, clRetainCommandQueue, clReleaseCommandQueue>;

struct ContextImpl {
  ContextImpl(QueueHandle adopted, const ContextOptions& options);
  ContextImpl(const ContextImpl&) = delete;
  ContextImpl& operator=(const ContextImpl&) = delete;
  ~ContextImpl();

  /// The table of kernels/common/activation.cl, which all cells of a context share.
  static Buffer activation_table(const CompileContext& context);

  ContextHandle context;
  QueueHandle queue;
  DeviceInfo device;
  Path path;
  bool profiling;
  ProgramCache programs;
  std::atomic<std::size_t> allocations = 0;
  std::atomic<std::size_t> allocated_bytes = 0;
  std::atomic<std::size_t> launches = 0;

  std::mutex mutex;  ///< Guards what follows.
  Buffer activations;
  std::vector<std::pair<std::string, Event>> profile;
};

}  // namespace qlstm::detail
