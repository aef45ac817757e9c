#pragma once

// Tasks, and the blocks of memory that they work on. Each kind of node says what it computes by
// writing these, for the device and for the host alike.

#include "base/constant.hpp"
#include "base/task.hpp"

namespace qlstm::detail {

struct Block {
  std::size_t bytes = 0;
  ConstantPtr constant{};
};

using StridedViews = std::vector<StridedView>;

class TaskList {
 public:
  StridedView fresh(DataType type, const Shape& shape);
  /// With its axes in the order in memory that `model` has, so that a copy runs straight through.
  StridedView fresh_like(const StridedView& model, DataType type, const Shape& shape);
  StridedView fresh_like(const StridedView& model, DataType type) {
    return fresh_like(model, type, model.shape);
  }
  StridedView constant(const ConstantPtr& values);
  StridedView number(float value);

  /// Operands are spread to the shape that the task needs, apart from their further axes.
  void add(Task task);
  void map(const StridedView& output, StridedViews operands, Formula formula = {});
  void copy(const StridedView& output, const StridedView& input) { map(output, {input}); }
  /// Combines the axes of `values` beyond those of the output, which are not empty.
  void fold(const StridedView& output, Function function, StridedView values, Formula formula = {},
            const StridedViews& others = {});

  /// The view itself if it can be, or else a copy.
  StridedView dense(const StridedView& view);
  StridedView reshaped(const StridedView& view, const Shape& shape);
  StridedView padded(const StridedView& input, const Shape& before, const Shape& after,
                     const StridedView& filler);

  /// Runs all tasks on the host and returns a dense view's contents. The first blocks are `given`.
  Tensor evaluate(const StridedView& result, std::span<const std::byte* const> given = {}) const;
  /// The same as a constant, computed when it is needed.
  ConstantPtr into_constant(const StridedView& result, const TensorInfo& info) &&;

  /// The parts of a product that has so many sums, and so many terms along its innermost walk.
  std::size_t parts_for(std::size_t sums, std::size_t terms) const;

  std::size_t most_parts = 1;  ///< See Task::parts.
  std::vector<Block> blocks;
  std::vector<Task> tasks;
};

/// A constant that is another one rearranged. `arrange` returns the new view.
ConstantPtr rearranged(const ConstantPtr& source,
                       const std::function<StridedView(TaskList&, const StridedView&)>& arrange);

}  // namespace qlstm::detail
