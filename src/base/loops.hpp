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

using Places = std::vector<Place>;

class Loops {
 public:
  Place fresh(DataType type, const Shape& shape);
  /// With its axes in the order in memory that `model` has, so that a copy runs straight through.
  Place fresh_like(const Place& model, DataType type);
  Place constant(const ConstantPtr& values);
  Place number(float value);

  /// Operands are spread to the shape that the task needs, apart from their further axes.
  void add(Task task);
  void map(const Place& output, Places operands, Formula formula = {});
  void copy(const Place& output, const Place& input) { map(output, {input}); }
  /// Combines the axes of `values` beyond those of the output, which are not empty.
  void fold(const Place& output, Function function, Place values, Formula formula = {},
            const Places& others = {});

  /// The place itself if it can be, or else a copy.
  Place dense(const Place& place);
  Place reshaped(const Place& place, const Shape& shape);
  Place padded(const Place& input, const Shape& before, const Shape& after, const Place& filler);

  /// Runs all tasks on the host and returns a dense place's contents. The first blocks are `given`.
  Tensor evaluate(const Place& result, std::span<const std::byte* const> given = {}) const;
  /// The same as a constant, computed when it is needed.
  ConstantPtr into_constant(const Place& result, const TensorInfo& info) &&;

  std::vector<Block> blocks;
  std::vector<Task> tasks;
};

/// A constant that is another one rearranged. `arrange` returns the new view.
ConstantPtr rearranged(const ConstantPtr& source,
                       const std::function<Place(Loops&, const Place&)>& arrange);

}  // namespace qlstm::detail
