#include "cli/arrays.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/files.hpp"
#include "base/half.hpp"
#include "base/quantization.hpp"
#include "base/rounding.hpp"
#include "base/text.hpp"

namespace qlstm::cli {
namespace {

Tensor quantized(const Tensor& real, TensorInfo target, const std::string& subject) {
  const detail::CodeRange range = detail::code_range(target.type);
  const auto [scale, zero_point] = target.quantization;
  target.shape = real.info.shape;
  Tensor result{target};
  for (const float value : real.values<float>()) {
    if (!std::isfinite(value)) throw InvalidArgument(subject, "finite values", detail::text(value));
    const double code = detail::round_away(value / scale) + static_cast<double>(zero_point);
    result.data.push_back(
        static_cast<std::byte>(static_cast<int>(std::clamp<double>(code, range.low, range.high))));
  }
  return result;
}

/// `given` as a shape of the port, possibly with an axis of 1 added among its first two.
std::optional<Shape> fit(const Shape& given, const exec::Port& port) {
  std::vector<Shape> candidates{given};
  for (std::ptrdiff_t axis = 0; axis < std::min<std::ptrdiff_t>(2, std::ssize(given)); ++axis) {
    Shape& longer = candidates.emplace_back(given);
    longer.insert(longer.begin() + axis, 1);
  }
  std::erase_if(candidates, [&](Shape shape) {
    for (const std::size_t axis : port.free_axes) {
      if (axis < shape.size()) shape[axis] = port.info.shape[axis];
    }
    return shape != port.info.shape;
  });
  // With two free axes, either could be the missing one.
  if (candidates.empty() || candidates.front() != candidates.back()) return {};
  return candidates[0];
}

}  // namespace

std::string shape_pattern(const exec::Port& port) {
  std::size_t axis = 0;
  return "[" +
         detail::join(
             port.info.shape,
             [&](std::size_t size) {
               return std::ranges::count(port.free_axes, axis++) > 0 ? "any" : std::to_string(size);
             }) +
         "]";
}

Tensor fitted(Tensor array, const std::string& file, const exec::Port& port, bool stacked,
              bool quantize) {
  const TensorInfo& wanted = port.info;
  const std::string subject = file + " (" + port.name + ")";
  if (wanted.type == DataType::F16 && array.info.type == DataType::F32)
    array = detail::narrowed_to_halves(array);
  if (storage_name(array.info.type) != storage_name(wanted.type)) {
    const bool possible = array.info.type == DataType::F32 && element_size(wanted.type) == 1 &&
                          wanted.quantization.scale > 0;
    if (!possible || !quantize) {
      throw InvalidArgument(subject, storage_name(wanted.type),
                            storage_name(array.info.type) +
                                (possible ? "; --quantize-input quantizes an input" : ""));
    }
    array = quantized(array, wanted, subject);
  }

  const Shape given = array.info.shape;
  const std::optional<Shape> each =
      !given.empty() && given[0] > 0 ? fit({given.begin() + 1, given.end()}, port) : std::nullopt;
  const std::optional<Shape> shape = stacked ? each : fit(given, port);
  if (!shape) {
    throw InvalidArgument(
        subject, (stacked ? "an axis of invocations, then shape " : "shape ") + shape_pattern(port),
        to_string(given) + (each ? "; for several invocations pass --stream or --each" : ""));
  }
  array.info = wanted;
  array.info.shape = *shape;
  if (stacked) array.info.shape.insert(array.info.shape.begin(), given[0]);
  return array;
}

void check_destinations(const Files& sources, const Files& results) {
  const auto resolved = [](const File& file) {
    std::error_code error;  // A pipe has no path.
    const File path = detail::system::real_path(file, error);
    return error ? file : path;
  };
  std::set<File> taken;
  for (const File& file : sources) taken.insert(resolved(file));
  for (const File& file : results) {
    if (!taken.insert(resolved(file)).second) {
      throw InvalidArgument("output file", "a name that no input and no other result has",
                            "'" + detail::printable(file) + "'");
    }
  }
}

void refuse_pipe(const File& file) {
  if (std::error_code unknown; std::filesystem::is_other(file, unknown))
    throw InvalidArgument("model", "a file, since it is read several times here",
                          "the pipe " + detail::printable(file));
}

Tensor unstack(const Tensor& stacked, std::size_t index) {
  Tensor one{stacked.info};
  one.info.shape.erase(one.info.shape.begin());
  const auto bytes = std::span(stacked.data).subspan(index * one.info.bytes(), one.info.bytes());
  one.data.assign(bytes.begin(), bytes.end());
  return one;
}

void stack(Tensor& stacked, const Tensor& next) {
  if (stacked.info.shape.empty()) {
    stacked.info = next.info;
    stacked.info.shape.insert(stacked.info.shape.begin(), 0);
  }
  if (!std::ranges::equal(std::span(stacked.info.shape).subspan(1), next.info.shape))
    throw InvalidArgument("output", "one shape in all invocations",
                          to_string(next.info.shape) + " after others");
  ++stacked.info.shape[0];
  stacked.data.insert(stacked.data.end(), next.data.begin(), next.data.end());
}

std::string difference(const Tensor& got, const Tensor& expected) {
  const auto describe = [](const Tensor& t) {
    return storage_name(t.info.type) + " " + to_string(t.info.shape);
  };
  if (describe(got) != describe(expected))
    return describe(got) + " in place of " + describe(expected);
  const std::size_t size = element_size(got.info.type);
  std::size_t wrong = 0;
  if (got.info.type == DataType::F32) {
    const auto wanted = expected.values<float>();
    const float* other = wanted.data();
    for (const float value : got.values<float>())
      wrong += std::abs(value - *other++) <= 1e-4F ? 0 : 1;
  } else {
    for (std::size_t at = 0; at < got.data.size(); at += size) {
      wrong += std::equal(&got.data[at], &got.data[at] + size, &expected.data[at]) ? 0 : 1;
    }
  }
  return wrong == 0
             ? ""
             : std::to_string(wrong) + " other values among " + std::to_string(got.info.elements());
}

}  // namespace qlstm::cli
