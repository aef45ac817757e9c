// Resize and Upsample, one axis after the other. Coordinates are float32, as in ONNX Runtime, since
// their rounding decides which neighbour is the nearest.

#include <algorithm>
#include <cmath>

#include "base/rounding.hpp"
#include "base/sizes.hpp"
#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

constexpr std::size_t max_resized = std::size_t{1} << 24;

struct ResizedAxis {
  std::size_t axis;
  std::size_t from;
  std::size_t to;
  float scale;
  float start = 0;  ///< Of the region, as shares of the input.
  float end = 1;
};

/// For each index of the result, one index of the input and its weight.
struct Tap {
  Integers indices;
  std::vector<float> weights;
};

Name word_of(const Op& op, const char* name, Name otherwise, std::initializer_list<Name> words) {
  const Name word = op.text(name, otherwise);
  if (std::ranges::count(words, word) == 0)
    throw InvalidArgument(name, "one of the standard's", printable(word));
  return word;
}

class Resizing {
 public:
  explicit Resizing(const Op& op) : op_(op), b_(op.b) {}

  Id lower() const {
    Expr x = op_.in();
    require(mode_ == "nearest" || b_.type(x) == DataType::F32, "input", "floats in this mode",
            b_.graph.info(x));
    const std::vector<ResizedAxis> axes = resized_axes();
    for (const ResizedAxis& own : axes) x = mode_ == "nearest" ? picked(x, own) : blended(x, own);
    for (const ResizedAxis& own : crops() ? axes : std::vector<ResizedAxis>()) {
      Integers inside;
      for (const float at : coordinates(own))
        inside.push_back(at >= 0 && at <= static_cast<float>(own.from - 1) ? 1 : 0);
      x = x.where(along(x, own, b_.integers(inside, DataType::BOOL)), outside_);
    }
    return x;
  }

 private:
  bool crops() const { return transform_ == "tf_crop_and_resize"; }
  bool is_given(std::size_t slot) const {
    return op_.has(slot) && b_.graph.info(op_.in(slot)).elements() > 0;
  }
  bool has_sizes() const { return !is_old_ && is_given(3); }

  std::vector<float> floats_in(std::size_t slot, const char* operand, std::size_t count) const {
    std::vector<float> values;
    if (const Attribute* list = op_.attribute(operand)) {
      values = list->message.reals(AttributeField::reals);
    } else {
      const TensorPtr given = b_.known(op_.in(slot), operand)->values();
      require(given->info.type == DataType::F32, operand, "floats", given->info);
      values.assign(given->values<float>().begin(), given->values<float>().end());
    }
    if (values.size() != count ||
        !std::ranges::all_of(values, [](float x) { return std::isfinite(x); }))
      throw InvalidArgument(operand, std::to_string(count) + " finite values",
                            join(values, [](float x) { return text(x); }));
    return values;
  }

  /// Those that change.
  std::vector<ResizedAxis> resized_axes() const {
    const Shape shape = b_.shape(op_.in());
    Indices listed;
    for (const std::int64_t axis : op_.integers("axes"))
      listed.push_back(b_.axis_of(op_.in(), axis));
    std::vector<ResizedAxis> axes;
    for (const std::size_t axis : listed.empty() ? all_axes(shape.size()) : listed)
      axes.push_back({axis, shape[axis], shape[axis], 1});
    has_sizes() ? take_sizes(axes) : take_scales(axes);
    if (crops() && is_given(1)) {
      const std::vector<float> region = floats_in(1, "roi", 2 * axes.size());
      for (std::size_t i = 0; i < axes.size(); ++i) {
        axes[i].start = region[i];
        axes[i].end = region[axes.size() + i];
      }
    }
    std::erase_if(axes, [](const ResizedAxis& own) {
      return own.to == own.from && (own.scale == 1 || own.to == 0) && own.start == 0 &&
             own.end == 1;
    });
    for (const ResizedAxis& own : axes) {
      b_.needs(op_.in(), own.axis, 1);
      if (own.from == 0 || own.to > max_resized)
        throw InvalidArgument("axis " + std::to_string(own.axis),
                              "some indices, and at most 2^24 new ones",
                              std::to_string(own.from) + " and " + std::to_string(own.to));
    }
    return axes;
  }

