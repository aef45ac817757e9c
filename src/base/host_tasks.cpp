// Tasks on the host, for constants and for checks of indices. Integers have 64 bits here.

#include <algorithm>
#include <cmath>
#include <cstring>

#include "base/half.hpp"
#include "base/task.hpp"

namespace qlstm::detail {
namespace {

using Integer = std::int64_t;

/// Integer arithmetic that wraps, as on the device and in other runtimes.
struct Wrapping {
  // NOLINTNEXTLINE(google-explicit-constructor): the expressions mix these with literals
  constexpr Wrapping(Integer own) : value(own) {}
  friend auto operator<=>(Wrapping, Wrapping) = default;
  friend Wrapping operator+(Wrapping i, Wrapping j) {
    return static_cast<Integer>(i.bits() + j.bits());
  }
  friend Wrapping operator-(Wrapping i, Wrapping j) {
    return static_cast<Integer>(i.bits() - j.bits());
  }
  friend Wrapping operator*(Wrapping i, Wrapping j) {
    return static_cast<Integer>(i.bits() * j.bits());
  }
  Wrapping operator-() const { return 0 - *this; }
  std::uint64_t bits() const { return static_cast<std::uint64_t>(value); }
  Integer value;
};

Wrapping quotient(Wrapping i, Wrapping j) { return j == 0 || j == -1 ? i * j : i.value / j.value; }
float real_of(Wrapping i) { return static_cast<float>(i.value); }
Wrapping absolute(Wrapping i) { return i < 0 ? -i : i; }
Wrapping whole_of(float a) { return saturated_integer(a); }
float real_of_half(Wrapping i) { return from_half(static_cast<std::uint16_t>(i.value)); }
Wrapping half_of(float a) { return to_half(a); }
float ratio(float a, float b) { return a / b; }
float floored_ratio(float a, float b) { return static_cast<float>(std::floor(double{a} / b)); }
float root(float a) { return std::sqrt(a); }
float sine(float a) { return std::sin(a); }
float cosine(float a) { return std::cos(a); }
float logistic(float a) { return 1 / (1 + std::exp(-a)); }
float quick_tanh(float a) { return std::tanh(a); }

// A register holds an integer, or a float's bits.
float as_real(Integer bits) { return std::bit_cast<float>(static_cast<std::int32_t>(bits)); }
Integer bits_of(float real) { return std::bit_cast<std::int32_t>(real); }

Integer compute(int code, Wrapping i, Wrapping j, Wrapping k) {
  using std::ceil, std::erf, std::exp, std::expm1, std::fabs, std::floor, std::fmod, std::log,
      std::log1p, std::pow, std::rint;
  const float a = as_real(i.value);
  const float b = as_real(j.value);
  const float c = as_real(k.value);
  // NOLINTBEGIN(bugprone-macro-parentheses): names are enumerators
#define CASE(name, on_integers, result)      \
  case code_of(Function::name, on_integers): \
    return result;
  // NOLINTEND(bugprone-macro-parentheses)
#define REAL_CASE(name, arguments, real) CASE(name, false, bits_of(real))
#define BOTH_CASES(name, arguments, real, whole) \
  REAL_CASE(name, 0, real) CASE(name, true, (whole).value)
#define TEST_CASES(name, real, whole) \
  CASE(name, false, (real) ? 1 : 0) CASE(name, true, (whole) ? 1 : 0)
#define WHOLE_CASE(name, arguments, whole) CASE(name, false, (whole).value)
  switch (code) {
    FORMULA_FUNCTIONS(REAL_CASE, BOTH_CASES, TEST_CASES, WHOLE_CASE)
    default:
      return 0;
  }
}

struct Elements {
  Elements(DataType type, std::byte* first)
      : data(first),
        size(signed_size(element_size(type))),
        is_signed(type != DataType::QASYMM8 && type != DataType::QASYMM8_PER_CHANNEL) {}

