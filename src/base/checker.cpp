#include "base/checker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/quantization.hpp"
#include "base/real_matrix.hpp"

namespace qlstm::detail {

bool Checker::expect(bool holds, Name operand, const std::string& expected,
                     const std::string& got) {
  if (!holds) problems_.push_back({operand, expected, got});
  return holds;
}

bool Checker::size(Name operand, const Shape& shape) {
  return element_count(shape) <= max_elements ||
         expect(false, operand, "at most " + std::to_string(max_elements) + " elements",
                "shape " + to_string(shape));
}

bool Checker::rank(Name operand, const Shape& shape, std::size_t expected) {
  return expect(shape.size() == expected, operand, "rank " + std::to_string(expected),
                "shape " + to_string(shape));
}

bool Checker::shape(Name operand, const Shape& shape, const Shape& expected) {
  return shape == expected ||
         expect(false, operand, "shape " + to_string(expected), to_string(shape));
}

bool Checker::within(Name operand, const char* what, std::size_t value, std::size_t low,
                     std::size_t high) {
  return (low <= value && value <= high) ||
         expect(false, operand,
                what + (" from " + std::to_string(low)) + " to " + std::to_string(high),
                std::to_string(value));
}

bool Checker::scale(Name operand, float value) {
  return (std::isfinite(value) && value > 0) ||
         expect(false, operand, "a finite positive scale", text(value));
}

bool Checker::clip(Name operand, float value) {
  return expect(std::isfinite(value) && value >= 0, operand, "a finite value of at least 0",
                text(value));
}

bool Checker::filled(Name operand, const TensorInfo& info, std::size_t bytes) {
  if (!size(operand, info.shape)) return false;
  return bytes == info.bytes() || expect(false, operand,
                                         std::to_string(info.bytes()) + " bytes for " +
                                             storage_name(info.type) + " " + to_string(info.shape),
                                         std::to_string(bytes));
}

bool Checker::quantization(Name operand, Quantization value, DataType type) {
  const bool asymmetric = type == DataType::QASYMM8_SIGNED || type == DataType::QASYMM8;
  const CodeRange range = asymmetric ? code_range(type) : CodeRange{0, 0};
  const bool scaled = scale(operand, value.scale);
  return expect(range.low <= value.zero_point && value.zero_point <= range.high, operand,
                asymmetric ? "a zero point from " + std::to_string(range.low) + " to " +
                                 std::to_string(range.high)
                           : "zero point 0",
                std::to_string(value.zero_point)) &&
         scaled;
}

bool Checker::info(Name operand, const TensorInfo& info, Types types) {
  const std::size_t before = problems_.size();
  size(operand, info.shape);
  expect(info.elements() > 0, operand, "no empty axis", "shape " + to_string(info.shape));
  if (!expect(std::find(types.begin(), types.end(), info.type) != types.end(), operand,
              "type " + join_names(types, " or "), to_string(info.type))) {
    return false;
  }
  if (is_per_channel(info)) {
    const std::size_t axis = info.channel_axis;
    expect(axis < info.shape.size() && info.channel_scales.size() == info.shape[axis], operand,
           "a scale for each index along axis " + std::to_string(axis) + " of " +
               to_string(info.shape),
           std::to_string(info.channel_scales.size()) + " scales");
    for (const float value : info.channel_scales) {
      if (!scale(operand, value)) break;
    }
    expect(info.quantization.zero_point == 0, operand, "zero point 0",
           std::to_string(info.quantization.zero_point));
    const auto& zeros = info.channel_zero_points;
    expect(info.type == DataType::QSYMM8_PER_CHANNEL ||
               (zeros.size() == info.channel_scales.size() &&
                std::ranges::all_of(zeros, [](int zero) { return 0 <= zero && zero <= 255; })),
           operand, "a zero point from 0 to 255 for each scale",
           "{" + join(std::span(zeros).first(std::min<std::size_t>(zeros.size(), 8)), [](int zero) {
             return std::to_string(zero);
           }) + (zeros.size() > 8 ? ", ...}" : "}"));
  } else if (element_size(info.type) < 4 && info.type != DataType::BOOL &&
             info.type != DataType::F16) {
    quantization(operand, info.quantization, info.type);
  }
  return problems_.size() == before;
}

bool Checker::constant(Name operand, const Tensor& tensor, Types types) {
  return info(operand, tensor.info, types) && filled(operand, tensor);
}

bool Checker::values(Name operand, const Tensor& tensor, const TensorInfo& described) {
  const std::string expected = storage_name(described.type);
  const std::string got = storage_name(tensor.info.type);
  const bool same_type = expect(got == expected, operand, expected, got);
  return shape(operand, tensor.info.shape, described.shape) && same_type && filled(operand, tensor);
}

bool Checker::multiplier(Name operand, double ratio) {
  return ratio < max_multiplier ||
         expect(false, operand, "scales that multiply a sum by less than 2^29",
                "a factor of " + text(static_cast<float>(ratio)));
}

void Checker::add(const Problems& problems, const std::string& prefix) {
  for (const Problem& problem : problems) {
    problems_.push_back({prefix + problem.operand, problem.expected, problem.got});
  }
}

void require_finite(const std::string& operand, const Tensor& tensor) {
  const auto values = tensor.values<float>();
  const auto bad = std::ranges::find_if(values, [](float value) { return !std::isfinite(value); });
  if (bad == values.end()) return;
  Shape position = tensor.info.shape;
  auto index = static_cast<std::size_t>(bad - values.begin());
  for (auto size = position.rbegin(); size != position.rend(); ++size)
    index /= std::exchange(*size, index % *size);
  throw InvalidArgument(operand, "finite values",
                        (std::isnan(*bad) ? "NaN at " : "infinity at ") + to_string(position));
}

void Checker::raise() {
  if (!clean()) throw InvalidArgument(take());
}

}  // namespace qlstm::detail
