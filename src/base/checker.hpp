#pragma once

#include <initializer_list>

#include "base/text.hpp"
#include "qlstm/tensor.hpp"

namespace qlstm::detail {

using Types = std::initializer_list<DataType>;

/// Collects the problems of a description. Each check returns whether it passed, so that the
/// checks which depend on it can be left out.
class Checker {
 public:
  using Name = const std::string&;

  bool expect(bool holds, Name operand, const std::string& expected, const std::string& got);

  /// No more than max_elements.
  bool size(Name operand, const Shape& shape);
  bool rank(Name operand, const Shape& shape, std::size_t expected);
  bool shape(Name operand, const Shape& shape, const Shape& expected);
  bool within(Name operand, const char* what, std::size_t value, std::size_t low, std::size_t high);
  bool scale(Name operand, float value);
  /// A finite value of at least 0.
  bool clip(Name operand, float value);
  /// The data has exactly the bytes that the shape needs.
  bool filled(Name operand, const TensorInfo& info, std::size_t bytes);
  bool filled(Name operand, const Tensor& tensor) {
    return filled(operand, tensor.info, tensor.data.size());
  }

  bool quantization(Name operand, Quantization value, DataType type);
  /// One of the types, a valid size, and the quantization that the type needs.
  bool info(Name operand, const TensorInfo& info, Types types);
  bool constant(Name operand, const Tensor& tensor, Types types);
  /// Host values for a described operand: the same storage type and shape.
  bool values(Name operand, const Tensor& tensor, const TensorInfo& described);
  /// A ratio of scales that fixed-point requantization can apply.
  bool multiplier(Name operand, double ratio);

  void add(const Problems& problems, const std::string& prefix = {});
  bool clean() const { return problems_.empty(); }
  Problems take() { return std::move(problems_); }
  /// Throws InvalidArgument if there is any problem.
  void raise();

 private:
  Problems problems_;
};

/// Throws InvalidArgument with the position of the first NaN or infinity.
void require_finite(const std::string& operand, const Tensor& tensor);

/// What a class keeps behind a pointer. Throws InvalidArgument if the object was moved from.
template <typename Pointer>
auto& held(const Pointer& pointer, const char* operand) {
  if (!pointer)
    throw InvalidArgument(operand, "one that holds something", "one that was moved from");
  return *pointer;
}

/// Returns `params`, or throws InvalidArgument with the problems that its `validate` finds.
template <typename Params>
const Params& validated(const Params& params) {
  if (Problems problems = validate(params); !problems.empty()) {
    throw InvalidArgument(std::move(problems));
  }
  return params;
}

}  // namespace qlstm::detail
