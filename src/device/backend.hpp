#pragma once

// What the library asks of a device. device/opencl does it with a driver, and device/builtin with
// kernels that were compiled ahead of time.

#include <cmath>
#include <functional>

#include "device/kernel_spec.hpp"

namespace qlstm::detail {

/// Work-groups in two dimensions. A group's size in the second is 1.
struct Grid {
  Grid(std::size_t groups, std::size_t depth = 1) : across(groups), layers(depth) {}

  Grid taking(double estimate) const {
    Grid grid = *this;
    grid.cycles = estimate;
    return grid;
  }

  std::size_t across;
  std::size_t layers;
  double cycles = HUGE_VAL;  ///< What all groups take one CPU core. It decides how many help.
};

/// The value of one parameter of a kernel.
struct Argument {
  std::size_t bytes;
  std::uint64_t word;  ///< Holds the value if it fits, and otherwise its address.
  bool is_memory;      ///< The value is a cl_mem.
};

inline constexpr std::size_t most_arguments = 32;

/// Gives a launch's microseconds once it is done. Empty unless the context profiles.
using LaunchTime = std::function<double()>;

class DeviceKernel {
 public:
  virtual ~DeviceKernel() = default;
  /// The work-items of a group.
  virtual std::size_t group() const = 0;
  virtual LaunchTime launch(const Grid& grid, std::span<const Argument> arguments) const = 0;
};

struct MemoryInfo {
  std::size_t bytes;
  bool readable = true;  ///< By kernels, as is the next.
  bool writable = true;
  cl_mem root;             ///< The buffer that it is a part of, or itself.
  std::size_t origin = 0;  ///< Where it starts in that one.
};

/// Rows of bytes in a buffer.
struct PitchedView {
  BufferView first;
  std::size_t pitch;
};

/// How a transfer is ordered. Unless it blocks, the host's bytes must last until it is done.
enum class Transfer {
  blocking,
  queued,
  with_event,
  /// With an event, and beside the queue's kernels. An upload precedes what is queued later, and a
  /// download follows what was queued before.
  overlapped,
};

/// Host memory that kernels read and write while the host does too.
struct VisibleMemory {
  Buffer buffer{};
  std::shared_ptr<std::byte> host{};
};

/// A device with an in-order queue. Any thread may use it.
class Backend {
 public:
  virtual ~Backend() = default;

  /// Throws DeviceError in a process that cannot use the device, as every other call would.
  virtual void require_usable() const {}

  virtual Buffer allocate(std::size_t bytes, const void* contents) = 0;
  /// A buffer on the caller's bytes, where the device runs on them and that is quicker than a copy.
  /// Otherwise null.
  virtual Buffer borrow(std::span<const std::byte> bytes, bool is_written) = 0;
  /// Host memory for quick transfers: on a GPU, page-locked.
  virtual std::shared_ptr<std::byte> allocate_staging(std::size_t bytes) = 0;
  /// Empty where there is none. OpenCL does not promise that it works, so it needs a known answer.
  virtual VisibleMemory allocate_visible(std::size_t /*bytes*/) { return {}; }
  /// Nothing for a buffer of another context.
  virtual std::optional<MemoryInfo> describe(cl_mem memory) const = 0;
  /// Where the host may touch a buffer's bytes while the queue is idle, or null.
  virtual std::byte* shared_address(cl_mem memory) = 0;

  /// Between host memory and `allocate_staging`'s, on as many cores as pay.
  virtual void copy_on_host(std::span<const std::byte> from, std::byte* to) {
    copy_bytes(from, to);
  }

  virtual Event write(BufferView to, std::span<const std::byte> bytes, Transfer how) = 0;
  virtual Event read(BufferView from, std::span<std::byte> bytes, Transfer how) = 0;
  virtual void fill(BufferView to, std::size_t bytes, std::int8_t value) = 0;
  virtual void copy(PitchedView from, PitchedView to, std::size_t row_bytes, std::size_t rows) = 0;

  /// Throws DeviceError if the device cannot run it.
  virtual std::shared_ptr<const DeviceKernel> make_kernel(const KernelSpec& spec) = 0;
  /// Announces kernels that are about to be made, so that they can be compiled together.
  virtual void expect_kernels(std::span<const KernelSpec> /*specs*/) {}

  virtual bool owns(cl_event event) const = 0;
  virtual bool is_complete(const Event& event) const = 0;
  /// Holds back what is queued next until the events are complete.
  virtual void wait_for(WaitList events) = 0;
  /// An event for everything queued so far, which is also sent to the device.
  virtual Event marker() = 0;
  virtual void finish() = 0;
  /// Sends what is queued to the device.
  virtual void flush() {}
  /// `launch` queues a kernel that stays. `dismiss` makes that leave, and is called as soon as
  /// anything else needs the device.
  virtual void occupy(const std::function<void()>& launch,
                      const std::function<void()>& /*dismiss*/) {
    launch();
  }

  DeviceInfo device;
  Target target;
  std::string identity;            ///< Tells the device and its driver from others.
  std::vector<std::string> notes;  ///< On a better device or path that failed.
};

Backend& backend_of(const CompileContext& context);

}  // namespace qlstm::detail