  template <typename T>
  Integer read(std::ptrdiff_t at) const {
    T value;
    std::memcpy(&value, data + at * size, sizeof value);
    return value;
  }
  Integer load(std::ptrdiff_t at) const {
    if (size == 4) return read<std::int32_t>(at);
    if (size == 1) return is_signed ? read<std::int8_t>(at) : read<std::uint8_t>(at);
    return size == 2 ? read<std::int16_t>(at) : read<Integer>(at);
  }
  void store(std::ptrdiff_t at, Integer value) const {
    if (size == 4) return void(std::memcpy(data + at * 4, &value, 4));
    std::memcpy(data + at * size, &value, static_cast<std::size_t>(size));
  }

  std::byte* data;
  std::ptrdiff_t size;
  bool is_signed;
};

class HostRun {
 public:
  HostRun(const Task& task, std::span<std::byte* const> blocks)
      : task_(task), outer_(task.shape().size()), output_(task.operands.size()) {
    for (const StridedView& operand : task.operands) places_.push_back(&operand);
    places_.push_back(&task.output);
    for (const StridedView* place : places_) {
      at_[memory_.size()] = place->start;
      memory_.emplace_back(place->type, blocks[place->block]);
    }
  }

  void run() {
    const Shape& shape = task_.shape();
    const bool copies = task_.kind == MAP_TASK && task_.formula.steps.empty() && outer_ >= 2;
    if (!copies) return loop(shape, 0, places_.size(), [&] { element(); });
    loop({shape.begin(), shape.end() - 2}, 0, places_.size(), [&] { copy_matrix(); });
  }

 private:
  void copy_matrix() const {
    const Elements from = memory_[0];
    const Elements to = memory_[output_];
    const auto as_bytes = [&](auto size) {
      each_of_matrix([=](std::ptrdiff_t in, std::ptrdiff_t out) {
        std::memcpy(to.data + out * size, from.data + in * size, size);
      });
    };
    const std::size_t size =
        places_[0]->type == task_.output.type ? element_size(task_.output.type) : 0;
    if (size == 1) return as_bytes(std::integral_constant<int, 1>());
    if (size == 4) return as_bytes(std::integral_constant<int, 4>());
    each_of_matrix([&](std::ptrdiff_t in, std::ptrdiff_t out) { to.store(out, from.load(in)); });
  }

  /// The last two axes, in squares so small that transposing a weight matrix stays in the cache.
  template <typename Copy>
  void each_of_matrix(Copy copy) const {
    constexpr std::ptrdiff_t side = 32;
    const std::ptrdiff_t in = at_[0], in_y = places_[0]->strides[outer_ - 2];
    const std::ptrdiff_t out = at_[output_], out_y = task_.output.strides[outer_ - 2];
    const std::ptrdiff_t in_x = places_[0]->strides[outer_ - 1];
    const std::ptrdiff_t out_x = task_.output.strides[outer_ - 1];
    const std::ptrdiff_t rows = signed_size(task_.shape()[outer_ - 2]);
    const std::ptrdiff_t columns = signed_size(task_.shape()[outer_ - 1]);
    for (std::ptrdiff_t top = 0; top < rows; top += side) {
      for (std::ptrdiff_t left = 0; left < columns; left += side) {
        const std::ptrdiff_t right = std::min(left + side, columns);
        for (std::ptrdiff_t y = top; y < std::min(top + side, rows); ++y) {
          for (std::ptrdiff_t x = left; x < right; ++x)
            copy(in + y * in_y + x * in_x, out + y * out_y + x * out_x);
        }
      }
    }
  }

  /// Moves the first `moved` places through the axes from `axis` on.
  template <typename Body>
  void loop(const Shape& shape, std::size_t axis, std::size_t moved, const Body& body) {
    if (axis == shape.size()) return body();
    for (std::size_t i = 0; i < shape[axis]; ++i) {
      axis + 1 == shape.size() ? body() : loop(shape, axis + 1, moved, body);
      for (std::size_t n = 0; n < moved; ++n) at_[n] += places_[n]->strides[axis];
    }
    for (std::size_t n = 0; n < moved; ++n)
      at_[n] -= places_[n]->strides[axis] * signed_size(shape[axis]);
  }

