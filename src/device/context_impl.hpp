#pragma once

#include "base/checker.hpp"
#include "device/program_cache.hpp"
#include "device/target.hpp"
#include "device/tuning.hpp"

namespace qlstm::detail {

using ContextHandle = Handle<cl_context, clRetainContext, clReleaseContext>;
using QueueHandle = Handle<cl_command_queue, clRetainCommandQueue, clReleaseCommandQueue>;

struct ContextImpl {
  ContextImpl(QueueHandle adopted, const ContextOptions& options);
  ContextImpl(const ContextImpl&) = delete;
  ContextImpl& operator=(const ContextImpl&) = delete;
  ~ContextImpl();

  static ContextImpl& of(const CompileContext& context) { return held(context.impl_, "context"); }
  /// Says which layers the launches since the last such call belong to.
  void label_profile(const std::string& layers) {
    const std::lock_guard lock(mutex);
    for (; labelled < profile.size(); ++labelled) profile[labelled].first.layers = layers;
  }

  ContextHandle context;
  QueueHandle queue;
  DeviceInfo device;
  bool profiling;
  ProgramCache programs;
  Target target;
  Tuning tuning;
  std::string language;            ///< The build option for the path's version of OpenCL C.
  std::vector<std::string> notes;  ///< On a better path that failed.
  /// For tests: new buffers hold NaN and huge numbers, which show in any result that reads them.
  bool poisons_memory = false;
  /// For `qlstm bench`: each of a model's layers gets launches of its own.
  bool times_layers = false;
  std::atomic<std::size_t> allocations = 0;
  std::atomic<std::size_t> allocated_bytes = 0;
  std::atomic<std::size_t> launches = 0;

  std::mutex mutex;  ///< Guards what follows.
  Buffer activations;
  std::vector<std::pair<KernelTime, Event>> profile;
  std::size_t labelled = 0;  ///< How many of those have their layers.
};

}  // namespace qlstm::detail
