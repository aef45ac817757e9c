#pragma once

#include <thread>

#include "device/backend.hpp"
#include "device/opencl/loader.hpp"
#include "device/opencl/program_cache.hpp"

namespace qlstm::detail {

/// A device that an OpenCL driver runs.
class OpenClBackend final : public Backend {
 public:
  static std::unique_ptr<Backend> open(cl_device_id id, const ContextOptions& options);
  /// Throws InvalidArgument for a queue that is out of order.
  static std::unique_ptr<Backend> adopt(cl_command_queue queue, const ContextOptions& options);
  ~OpenClBackend() override;

  // These throw DeviceError after a fork().
  cl_context context() const;
  cl_command_queue queue() const;
  ProgramCache& programs();

  LaunchTime launch(cl_kernel kernel, std::span<const std::size_t> global_size,
                    std::span<const std::size_t> local_size) const;

  void require_usable() const override;
  Buffer allocate(std::size_t bytes, const void* contents) override;
  Buffer borrow(std::span<const std::byte> bytes, bool is_written) override;
  std::shared_ptr<std::byte> allocate_staging(std::size_t bytes) override;
  VisibleMemory allocate_visible(std::size_t bytes) override;
  std::optional<MemoryInfo> describe(cl_mem memory) const override;
  std::byte* shared_address(cl_mem memory) override;
  void copy_on_host(std::span<const std::byte> from, std::byte* to) override;
  Event write(BufferView to, std::span<const std::byte> bytes, Transfer how) override;
  Event read(BufferView from, std::span<std::byte> bytes, Transfer how) override;
  void fill(BufferView to, std::size_t bytes, std::int8_t value) override;
  void copy(PitchedView from, PitchedView to, std::size_t row_bytes, std::size_t rows) override;
  bool owns(cl_event event) const override;
  bool is_complete(const Event& event) const override;
  void wait_for(WaitList events) override;
  Event marker() override;
  void finish() override;
  void flush() override;
  void occupy(const std::function<void()>& launch, const std::function<void()>& dismiss) override;

  // opencl_kernels.cpp
  std::shared_ptr<const DeviceKernel> make_kernel(const KernelSpec& spec) override;
  void expect_kernels(std::span<const KernelSpec> specs) override;

 private:
  OpenClBackend(QueueHandle queue, const ContextOptions& options);
  /// Takes the first path that passes its probes.
  void choose_path(std::optional<Path> forced);
  Program program_for(const KernelSpec& spec);
  /// Makes the queue, which is one of the two for overlapped transfers, on its first use.
  cl_command_queue side_queue(QueueHandle& queue);
  std::byte* map(cl_mem memory, std::size_t bytes) const;
  /// It keeps the buffer, and unmaps it in the end.
  std::shared_ptr<std::byte> keep_mapped(const Buffer& buffer, std::size_t bytes) const;
  /// Dismisses a kernel that stays, unless this thread is just queueing it.
  void vacate() const;

  ContextHandle context_;
  QueueHandle queue_;
  bool profiling_;
  ProgramCache programs_;

  mutable std::atomic<bool> is_occupied_ = false;
  mutable std::mutex tenancy_;  ///< Guards the next two.
  mutable std::function<void()> dismiss_;
  mutable std::thread::id tenant_;

  std::mutex mutex_;  ///< Guards what follows.
  QueueHandle uploads_;
  QueueHandle downloads_;
  std::map<std::string, Program> own_programs_;  ///< By their specs, to save writing their sources.
};

}  // namespace qlstm::detail
