#include "cli/arrays.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/quantization.hpp"
#include "base/text.hpp"
#include "qlstm/npy.hpp"

namespace qlstm::cli {
namespace {

Tensor quantized(const Tensor& real, TensorInfo target, const std::string& subject) {
  const detail::CodeRange range = detail::code_range(target.type);
  const auto [scale, zero_point] = target.quantization;
  target.shape = real.info.shape;
  Tensor result{target};
  for (const float value : real.values<float>()) {
    if (!std::isfinite(value)) throw InvalidArgument(subject, "finite values", detail::text(value));
    const double code = std::round(value / scale) + static_cast<double>(zero_point);
    result.data.push_back(
        static_cast<std::byte>(static_cast<int>(std::clamp<double>(code, range.low, range.high))));
  }
  return result;
}

/// Whether `given` is `wanted`, possibly without an axis of 1 among its first two.
bool fits(const Shape& given, const Shape& wanted) {
  for (std::ptrdiff_t axis = 0; axis < 2 && axis + 1 < std::ssize(wanted); ++axis) {
    Shape shorter = wanted;
    shorter.erase(shorter.begin() + axis);
    if (given == shorter && element_count(shorter) == element_count(wanted)) return true;
  }
  return given == wanted;
}

}  // namespace

Tensor load_for(const std::string& file, const Operand& operand, bool stacked, bool quantize) {
  Tensor array = npy::load(file);
  const TensorInfo& wanted = operand.info;
  const std::string subject = detail::printable(file) + " (" + operand.name + ")";
  if (storage_name(array.info.type) != storage_name(wanted.type)) {
    const bool possible = array.info.type == DataType::F32 && element_size(wanted.type) == 1;
    if (!possible || !quantize) {
      throw InvalidArgument(subject, storage_name(wanted.type),
                            storage_name(array.info.type) +
                                (possible ? "; --quantize-input quantizes an input" : ""));
    }
    array = quantized(array, wanted, subject);
  }

  const Shape given = array.info.shape;
  const Shape rest(given.begin() + (given.empty() ? 0 : 1), given.end());
  const bool fits_stacked = !given.empty() && given[0] > 0 && fits(rest, wanted.shape);
  if (stacked ? !fits_stacked : !fits(given, wanted.shape)) {
    throw InvalidArgument(
        subject,
        (stacked ? "an axis of invocations, then shape " : "shape ") + to_string(wanted.shape),
        to_string(given) +
            (fits_stacked ? "; for several invocations pass --stream or --each" : ""));
  }
  array.info = wanted;
  if (stacked) array.info.shape.insert(array.info.shape.begin(), given[0]);
  return array;
}

void check_destinations(const std::vector<std::string>& sources,
                        const std::vector<std::string>& results) {
  const auto resolved = [](const std::string& file) {
    return std::filesystem::weakly_canonical(std::filesystem::current_path() / file);
  };
  std::set<std::filesystem::path> taken;
  for (const std::string& file : sources) taken.insert(resolved(file));
  for (const std::string& file : results) {
    if (!taken.insert(resolved(file)).second) {
      throw InvalidArgument("output file", "a name that no input and no other result has",
                            "'" + detail::printable(file) + "'");
    }
  }
}

Tensor unstack(const Tensor& stacked, std::size_t index) {
  Tensor one{stacked.info};
  one.info.shape.erase(one.info.shape.begin());
  const auto bytes = std::span(stacked.data).subspan(index * one.info.bytes(), one.info.bytes());
  one.data.assign(bytes.begin(), bytes.end());
  return one;
}

void stack(Tensor& stacked, const Tensor& next) {
  if (stacked.data.empty()) {
    stacked.info = next.info;
    stacked.info.shape.insert(stacked.info.shape.begin(), 0);
  }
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