  Integer load(std::size_t n) const { return memory_[n].load(at_[n]); }

  /// The position in place n that the index in register 1 names.
  std::optional<std::ptrdiff_t> indexed(std::size_t n) const {
    const Integer size = signed_size(places_[n]->shape.back());
    const Integer index = registers_[1] + (registers_[1] < 0 ? size : 0);
    if (index < 0 || index >= size) return {};
    return at_[n] + index * places_[n]->strides.back();
  }

  void walk() {
    Integer& total = registers_[0];
    if (task_.kind == GATHER_TASK) {
      const auto at = indexed(0);
      total = at ? memory_[0].load(*at) : 0;
    } else if (task_.kind == PRODUCT_TASK) {
      double sum = as_real(registers_[2]);
      loop(task_.walker().shape, outer_, 2,
           [&] { sum += static_cast<double>(as_real(load(0))) * as_real(load(1)); });
      total = bits_of(static_cast<float>(sum));
    } else {
      bool first = true;
      loop(task_.walker().shape, outer_, 1, [&] {
        total = first ? load(0) : compute(task_.fold, total, load(0), 0);
        first = false;
      });
    }
  }

  void element() {
    for (std::size_t n = task_.walking_operands(); n < output_; ++n) registers_[n] = load(n);
    if (task_.walking_operands() > 0) walk();
    Integer value = registers_[0];
    std::size_t next = TASK_OPERANDS;
    for (const TaskStep& step : task_.formula.steps) {
      const auto from = [&](int n) { return registers_[static_cast<std::size_t>(step.from[n])]; };
      registers_[next++] = value =
          step.code == NUMBER_STEP ? step.from[0] : compute(step.code, from(0), from(1), from(2));
    }
    if (const auto at = task_.kind == SCATTER_TASK ? indexed(output_) : at_[output_])
      memory_[output_].store(*at, value);
  }

  const Task& task_;
  std::size_t outer_;
  std::size_t output_;
  std::vector<const StridedView*> places_;
  std::vector<Elements> memory_;
  std::array<std::ptrdiff_t, TASK_OPERANDS + 1> at_{};
  std::array<Integer, TASK_OPERANDS + TASK_STEPS> registers_{};
};

Elements elements_of(const Tensor& tensor) {
  return {tensor.info.type, const_cast<std::byte*>(tensor.data.data())};
}

}  // namespace

void run_on_host(const Task& task, std::span<std::byte* const> blocks) {
  HostRun(task, blocks).run();
}

Integer saturated_integer(double value) {
  if (std::isnan(value)) return 0;
  return value >= 0x1p63 ? INT64_MAX : static_cast<Integer>(std::max(value, -0x1p63));
}

double element_at(const Tensor& tensor, std::size_t index) {
  const Integer value = elements_of(tensor).load(signed_size(index));
  if (tensor.info.type == DataType::F16) return real_of_half(value);
  return tensor.info.type == DataType::F32 ? as_real(value) : static_cast<double>(value);
}

std::vector<Integer> integers_of(const Tensor& tensor) {
  if (tensor.info.type == DataType::F32) throw InvalidArgument("operand", "integers", "floats");
  const Elements elements = elements_of(tensor);
  std::vector<Integer> values(tensor.info.elements());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = elements.load(signed_size(i));
  return values;
}

Tensor tensor_of(TensorInfo info, std::span<const Integer> values) {
  Tensor tensor = Tensor::zeros(std::move(info));
  const Elements elements = elements_of(tensor);
  const bool floats = tensor.info.type == DataType::F32;
  for (std::size_t i = 0; i < values.size(); ++i)
    elements.store(signed_size(i), floats ? bits_of(static_cast<float>(values[i])) : values[i]);
  return tensor;
}

}  // namespace qlstm::detail
