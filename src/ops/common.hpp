#pragma once

// What the small operators share.

#include "base/checker.hpp"
#include "base/quantization.hpp"
#include "device/kernel.hpp"
#include "device/queue.hpp"
#include "ops/float_tasks.hpp"
#include "qlstm/elementwise.hpp"

namespace qlstm::detail {

#include "ops/arguments.h"

/// Row-major, in elements.
std::vector<int> strides_of(const Shape& shape);
/// A missing second list is all zeros.
Box make_box(const Shape& size, const std::vector<int>& first_strides,
             const std::vector<int>& second_strides = {});

Requantization requantization(double ratio, const TensorInfo& output,
                              Activation activation = Activation::none);

// The kernels for 8-bit codes. Floats go through tasks.

KernelSpec kernel_of(const QuantizeParams& params, const Target& target);
KernelSpec kernel_of(const UnaryParams& params, const Target& target);
KernelSpec kernel_of(const BinaryParams& params, const Target& target);
KernelSpec kernel_of(const MeanParams& params, const Target& target);
KernelSpec kernel_of(const SoftmaxParams& params, const Target& target);
KernelSpec kernel_of(const PoolingParams& params, const Target& target);

using OperatorLaunch = std::function<void(Operator::Views, Operator::Views)>;

/// Runs the tasks that `lower` writes on the inputs. It returns the output: a view of an input, or
/// a whole block.
OperatorLaunch task_launcher(
    const CompileContext& context, const std::vector<TensorInfo>& inputs,
    const std::function<StridedView(TaskList&, const StridedViews&)>& lower);

/// Launches `items` work-items, each of which reads so many `values`. The kernel's arguments are an
/// input, an output and constants.
template <typename Constants>
auto launcher(const Kernel& kernel, std::size_t items, const Constants& constants,
              std::size_t values = 1) {
  return [=](Operator::Views in, Operator::Views out) {
    kernel.launch(kernel.over(items, values), in[0], out[0], constants);
  };
}

/// [depth][rows] of a [rows][depth] matrix.
template <typename T>
std::vector<T> transposed(std::span<const T> matrix, std::size_t rows) {
  const std::size_t depth = matrix.size() / rows;
  std::vector<T> result(matrix.size());
  for (std::size_t i = 0; i < matrix.size(); ++i) result[i % depth * rows + i / depth] = matrix[i];
  return result;
}

/// F32 or QASYMM8_SIGNED, with up to MAX_RANK axes.
bool check_real_or_int8(Checker& check, const std::string& operand, const TensorInfo& info);
/// The output's quantization, if the input is not float.
bool check_output(Checker& check, const TensorInfo& input, Quantization output);
void check_clamp(Checker& check, Activation activation);
bool check_axes(Checker& check, const std::vector<std::size_t>& axes, std::size_t rank);

/// `input`'s type with another shape and, unless it is float, another quantization.
TensorInfo like(const TensorInfo& input, Shape shape, Quantization quantization);

}  // namespace qlstm::detail