  static std::size_t whole_size(float size) {
    return static_cast<std::size_t>(std::clamp(size, 0.0F, 0x1p31F));
  }

  void take_scales(std::vector<ResizedAxis>& axes) const {
    const std::vector<float> scales = floats_in(is_old_ ? 1 : 2, "scales", axes.size());
    for (std::size_t i = 0; i < axes.size(); ++i) {
      if (scales[i] <= 0) throw InvalidArgument("scales", "more than 0", text(scales[i]));
      axes[i].scale = scales[i];
      if (scales[i] != 1) axes[i].to = whole_size(scales[i] * static_cast<float>(axes[i].from));
    }
  }

  void take_sizes(std::vector<ResizedAxis>& axes) const {
    const Shape sizes = Builder::to_shape(op_.known(3, "sizes"), "sizes");
    if (sizes.size() != axes.size())
      throw InvalidArgument("sizes", std::to_string(axes.size()) + " values", to_string(sizes));
    for (std::size_t i = 0; i < axes.size(); ++i) {
      axes[i].to = sizes[i];
      axes[i].scale =
          static_cast<float>(sizes[i]) / static_cast<float>(std::max<std::size_t>(axes[i].from, 1));
    }
    if (policy_ == "stretch") return;
    const auto [least, most] = std::ranges::minmax(axes, {}, &ResizedAxis::scale);
    for (ResizedAxis& own : axes) {
      own.scale = (policy_ == "not_larger" ? least : most).scale;
      own.to = whole_size(detail::round_away(own.scale * static_cast<float>(own.from)));
    }
  }

  float coordinate(const ResizedAxis& own, float index) const {
    const auto from = static_cast<float>(own.from), to = static_cast<float>(own.to);
    if (transform_ == "asymmetric") return index / own.scale;
    if (transform_ == "tf_half_pixel_for_nn") return (index + 0.5F) / own.scale;
    if (transform_ == "align_corners") return own.to == 1 ? 0 : index * (from - 1) / (to - 1);
    if (crops()) {
      return own.to == 1
                 ? 0.5F * (own.start + own.end) * (from - 1)
                 : own.start * (from - 1) + index * (own.end - own.start) * (from - 1) / (to - 1);
    }
    if (transform_ == "pytorch_half_pixel" && own.to == 1) return 0;
    const float offset =
        transform_ == "half_pixel_symmetric" ? from / 2 * (1 - to / (own.scale * from)) : 0;
    return offset + (index + 0.5F) / own.scale - 0.5F;
  }

  std::vector<float> coordinates(const ResizedAxis& own) const {
    std::vector<float> all(own.to);
    for (std::size_t i = 0; i < own.to; ++i) all[i] = coordinate(own, static_cast<float>(i));
    return all;
  }

  static std::int64_t held(const ResizedAxis& own, double index) {
    return std::clamp<std::int64_t>(saturated_integer(index), 0, signed_size(own.from) - 1);
  }

  Expr along(const Expr& x, const ResizedAxis& own, Id list) const {
    Shape shape(b_.rank(x), 1);
    shape[own.axis] = own.to;
    return x.with(b_.reshape(list, shape));
  }

  Expr gathered(const Expr& x, const ResizedAxis& own, const Integers& indices) const {
    return x.with(
        b_.add(Gather{own.axis, false}, {x, along(x, own, b_.integers(indices, DataType::S32))}));
  }

  float nearest(const ResizedAxis& own, float at) const {
    if (is_old_) return own.scale < 1 ? std::ceil(at) : std::floor(at);
    if (rounding_ == "floor") return std::floor(at);
    if (rounding_ == "ceil") return std::ceil(at);
    return rounding_ == "round_prefer_ceil" ? std::floor(at + 0.5F) : std::ceil(at - 0.5F);
  }

