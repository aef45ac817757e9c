#pragma once

// A loop nest over strided operands, with a formula in it. The interpreters of kernels/ run it on
// a device, and host_tasks.cpp on the host.

#include <array>
#include <bit>

#include "base/strided_view.hpp"

namespace qlstm::detail {

using Int64 = std::int64_t;
#include "ops/task.h"

#define QLSTM_NAMED(name, ...) name,
enum class Function { FORMULA_FUNCTIONS(QLSTM_NAMED, QLSTM_NAMED, QLSTM_NAMED, QLSTM_NAMED) };
#undef QLSTM_NAMED

struct FunctionTraits {
  const char* name;
  std::size_t arguments;
  bool on_integers = false;  ///< It has a form for those.
  bool is_test = false;
};

const FunctionTraits& traits(Function function);

constexpr int code_of(Function function, bool on_integers = false) {
  return 2 * static_cast<int>(function) + (on_integers ? 1 : 0);
}

/// A product's loop is the only one that is not interpreted, and so much quicker.
inline constexpr double products_per_load = 8;

/// Operand n is register n. The result is that of the last step, or without any, register 0.
struct Formula {
  /// Each adds a step and returns its register.
  int append(const TaskStep& step) {
    steps.push_back(step);
    return result();
  }
  int apply(Function function, int a, std::optional<int> b = {}, std::optional<int> c = {}) {
    return append({code_of(function), {a, b.value_or(a), c.value_or(a)}});
  }
  int number(float value) { return append({NUMBER_STEP, {std::bit_cast<int>(value)}}); }

  /// Appends the steps of another, which finds its operands in these registers.
  void append(const Formula& other, std::span<const int> operands);

  /// The value of a register that a NUMBER_STEP fills.
  std::optional<float> number_in(int index) const;
  /// Whether a result could change by more than a subnormal number if those were taken for zero.
  bool tells_subnormals_from_zero() const;

  int result() const {
    return steps.empty() ? 0 : TASK_OPERANDS + static_cast<int>(steps.size()) - 1;
  }

  std::vector<TaskStep> steps;
};

/// Operands have the output's shape. The kind gives register 0 its value:
///
/// - MAP_TASK: operand 0.
/// - FOLD_TASK: operand 0 has further axes, along which `fold` combines it.
/// - PRODUCT_TASK: float operands 0 and 1 have further axes, along which their products are added
///   to operand 2.
/// - GATHER_TASK: operand 0 has one further axis, and operand 1 is the index along it.
/// - SCATTER_TASK: operand 0. Here it is the output that has the further axis.
///
/// The other kinds are a CPU's. A LAYER_TASK (kernels/cpu/window_layer.h) has the shape [positions,
/// channels], and gives register 0 a layer's sums. A WINOGRAD_TASK has the starts of a Layer
/// (kernels/cpu/layer.h), the input, the packed weights, the bias and the spaces. A CELL_TASK is
/// the gate arithmetic of one step, with the starts of a CellStep, the two products and the memory;
/// see kernels/cpu/cell_task.cl. The last two are those of kernels/cpu/code_tasks.cl.
struct Task {
  /// The shape of the loops around the formula.
  const Shape& shape() const { return (kind == SCATTER_TASK ? operands[0] : output).shape; }
  /// The operand that has all further axes.
  const StridedView& walker() const { return kind == SCATTER_TASK ? output : operands[0]; }
  /// How many of the first operands are not simply loaded into their registers.
  std::size_t walking_operands() const {
    return kind == PRODUCT_TASK ? 2 : kind == FOLD_TASK || kind == GATHER_TASK ? 1 : 0;
  }
  bool is_on_codes() const { return kind >= ENCODE_TASK; }
  /// Roughly the elements that it loads.
  double work() const;
  /// Roughly what it takes one core.
  double cpu_cycles() const;
  /// Drops axes of size 1, and merges neighbours where every stride allows it. A map's axes are
  /// first put in the order that they have in its output's memory.
  void simplify();

  int kind = MAP_TASK;
  StridedView output;
  std::vector<StridedView> operands;
  Formula formula{};
  int fold = 0;
  /// So many work-items share each walk of a fold or product, and add their parts pairwise. Only
  /// NVIDIA has more than one.
  std::size_t parts = 1;
  double multiplications = 0;  ///< As many as a task of a CPU's kinds is worth.
};

/// `blocks` has the memory of each block that the task names.
void run_on_host(const Task& task, std::span<std::byte* const> blocks);

/// Towards zero; 0 for NaN.
std::int64_t saturated_integer(double value);
/// Any element as a number.
double element_at(const Tensor& tensor, std::size_t index);
std::vector<std::int64_t> integers_of(const Tensor& tensor);
/// Converts each value to the type's storage.
Tensor tensor_of(TensorInfo info, std::span<const std::int64_t> values);

}  // namespace qlstm::detail
