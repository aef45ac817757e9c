#pragma once

// The host's side of kernels/ops/tasks.cl and kernels/cpu/tasks.cl.

#include <functional>

#include "base/task.hpp"
#include "device/kernel.hpp"

namespace qlstm::detail {

/// What every buffer that tasks read has beyond its contents.
inline constexpr std::size_t task_slack = 64;

/// A block's buffer among those of a launch, and its offset there: a multiple of 16 bytes.
struct TaskAddress {
  std::size_t buffer;
  std::size_t offset;
  bool exact = false;  ///< The buffer may lack the slack.
};

/// The first starts with the packed tasks.
using TaskBuffers = std::array<BufferView, TASK_BUFFERS>;

/// The BUFFERS of kernels/ops/buffers.cl, for a launch with so many blocks beside table and arena.
constexpr std::size_t buffers_for(std::size_t blocks) { return round_up(2 + blocks, 2); }

/// Its BUFFER_PARAMETERS.
inline auto arguments_of(const TaskBuffers& buffers, std::size_t count = TASK_BUFFERS) {
  SomeBuffers<TASK_BUFFERS> given{{}, count};
  TaskOffsets offsets{};
  for (std::size_t i = 0; i < count; ++i) {
    given.memory[i] = i < 2 || buffers[i].memory != buffers[1].memory ? buffers[i].memory : nullptr;
    offsets.at[i] = static_cast<Int64>(buffers[i].offset);
  }
  return std::tuple(given, offsets);
}

/// Throws Unsupported for a task with too many axes.
PackedTask pack_task(const Task& task, const Target& target,
                     const std::function<TaskAddress(std::size_t block)>& address_of);

/// Whether one work-group is done with it sooner than a launch of its own would be.
bool is_small(const Task& task, const Target& target);

/// Whether a CPU's cores are done with it soon enough to wait for each other in one launch.
bool is_brief(const Task& task, const Target& target);

/// Whether a matrix product of so many multiplications is small.
bool is_small_product(double multiplications, const Target& target);
/// The same for a float layer, each of whose outputs is a sum of `depth` products.
bool is_small_layer(std::size_t outputs, std::size_t depth, const Target& target);

/// The parts of the interpreter that most plans do without. They would double the time that a GPU's
/// driver takes to compile it.
struct TaskFeatures {
  auto operator<=>(const TaskFeatures&) const = default;
  void add(const PackedTask& task);
  Defines defines() const {
    return {{"RARE_FUNCTIONS", rare_functions}, {"WIDE_TASKS", wide_tasks}};
  }

  bool rare_functions = false;
  bool wide_tasks = false;
  bool on_codes = false;  ///< A CPU has those tasks in a program of their own.
};

KernelSpec task_kernel_spec(const Target& target, TaskFeatures features = {});

class TaskKernel {
 public:
  TaskKernel(const CompileContext& context, TaskFeatures features);

  /// The work-groups for a task that has a launch to itself.
  Grid grid_for(const Task& task, const PackedTask& packed) const;
  /// Those for a list of tasks that are all brief, but not all small.
  std::size_t team() const { return std::min(target_.compute_units, target_.most_slices()); }
  void launch(Grid grid, std::size_t first, std::size_t count, const TaskBuffers& buffers) const;

 private:
  Target target_;
  Kernel kernel_;
  Buffer slots_;
  std::shared_ptr<cl_uint> phases_ = std::make_shared<cl_uint>();  ///< That the slots have seen.
};

}  // namespace qlstm::detail