  Expr picked(const Expr& x, const ResizedAxis& own) const {
    Integers indices;
    for (const float at : coordinates(own)) indices.push_back(held(own, nearest(own, at)));
    // These repeat each value at any size of the axis, which a Gather would not show.
    const bool repeats = transform_ == "asymmetric"
                             ? is_old_ || rounding_ == "floor"
                             : transform_ == "half_pixel" && rounding_.starts_with("round");
    if (!repeats || has_sizes() || own.scale != std::floor(own.scale))
      return gathered(x, own, indices);
    Shape shape = b_.shape(x), times(shape.size() + 1, 1);
    shape[own.axis] *= times[own.axis + 1] = whole_size(own.scale);
    return x.with(b_.reshape(b_.expand(b_.insert_axis(x, own.axis + 1), times), shape));
  }

  double weight_at(double distance) const {
    const double d = std::abs(distance), a = cubic_a_;
    if (mode_ != "cubic") return std::max(1 - d, 0.0);
    if (d >= 2) return 0;
    return d <= 1 ? ((a + 2) * d - (a + 3)) * d * d + 1 : (((d - 5) * d + 8) * d - 4) * a;
  }

  std::vector<Tap> taps_of(const ResizedAxis& own) const {
    const double stretch = antialias_ && own.scale < 1 && own.to > 0 ? 1.0 / own.scale : 1;
    const double radius = std::ceil((mode_ == "cubic" ? 2 : 1) * stretch);
    std::vector<Tap> taps(static_cast<std::size_t>(2 * radius));
    for (const float at : coordinates(own)) {
      double index = std::floor(at) - radius, sum = 0;
      for (Tap& tap : taps) {
        tap.indices.push_back(held(own, ++index));
        const bool counts = !excludes_outside_ || static_cast<double>(tap.indices.back()) == index;
        sum += tap.weights.emplace_back(counts ? weight_at((index - at) / stretch) : 0);
      }
      for (Tap& tap : taps) tap.weights.back() /= sum != 0 ? static_cast<float>(sum) : 1;
    }
    return taps;
  }

  Expr blended(const Expr& x, const ResizedAxis& own) const {
    std::optional<Expr> sum;
    for (const auto& [indices, weights] : taps_of(own)) {
      const Id factors = b_.constant(Tensor::from({DataType::F32, {own.to}}, weights));
      const Expr term = gathered(x, own, indices).times(along(x, own, factors));
      sum = sum ? sum->plus(term) : term;
    }
    return sum.value();
  }

  const Op& op_;
  Builder& b_;
  bool is_old_ = op_.node.type == "Upsample" || op_.scope.opset < 11;
  Name mode_ = word_of(op_, "mode", "nearest", {"nearest", "linear", "bilinear", "cubic"});
  Name transform_ =
      word_of(op_, "coordinate_transformation_mode", is_old_ ? "asymmetric" : "half_pixel",
              {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners",
               "asymmetric", "tf_half_pixel_for_nn", "tf_crop_and_resize"});
  Name rounding_ = word_of(op_, "nearest_mode", "round_prefer_floor",
                           {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil"});
  Name policy_ =
      word_of(op_, "keep_aspect_ratio_policy", "stretch", {"stretch", "not_larger", "not_smaller"});
  float cubic_a_ = op_.real("cubic_coeff_a", -0.75F);
  float outside_ = op_.real("extrapolation_value", 0);
  bool excludes_outside_ = op_.flag("exclude_outside");
  bool antialias_ = op_.flag("antialias");
};

}  // namespace

Translations resize_operators() {
  const Translation resize = single([](const Op& op) { return Resizing(op).lower(); });
  return {{"Resize", resize}, {"Upsample", resize}};
}

}  // namespace qlstm::graph::onnx
