#include "ops/task_kernel.hpp"

#include <algorithm>
#include <numeric>

#include "device/queue.hpp"
#include "gemm/product.hpp"

namespace qlstm::detail {
namespace {

int stored_as(DataType type) {
  using enum DataType;
  switch (type) {
    case F32:
    case S32:
      return STORED_32;
    case QASYMM8:
    case QASYMM8_PER_CHANNEL:
      return STORED_U8;
    case QSYMM16:
    case F16:
      return STORED_S16;
    case S64:
      return STORED_S64;
    case QASYMM8_SIGNED:
    case QSYMM8:
    case QSYMM8_PER_CHANNEL:
    case BOOL:
      return STORED_S8;
  }
  throw Unsupported("tasks do not take " + to_string(type));
}

/// Indices do not count.
bool has_int64_values(const Task& task) {
  if (task.output.type == DataType::S64) return true;
  return task.kind == MAP_TASK &&
         std::ranges::count(task.operands, DataType::S64, &StridedView::type) > 0;
}

/// The cost of an element, if neighbouring lanes or work-items differ along this axis.
double cost_along(const Task& task, std::size_t axis, const Target& target) {
  const auto access = [&](const StridedView& view) {
    const std::ptrdiff_t stride = view.strides[axis];
    return stride == 0 || stride == 1 ? 1.0 : 8.0;
  };
  const double walks = real(task.walker().elements()) / real(element_count(task.shape()));
  double cost = access(task.output);
  for (std::size_t n = 0; n < task.operands.size(); ++n)
    cost += access(task.operands[n]) *
            (n < task.walking_operands() && task.kind != GATHER_TASK ? walks : 1);
  const std::size_t size = task.shape()[axis];
  return cost * real(round_up(size, target.traits().lanes)) / real(size);
}

/// Whether the cores share a list of tasks in one launch. On the built-in device a launch costs no
/// more than their barrier, and each task can have as many cores as pay.
bool has_teams(const Target& target) { return target.most_slices() > 1 && !target.builtin; }

bool is_cpu_map(const Task& task, const Target& target) {
  return target.wide_lanes() && task.kind == MAP_TASK && !has_int64_values(task);
}

/// The task's axes from the kernel's axis 0 on.
Shape axis_order(const Task& task, const Target& target) {
  Shape order(task.shape().size());
  std::iota(order.rbegin(), order.rend(), 0);
  if (order.empty() || task.kind >= LAYER_TASK) return order;
  if (!is_cpu_map(task, target)) {
    const auto best = std::ranges::min_element(
        order, {}, [&](std::size_t axis) { return cost_along(task, axis, target); });
    std::rotate(order.begin(), best, best + 1);
    return order;
  }
  // A map's last axis is its output's innermost. A block also spans that of a transposed operand.
  for (const StridedView& operand : task.operands) {
    const auto own = std::find_if(order.begin() + 1, order.end(),
                                  [&](std::size_t axis) { return operand.strides[axis] == 1; });
    if (own == order.end() || std::abs(operand.strides.back()) <= 1) continue;
    std::rotate(order.begin() + 1, own, own + 1);
    break;
  }
  return order;
}

/// See kernels/cpu/map.cl.
void cut_into_blocks(PackedTask& packed) {
  const bool transposes =
      packed.rank > 1 &&
      std::any_of(packed.operand, packed.operand + packed.operands, [](const TaskOperand& own) {
        return own.stride[1] == 1 && std::abs(own.stride[0]) > 1;
      });
  const int across = packed.size[0], down = std::max(packed.size[1], 1);
  packed.run = std::min<int>(
      across, transposes ? BLOCK_VALUES / std::min(down, 16) / 16 * 16 : BLOCK_VALUES);
  packed.lines = std::min(down, BLOCK_VALUES / packed.run);
  if (packed.lines > 16 && packed.lines < down) packed.lines -= packed.lines % 16;
  packed.items = ((across - 1) / packed.run + 1) * ((down - 1) / packed.lines + 1);
  for (int axis = 2; axis < packed.rank; ++axis) packed.items *= packed.size[axis];
}

}  // namespace

PackedTask pack_task(const Task& task, const Target& target,
                     const std::function<TaskAddress(std::size_t block)>& address_of) {
  const Shape& shape = task.shape();
  const std::size_t walked = task.walker().rank() - shape.size();
  if (shape.size() > TASK_AXES || walked > WALKED_AXES) {
    throw Unsupported("a tensor of shape " + to_string(task.walker().shape) +
                      " has more axes than the kernels take, " + std::to_string(TASK_AXES));
  }
  const Shape order = axis_order(task, target);

  PackedTask packed{.kind = task.kind,
                    .rank = std::max(to_int(order.size()), 1),
                    .size = {1},
                    .walk = {1, 1, 1},
                    .parts = to_int(task.parts),
                    .fold = task.fold,
                    .first_plain = to_int(task.walking_operands()),
                    .operands = to_int(task.operands.size()),
                    .steps = to_int(task.formula.steps.size()),
                    .wide = has_int64_values(task) ? 1 : 0,
                    .exact_near_zero = task.formula.tells_subnormals_from_zero() ? 1 : 0};
  std::ranges::transform(order, packed.size, [&](std::size_t axis) { return to_int(shape[axis]); });
  std::transform(task.walker().shape.rbegin(), task.walker().shape.rbegin() + signed_size(walked),
                 packed.walk, to_int);
  const std::size_t along = order.empty() ? 1 : shape[order[0]];
  const std::size_t lanes = target.traits().lanes;
  packed.items = to_int(element_count(shape) / along * ceil_div(along, lanes * lanes) * task.parts);

  const auto pack_place = [&](const StridedView& view) {
    const auto [buffer, offset, exact] = address_of(view.block);
    TaskOperand own{to_int(buffer), to_int(offset / 16), stored_as(view.type), exact ? 1 : 0,
                    static_cast<int>(view.start)};
    for (std::size_t i = 0; i < order.size(); ++i)
      own.stride[i] = static_cast<int>(view.strides[order[i]]);
    for (std::size_t i = 0; i + shape.size() < view.rank(); ++i)
      own.walk[i] = static_cast<int>(view.strides[view.rank() - 1 - i]);
    return own;
  };
  packed.output = pack_place(task.output);
  std::ranges::transform(task.operands, packed.operand, pack_place);
  std::ranges::copy(task.formula.steps, packed.step);
  if (is_cpu_map(task, target)) cut_into_blocks(packed);
  return packed;
}

void TaskFeatures::add(const PackedTask& task) {
  wide_tasks = wide_tasks || task.wide != 0;
  rare_functions =
      rare_functions || std::any_of(task.step, task.step + task.steps, [](TaskStep step) {
        return step.code >= code_of(Function::remainder);
      });
}

KernelSpec task_kernel_spec(const Target& target, TaskFeatures features) {
  if (target.wide_lanes()) {
    const char* file = features.on_codes ? "cpu/code_tasks.cl" : "cpu/tasks.cl";
    return real_stage(target, features.on_codes ? dynamic_form : float_form)
        .plug_into(with_strip({{file}, "tasks", 1}, target.strip(float_form)), target.path);
  }
  return {.files = {"ops/tasks.cl"},
          .name = "tasks",
          .group = target.nvidia() ? 512 : target.plain_group(),
          .defines = features.defines(),
          .any_group = true};
}

bool is_small(const Task& task, const Target& target) {
  if (target.builtin) return task.cpu_cycles() < 16e3;  // No second thread would help.
  return is_small_product(task.work() * products_per_load, target);
}

bool is_brief(const Task& task, const Target& target) {
  return is_small(task, target) ||
         (has_teams(target) &&
          task.work() <= 2e6 * real(std::min(target.compute_units, target.most_slices())));
}

bool is_small_product(double multiplications, const Target& target) {
  const std::size_t most = target.wide_lanes() ? 1 << 19 : 768 * task_kernel_spec(target).group;
  return !target.short_loops && multiplications <= real(most);
}

bool is_small_layer(std::size_t outputs, std::size_t depth, const Target& target) {
  // All of an H100 takes about 4 us for so many terms, and a GEMM costs two launches.
  if (target.nvidia())
    return real(outputs) * real(depth) <= 0x1p17 * real(target.compute_units) && depth <= 1 << 14;
  return is_small_product(real(outputs) * real(depth), target);
}

TaskKernel::TaskKernel(const CompileContext& context, TaskFeatures features)
    : target_(target_of(context)), kernel_(context, task_kernel_spec(target_, features)) {
  if (has_teams(target_) && team() > 1)
    slots_ = upload(context, std::vector<std::byte>(team() * slice_counter_bytes));
}

Grid TaskKernel::grid_for(const Task& task, const PackedTask& packed) const {
  std::size_t groups = kernel_.cover(static_cast<std::size_t>(packed.items));
  if (target_.wide_lanes()) groups = std::min(groups, 4 * target_.compute_units);
  if (task.kind >= LAYER_TASK) groups = target_.core_shares();
  // A share that is smaller than a thread's least work would only cost its start.
  if (target_.builtin)
    groups = std::min(groups, static_cast<std::size_t>(task.cpu_cycles() / 8e3) + 1);
  return Grid(groups).taking(task.cpu_cycles());
}

void TaskKernel::launch(Grid grid, std::size_t first, std::size_t count,
                        const TaskBuffers& buffers) const {
  const std::tuple arguments(to_int(first), to_int(count), arguments_of(buffers));
  if (!target_.wide_lanes()) return kernel_.launch(grid, arguments);
  constexpr cl_uint poll_limit = 1U << 16;
  kernel_.launch(grid, arguments, slots_, *phases_, poll_limit);
  if (grid.across > 1 && count > 1) *phases_ += static_cast<cl_uint>(count);
}

}  // namespace qlstm::detail
