#pragma once

#include <atomic>
#include <mutex>

#include "base/checker.hpp"
#include "device/backend.hpp"
#include "device/pinned_pool.hpp"
#include "device/tuning.hpp"

namespace qlstm::detail {

struct ContextImpl {
  ContextImpl(std::unique_ptr<Backend> opened, const ContextOptions& options);

  static CompileContext make(std::unique_ptr<Backend> opened, const ContextOptions& options) {
    return CompileContext(std::make_shared<ContextImpl>(std::move(opened), options));
  }
  static ContextImpl& of(const CompileContext& context) { return held(context.impl_, "context"); }

  void count_launch(std::string_view kernel, LaunchTime time) {
    launches.fetch_add(1, std::memory_order_relaxed);
    if (!time) return;
    const std::lock_guard lock(mutex);
    profile.emplace_back(KernelTime{std::string(kernel)}, std::move(time));
  }
  /// Says which layers the launches since the last such call belong to.
  void label_profile(const std::string& layers) {
    const std::lock_guard lock(mutex);
    for (; labelled < profile.size(); ++labelled) profile[labelled].first.layers = layers;
  }

  std::unique_ptr<Backend> backend;
  bool profiling;
  Tuning tuning;
  std::shared_ptr<PinnedPool> pinned = std::make_shared<PinnedPool>();
  /// For tests: new buffers hold NaN and huge numbers, which show in any result that reads them.
  bool poisons_memory = false;
  /// For tests: after so many polls a work-group of a model's launch stops waiting for another.
  std::uint32_t poll_limit = 1U << 16;
  /// For `qlstm bench`: each of a model's layers gets launches of its own.
  bool times_layers = false;
  std::atomic<std::size_t> allocations = 0;
  std::atomic<std::size_t> allocated_bytes = 0;
  std::atomic<std::size_t> launches = 0;

  std::mutex mutex;  ///< Guards what follows.
  Buffer activations;
  std::vector<std::pair<KernelTime, LaunchTime>> profile;
  std::size_t labelled = 0;  ///< How many of those have their layers.
};

}  // namespace qlstm::detail
