// Seeded float layers and maps of awkward shapes, against plain loops in double precision.

#include <cmath>

#include "base/files.hpp"
#include "harness/onnx_model.hpp"
#include "qlstm/dynamic_range.hpp"
#include "qlstm/session.hpp"

namespace qlstm::test {
namespace {

using Size = std::int64_t;

Shape shape_of(const Sizes& sizes) { return {sizes.begin(), sizes.end()}; }

/// Calls `visit` with each index of a shape, in row-major order.
void each_index(const Sizes& sizes, const std::function<void(const Sizes&)>& visit) {
  Sizes index(sizes.size());
  for (std::size_t left = element_count(shape_of(sizes)); left > 0; --left) {
    visit(index);
    for (std::size_t axis = sizes.size(); axis-- > 0 && ++index[axis] == sizes[axis];)
      index[axis] = 0;
  }
}

double at(const Tensor& tensor, const Sizes& index) {
  std::size_t place = 0;
  for (std::size_t axis = 0; axis < index.size(); ++axis) {
    const std::size_t size = tensor.info.shape[axis];
    place = place * size + (size == 1 ? 0 : static_cast<std::size_t>(index[axis]));
  }
  return tensor.values<float>()[place];
}

Tensor tabulated(const Sizes& sizes, const std::function<double(const Sizes&)>& value) {
  Floats all;
  each_index(sizes, [&](const Sizes& index) { all.push_back(static_cast<float>(value(index))); });
  return Tensor::from({F32, shape_of(sizes)}, all);
}

/// One axis of a window.
struct Slide {
  Size outputs() const {
    const Size reach = (window - 1) * dilation + 1;
    return transposed ? (inputs - 1) * stride + reach - before - after
                      : (inputs + before + after - reach + stride) / stride;
  }
  /// The input that an output sees through a tap, or -1.
  Size source(Size output, Size tap) const {
    const Size spread = output + before - tap * dilation;
    if (transposed && spread % stride != 0) return -1;
    const Size found = transposed ? spread / stride : output * stride - before + tap * dilation;
    return found >= 0 && found < inputs ? found : -1;
  }

  Size inputs, window, stride, dilation, before, after;
  bool transposed;
};

class Layers : public OnEveryPath {
 protected:
  Size pick(const Sizes& choices) { return choices[random() % choices.size()]; }
  Tensor values(const Sizes& sizes) { return random_tensor(random, {F32, shape_of(sizes)}); }
  /// A driver compiles for many of these.
  static int rounds() { return context().device().builtin ? 150 : 4; }

  Slide slide(bool transposed, const Sizes& dilations) {
    for (;;) {
      Slide own{pick({1, 2, 5, 9, 23}),
                pick({1, 2, 3, 5}),
                pick({1, 1, 2, 3, 4}),
                pick(dilations),
                0,
                0,
                transposed};
      own.before = pick({0, own.window / 2, own.window - 1});
      own.after = pick({0, own.window / 2, own.window - 1});
      if (own.outputs() > 0) return own;
    }
  }

  static std::vector<Attribute> attributes(const Slide& y, const Slide& x) {
    return {{"kernel_shape", Sizes{y.window, x.window}},
            {"strides", Sizes{y.stride, x.stride}},
            {"pads", Sizes{y.before, x.before, y.after, x.after}}};
  }

  /// An input of NCHW values, which the file may store with its channels last.
  std::string image(const Tensor& nchw) {
    const Sizes s(nchw.info.shape.begin(), nchw.info.shape.end());
    const std::string name = "x" + std::to_string(inputs.size());
    if (pick({0, 1}) == 0) return inputs.push_back(nchw), m.input(name, s);
    const Sizes turned{s[0], s[2], s[3], s[1]};
    inputs.push_back(tabulated(turned, [&](const Sizes& i) {
      return at(nchw, {i[0], i[3], i[1], i[2]});
    }));
    return m.node("Transpose", {m.input(name, turned)}, {{"perm", Sizes{0, 3, 1, 2}}});
  }

  /// Adds some of what layers absorb, to both the model and the expected values.
  std::string and_more(std::string result, Tensor& expected) {
    const Sizes s(expected.info.shape.begin(), expected.info.shape.end());
    const auto number = [&](float value) {
      return m.constant(Tensor::from({}, std::array{value}));
    };
    for (Size steps = pick({0, 1, 2, 3}); steps > 0; --steps) {
      const Size kind = pick({0, 1, 2, 3, 4, 5});
      const Tensor other = values(kind == 3   ? s
                                  : kind == 5 ? Sizes{1, 1, 1, s[3]}
                                              : Sizes{1, s[1], 1, 1});
      if (kind == 4) {
        const std::string gate =
            m.node("Clip", {m.node("Add", {result, number(3)}), number(0), number(6)});
        result = m.node("Div", {m.node("Mul", {result, gate}), number(6)});
      } else {
        result = m.node(kind == 0 || kind == 5 ? "Mul"
                        : kind == 1            ? "Sub"
                        : kind == 2            ? "PRelu"
                                               : "Add",
                        {result, kind == 3 ? image(other) : m.constant(other)});
      }
      expected = tabulated(s, [&](const Sizes& i) {
        const double a = at(expected, i), b = at(other, i);
        return std::array{
            a * b, a - b, a < 0 ? a * b : a, a + b, a * std::clamp(a + 3, 0.0, 6.0) / 6, a * b}
            .at(static_cast<std::size_t>(kind));
      });
    }
    return result;
  }

  testing::AssertionResult gives(const std::string& result, const Tensor& expected,
                                 const std::vector<std::string>& routes = {}) {
    m.output(result);
    const auto program =
        exec::Program::from_bytes(context(), std::exchange(m, {}).file(), {.routes = routes});
    return same(exec::Session(program).run(std::exchange(inputs, {}))[0], expected, 2e-4F);
  }

  OnnxModel m;
  std::vector<Tensor> inputs;
};
INSTANTIATE_TEST_SUITE_P(On, Layers, testing::ValuesIn(paths()), testing::PrintToStringParamName());

/// The maxima of blocks that do not overlap.
Tensor block_maxima(const Tensor& images, Size height, Size width) {
  const Sizes s(images.info.shape.begin(), images.info.shape.end());
  return tabulated({s[0], s[1], s[2] / height, s[3] / width}, [&](const Sizes& o) {
    double most = -HUGE_VAL;
    each_index({height, width}, [&](const Sizes& t) {
      most = std::max(most, at(images, {o[0], o[1], o[2] * height + t[0], o[3] * width + t[1]}));
    });
    return most;
  });
}

Tensor convolved(const Tensor& input, const Tensor& weights, const Tensor& bias, const Slide& y,
                 const Slide& x, Size groups) {
  const Sizes s(input.info.shape.begin(), input.info.shape.end());
  const Size all_filters = std::ssize(bias.values<float>());
  const Size channels = s[1] / groups, filters = all_filters / groups;
  return tabulated({s[0], all_filters, y.outputs(), x.outputs()}, [&](const Sizes& o) {
    double sum = at(bias, {o[1]});
    each_index({channels, y.window, x.window}, [&](const Sizes& t) {
      const Size row = y.source(o[2], t[1]), column = x.source(o[3], t[2]);
      const Size channel = o[1] / filters * channels + t[0];
      if (row < 0 || column < 0) return;
      sum += at(input, {o[0], channel, row, column}) *
             at(weights,
                {y.transposed ? channel : o[1], y.transposed ? o[1] % filters : t[0], t[1], t[2]});
    });
    return sum;
  });
}

TEST_P(Layers, ConvolutionsWithWhatFollowsThem) {
  for (int round = 0; round < rounds(); ++round) {
    const bool transposed = pick({0, 0, 1}) == 1, depthwise = pick({0, 0, 1}) == 1;
    const Slide y = slide(transposed, {1, 1, 2}), x = slide(transposed, {1, 1, 2, 3});
    const Size groups = depthwise ? pick({1, 3, 16, 35, 64}) : pick({1, 1, 2, 3});
    const Size channels = depthwise ? 1 : pick({1, 2, 7});
    const Size filters = depthwise ? 1 : pick({1, 5, 16, 17, 40, 64, 70});
    const Sizes shape{pick({1, 1, 3}), groups * filters, y.outputs(), x.outputs()};
    if (element_count(shape_of(shape)) * static_cast<std::size_t>(channels * y.window * x.window) >
        60000) {
      --round;
      continue;
    }
    const Tensor input = values({shape[0], groups * channels, y.inputs, x.inputs});
    const Tensor bias = values({shape[1]});
    const Tensor weights = values(transposed ? Sizes{groups * channels, filters, y.window, x.window}
                                             : Sizes{shape[1], channels, y.window, x.window});
    Tensor expected = convolved(input, weights, bias, y, x, groups);
    std::vector<Attribute> all = attributes(y, x);
    all.insert(all.end(), {{"dilations", Sizes{y.dilation, x.dilation}}, {"group", groups}});
    const std::string layer = m.node(transposed ? "ConvTranspose" : "Conv",
                                     {image(input), m.constant(weights), m.constant(bias)}, all);
    const std::string result = and_more(layer, expected);
    ASSERT_TRUE(gives(result, expected, {round % 5 == 0 ? "interpreter" : "window_task"})) << round;
  }
}

TEST_P(Layers, ConvolutionsAheadOfMaximumPoolings) {
  for (int round = 0; round < rounds() / 3 + 3; ++round) {
    const std::string route =
        std::array{"window_task", "winograd_task", "interpreter", "im2col_gemm"}.at(round % 4);
    const auto axis = [&] {
      const Size pad = pick({0, 1});
      return route == "winograd_task" ? Slide{pick({5, 6, 9}), 3, 1, 1, pad, pad}
                                      : slide(false, {1, 2});
    };
    const Slide y = axis(), x = axis();
    const Sizes pool{std::min(y.outputs(), pick({1, 2, 3})),
                     std::min(x.outputs(), pick({2, 2, 3}))};
    const Size channels = pick({1, 3}), filters = pick({5, 17});
    const Tensor input = values({pick({1, 2}), channels, y.inputs, x.inputs});
    const Tensor weights = values({filters, channels, y.window, x.window}),
                 bias = values({filters});
    std::vector<Attribute> all = attributes(y, x);
    all.emplace_back("dilations", Sizes{y.dilation, x.dilation});
    std::string layer = m.node("Conv", {image(input), m.constant(weights), m.constant(bias)}, all);
    Tensor expected = convolved(input, weights, bias, y, x, 1);
    // The maximum may go ahead of a ReLU, but not of a SiLU.
    const bool rises = pick({0, 1, 1}) == 1;
    layer = rises ? m.node("Relu", {layer}) : m.node("Mul", {layer, m.node("Sigmoid", {layer})});
    for (float& value : expected.values<float>())
      value = rises ? std::max(value, 0.0F) : value / (1 + std::exp(-value));
    expected = block_maxima(expected, pool[0], pool[1]);
    layer = m.node("MaxPool", {layer}, {{"kernel_shape", pool}, {"strides", pool}});
    const std::string result = and_more(layer, expected);
    ASSERT_TRUE(gives(result, expected, {route})) << round;
  }
}

// Each pixel holds whole multiples of its own scale and reaches both ends of its range, so its
// codes are exact.
TEST_P(Layers, DynamicRangeConvolutionsScaleEachPixel) {
  if (!detail::target_of(context()).wide_lanes()) GTEST_SKIP() << "needs a path for CPUs";
  for (int round = 0; round < rounds() / 6 + 2; ++round) {
    const auto axis = [&] {
      return round % 4 == 0 ? Slide{pick({1, 5}), 1, 1, 1} : slide(false, {1, 2});
    };
    const Slide y = round % 2 == 0 ? Slide{2, 1, 1, 1} : Slide{3, 2, 1, 1, 1, 0}, x = axis();
    const Size channels = pick({16, 19, 70}), filters = pick({1, 17, 50});
    const Tensor input =
        tabulated({pick({1, 2}), channels, y.inputs, x.inputs}, [&](const Sizes& i) {
          const Size pixel = i[0] + 3 * i[2] + 7 * i[3], lowest = -(pixel * 37 % 256);
          const Size code = i[1] < 2 ? 255 * i[1] : static_cast<Size>(random() % 256);
          return std::ldexp(static_cast<double>(lowest + code), -8 - static_cast<int>(pixel % 5));
        });
    const Shape shape = shape_of({filters, channels, y.window, x.window});
    const Tensor codes = random_tensor(random, {QASYMM8_SIGNED, shape}), bias = values({filters});
    const Tensor scales = tabulated(
        {filters, 1, 1, 1}, [](const Sizes& i) { return 1e-3 / static_cast<double>(1 + i[0]); });
    std::size_t next = 0;
    const Tensor weights = tabulated({filters, channels, y.window, x.window}, [&](const Sizes& i) {
      return codes.values<std::int8_t>()[next++] * at(scales, i);
    });
    const std::string widened = m.node("Cast", {m.constant(codes)}, {{"to", 1}});
    std::vector<Attribute> all = attributes(y, x);
    all.emplace_back("dilations", Sizes{y.dilation, x.dilation});
    const Names operands{image(input), m.node("Mul", {widened, m.constant(scales)}),
                         m.constant(bias)};
    const std::string layer = m.node("Conv", operands, all, {}, "qlstm: int8 products");
    Tensor expected = convolved(input, weights, bias, y, x, 1);
    const std::string result = and_more(layer, expected);
    ASSERT_TRUE(gives(result, expected, {"window_task"})) << round;
  }
}

TEST(DynamicRange, QuantizesWideConvolutionsOnly) {
  Random random(3);
  OnnxModel m;
  std::string last = m.input("x", {2, 3, 8, 8});
  for (const Shape& filters :
       {Shape{32, 3, 3, 3}, {128, 32, 3, 3}, {128, 128, 1, 1}, {32, 128, 1, 1}})
    last = m.node("Conv", {last, m.weights(random, filters)});
  m.output(last);
  const Scratch folder;
  detail::replace_file(folder.path / "float.onnx", m.file());
  const exec::DynamicRangeModel made = exec::quantize_dynamic(folder.path / "float.onnx");
  ASSERT_EQ(made.layers.size(), 2U);
  EXPECT_EQ(made.layers[0].name + made.layers[1].name, "Conv (operator 1)Conv (operator 2)");
  const Tensor x = random_tensor(random, {F32, {2, 3, 8, 8}});
  const auto run = [&](const std::vector<std::byte>& file) {
    return exec::Session(exec::Program::from_bytes(context(), file)).run({x})[0];
  };
  EXPECT_GT(decibels(run(m.file()).values<float>(), run(made.bytes).values<float>()), 35);
}

TEST_P(Layers, AStateOfZeroStillMeetsWeightsThatAreNoNumbers) {
  for (const Size steps : {1, 2}) {
    Tensor recurrent = values({1, 64, 16});
    recurrent.values<float>()[0] = NAN;
    m.output(m.node("LSTM", {m.input("x", {steps, 1, 4}), m.weights(random, {1, 64, 4}),
                             m.constant(recurrent)}));
    const auto program = exec::Program::from_bytes(context(), std::exchange(m, {}).file());
    EXPECT_TRUE(
        std::isnan(exec::Session(program).run({values({steps, 1, 4})})[0].values<float>()[0]));
  }
}

TEST_P(Layers, Poolings) {
  for (int round = 0; round < rounds() / 2; ++round) {
    const bool averages = pick({0, 1}) == 1;
    const Slide y = slide(false, {1}), x = slide(false, {1});
    const Sizes shape{pick({1, 2}), pick({1, 5, 16, 50}), y.outputs(), x.outputs()};
    const Tensor input = values({shape[0], shape[1], y.inputs, x.inputs});
    Tensor expected = tabulated(shape, [&](const Sizes& o) {
      double sum = 0, count = 0, most = -HUGE_VAL;
      each_index({y.window, x.window}, [&](const Sizes& t) {
        const Size row = y.source(o[2], t[0]), column = x.source(o[3], t[1]);
        if (row < 0 || column < 0) return;
        const double value = at(input, {o[0], o[1], row, column});
        sum += value, count += 1, most = std::max(most, value);
      });
      return averages ? sum / count : most;
    });
    const std::string layer =
        m.node(averages ? "AveragePool" : "MaxPool", {image(input)}, attributes(y, x));
    const std::string result = and_more(layer, expected);
    ASSERT_TRUE(gives(result, expected, {"window_task"})) << round;
  }
}

TEST_P(Layers, GroupedLinearLayersAndLargeWeights) {
  for (const Sizes& s : {Sizes{1, 1, 1, 1}, {9, 4, 6, 20}, {3, 2, 33, 64}, {70, 2, 70, 1000}}) {
    const Size rows = s[0], groups = s[1], depth = s[2], filters = s[3];
    const Tensor weights = values({groups, depth, filters});
    const Tensor& input = inputs.emplace_back(values({rows, groups, depth}));
    const auto x = input.values<float>(), w = weights.values<float>();
    const Tensor expected = tabulated({rows, groups, filters}, [&](const Sizes& o) {
      double sum = 0;
      for (Size k = 0; k < depth; ++k)
        sum += double{x.begin()[(o[0] * groups + o[1]) * depth + k]} *
               w.begin()[(o[1] * depth + k) * filters + o[2]];
      return sum;
    });
    EXPECT_TRUE(gives(m.node("Einsum", {m.input("x", {rows, groups, depth}), m.constant(weights)},
                             {{"equation", std::string("tgi,gih->tgh")}}),
                      expected));
  }
}

TEST_P(Layers, MapsOfTransposedSlicedAndSpreadOperands) {
  for (int round = 0; round < rounds(); ++round) {
    const Sizes shape{pick({1, 2, 3}), pick({1, 2, 7, 16, 41}), pick({1, 3, 16, 37, 130, 600})};
    Sizes order{0, 1, 2}, stored(3), spread = shape;
    std::ranges::shuffle(order, random);
    const Size step = pick({1, 1, 2, -1}), axis = pick({0, 1, 2});
    for (std::size_t i = 0; i < 3; ++i) {
      stored.begin()[order[i]] = shape[i] * (std::cmp_equal(i, axis) ? std::abs(step) : 1);
      if (pick({0, 1}) == 1) spread[i] = 1;
    }
    inputs = {values(stored), values(spread)};
    const bool adds = pick({0, 1, 1}) == 1;
    const Tensor expected = tabulated(shape, [&](const Sizes& o) {
      Sizes index(3);
      for (std::size_t i = 0; i < 3; ++i)
        index.begin()[order[i]] = std::cmp_not_equal(i, axis) ? o[i]
                                  : step < 0                  ? shape[i] - 1 - o[i]
                                                              : o[i] * step;
      return at(inputs[0], index) + (adds ? at(inputs[1], o) : 0);
    });
    const std::string turned = m.node("Transpose", {m.input("x", stored)}, {{"perm", order}});
    const std::string sliced =
        m.node("Slice", {turned, m.integers({step < 0 ? -1 : 0}), m.integers({step * 9999}),
                         m.integers({axis}), m.integers({step})});
    const std::string other = m.input("y", spread);
    ASSERT_TRUE(gives(adds ? m.node("Add", {sliced, other}) : sliced, expected)) << round;
  }
}

}  // namespace
}  // namespace qlstm::test
