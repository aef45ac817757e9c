#include "qlstm/convolution.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include "base/fixed_point.hpp"
#include "harness/testing.hpp"

namespace qlstm::test {
namespace {

using enum ConvolutionKind;
using enum ConvolutionMethod;

ON_EVERY_PATH(Int8Convolution);

/// Sizes are [batch or filters, height, width, channels] in either layout.
struct Image {
  Shape shape() const { return nchw ? Shape{size[0], size[3], size[1], size[2]} : size; }
  std::size_t at(std::size_t n, std::size_t y, std::size_t x, std::size_t c) const {
    return nchw ? ((n * size[3] + c) * size[1] + y) * size[2] + x
                : ((n * size[1] + y) * size[2] + x) * size[3] + c;
  }
  static Image of(const Shape& s, bool nchw) {
    return {nchw ? Shape{s[0], s[2], s[3], s[1]} : s, nchw};
  }
  Shape size;
  bool nchw;
};

std::vector<double> centred(const Tensor& tensor) {
  const auto widen = [&](auto values) {
    std::vector<double> result(values.begin(), values.end());
    for (double& value : result) value -= tensor.info.quantization.zero_point;
    return result;
  };
  if (tensor.info.type == F32) return widen(tensor.values<float>());
  return tensor.info.type == S32 ? widen(tensor.values<std::int32_t>())
                                 : widen(tensor.values<std::int8_t>());
}

/// The sums without bias, by the definition: a transposed convolution scatters its input.
std::vector<double> direct_sums(const Convolution2dParams& p, const Tensor& input) {
  const bool nchw = p.layout == ImageLayout::nchw;
  const Image in = Image::of(p.input.shape, nchw);
  const Image out = Image::of(p.output.shape, nchw);
  const Image w = Image::of(p.weights.info.shape, nchw);
  const std::size_t groups = p.kind == depthwise ? in.size[3] : p.groups;
  const std::size_t channels = in.size[3] / groups;
  const Image& coarse = p.kind == transposed ? in : out;
  const Image& fine = p.kind == transposed ? out : in;
  const std::vector<double> values = centred(input);
  const std::vector<double> weights = centred(p.weights);
  std::vector<double> sums(p.output.elements());
  for (std::size_t pixel = 0; pixel < coarse.size[0] * coarse.size[1] * coarse.size[2]; ++pixel) {
    const std::size_t n = pixel / coarse.size[2] / coarse.size[1];
    const std::size_t y = pixel / coarse.size[2] % coarse.size[1];
    const std::size_t x = pixel % coarse.size[2];
    for (std::size_t tap = 0; tap < w.size[1] * w.size[2]; ++tap) {
      const std::size_t ty = tap / w.size[2];
      const std::size_t tx = tap % w.size[2];
      const std::size_t v = y * p.stride.height + ty * p.dilation.height - p.padding.top;
      const std::size_t u = x * p.stride.width + tx * p.dilation.width - p.padding.left;
      for (std::size_t i = 0; v < fine.size[1] && u < fine.size[2] && i < out.size[3] * channels;
           ++i) {
        const std::size_t f = i / channels;
        const std::size_t c = f / (out.size[3] / groups) * channels + i % channels;
        const double weight = weights[p.kind == depthwise && !nchw ? w.at(0, ty, tx, f)
                                                                   : w.at(f, ty, tx, i % channels)];
        if (p.kind == transposed) {
          sums[out.at(n, v, u, f)] += weight * values[in.at(n, y, x, c)];
        } else {
          sums[out.at(n, y, x, f)] += weight * values[in.at(n, v, u, c)];
        }
      }
    }
  }
  return sums;
}

double activate(const Convolution2dParams& p, double x) {
  switch (p.activation) {
    case Activation::relu:
      return std::max(x, 0.0);
    case Activation::relu6:
      return std::clamp(x, 0.0, 6.0);
    case Activation::relu_n1_to_1:
      return std::clamp(x, -1.0, 1.0);
    case Activation::bounded_relu:
      return std::clamp<double>(x, 0, p.activation_parameter);
    case Activation::tanh:
      return std::tanh(x);
    case Activation::sigmoid:
      return 1 / (1 + std::exp(-x));
    case Activation::leaky_relu:
      return x < 0 ? x * p.activation_parameter : x;
    default:
      return x;
  }
}

Tensor expected_output(const Convolution2dParams& p, const Tensor& input) {
  const Image out = Image::of(p.output.shape, p.layout == ImageLayout::nchw);
  const std::vector<double> sums = direct_sums(p, input);
  const std::vector<double> bias = p.bias ? centred(*p.bias) : std::vector<double>(out.size[3]);
  Tensor output = Tensor::zeros(p.output);
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const std::size_t f = (out.nchw ? i / out.size[1] / out.size[2] : i) % out.size[3];
    if (p.input.type == F32) {
      output.values<float>()[i] = static_cast<float>(activate(p, sums[i] + bias[f]));
      continue;
    }
    const auto [low, high] = detail::clamp_range(p.activation, p.output, p.activation_parameter);
    const auto scaled =
        detail::scale(std::llround(sums[i] + bias[f]),
                      detail::split(detail::channel_ratio(p.input, p.weights.info, f, p.output)));
    output.data[i] = static_cast<std::byte>(
        std::clamp<std::int64_t>(scaled + p.output.quantization.zero_point, low, high));
  }
  return output;
}

/// `image` is [batch, height, width, channels] and `window` [filters, height, width].
Convolution2dParams fill_in(Random& random, Convolution2dParams p, bool quantized,
                            const Shape& image, const Shape& window) {
  const bool nchw = p.layout == ImageLayout::nchw;
  const std::size_t channels = p.kind == depthwise ? 1 : image[3] / p.groups;
  const bool filters_last = p.kind == depthwise && !nchw;
  TensorInfo weights{F32, filters_last
                              ? Shape{1, window[1], window[2], window[0]}
                              : Image{{window[0], window[1], window[2], channels}, nchw}.shape()};
  p.input = {F32, Image{image, nchw}.shape()};
  if (quantized) {
    p.input = {QASYMM8_SIGNED, p.input.shape, {0.02F, static_cast<int>(random() % 256) - 128}};
    p.output = {QASYMM8_SIGNED, {}, {0.03F, -7}};
    const float scale = 0.01F / std::sqrt(static_cast<float>(window[1] * window[2] * channels));
    weights = {random() % 3 == 0 ? QSYMM8 : QSYMM8_PER_CHANNEL,
               weights.shape,
               {scale},
               {},
               filters_last ? 3U : 0U};
    for (std::size_t f = 0; f < window[0]; ++f)
      weights.channel_scales.push_back(scale * (1 + static_cast<float>(f % 5) / 9));
  }
  p.weights = random_tensor(random, weights);
  if (random() % 4 != 0) p.bias = random_tensor(random, {quantized ? S32 : F32, {window[0]}}, 3000);
  p.output.shape = output_shape(p);
  return p;
}

Convolution2dParams random_layer(Random& random, bool quantized, std::size_t trial) {
  const auto up_to = [&](std::size_t most) { return 1 + random() % most; };
  const bool pointwise = trial % 5 == 0;
  Convolution2dParams p{.kind = static_cast<ConvolutionKind>(trial % 3),
                        .layout = static_cast<ImageLayout>(trial % 2),
                        .activation = static_cast<Activation>(trial % (quantized ? 5 : 8)),
                        .activation_parameter = 0.3F};
  if (!pointwise) {
    p.stride = {up_to(3), up_to(2)};
    p.dilation = {up_to(2), up_to(2)};
    p.padding = trial % 4 == 1 ? Padding{1, 1, 2, 2}
                               : Padding{up_to(3) - 1, up_to(3) - 1, up_to(3) - 1, up_to(3) - 1};
  }
  p.groups = p.kind == depthwise ? 1 : up_to(3);
  const std::size_t channels = p.groups * (trial % 7 < 2 ? 16 : up_to(9));
  const std::size_t filters =
      (p.kind == depthwise ? channels : p.groups * (trial % 11 == 0 ? 25 : 3)) * up_to(3);
  p = fill_in(random, p, quantized, {up_to(2), 5 + up_to(9), 7 + up_to(9), channels},
              {filters, pointwise ? 1 : up_to(3), pointwise ? 1 : up_to(4)});
  if (p.kind == transposed)
    p.output.shape[2] += (trial % 2 == 0 ? p.stride.width : p.stride.height) - 1;
  return p;
}

void check_random_layers(const CompileContext& context, bool quantized) {
  Random random(11);
  const Workspace tight(context, 48000);
  std::size_t pointwise_runs = 0;
  for (std::size_t trial = 0; trial < 60; ++trial) {
    const Convolution2dParams p = random_layer(random, quantized, trial);
    const Tensor input = random_tensor(random, p.input);
    const Tensor expected = expected_output(p, input);
    for (const ConvolutionOptions& options :
         {ConvolutionOptions{}, {tight}, {{}, im2col_gemm}, {tight, im2col_gemm}, {{}, direct}}) {
      const Convolution2d layer(context, p, options);
      EXPECT_TRUE(same(layer.run(input), expected, 2e-5F))
          << "trial " << trial << ", " << to_string(layer.method());
      pointwise_runs += layer.method() == pointwise_gemm ? 1 : 0;
    }
  }
  EXPECT_GT(pointwise_runs, 0);
  EXPECT_LE(tight.size(), 48000);
}

// First, so that nothing has called CLBlast before.
TEST(FloatConvolution, FirstCallsFromSeveralThreadsAtOnce) {
  Random random(2);
  const Convolution2dParams p = fill_in(random, {}, false, {2, 9, 9, 5}, {7, 3, 3});
  const Tensor input = random_tensor(random, p.input);
  const CompileContext& shared = driver_context();
  const Workspace workspace(shared);
  std::vector<Tensor> results(4);
  std::vector<std::thread> threads;
  for (std::size_t i = 0; i < results.size(); ++i) {
    threads.emplace_back([&, i] {
      results[i] =
          (i < 2 ? Convolution2d(shared, p, {workspace}) : Convolution2d(shared, p)).run(input);
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const Tensor& result : results) EXPECT_TRUE(same(result, expected_output(p, input), 2e-5F));
}

TEST(FloatConvolution, RandomLayersOnEveryMethod) { check_random_layers(driver_context(), false); }

TEST(FloatConvolution, RandomLayersWithoutOpenCl) {
  check_random_layers(CompileContext::open("builtin"), false);
}

TEST(FloatConvolution, SlowWinogradNeedsFastMathAndStaysWithinItsStatedError) {
  Random random(3);
  for (const ImageLayout layout : {ImageLayout::nhwc, ImageLayout::nchw}) {
    const Convolution2dParams p = fill_in(random, {.layout = layout, .padding = {1, 0, 2, 1}},
                                          false, {2, 35, 34, 50}, {33, 3, 3});
    const Tensor input = random_tensor(random, p.input);
    const Tensor expected = expected_output(p, input);
    const float largest = *std::ranges::max_element(expected.values<float>());
    EXPECT_EQ(Convolution2d(driver_context(), p).method(), im2col_gemm);
    EXPECT_TRUE(refuses(
        [&] {
          Convolution2d(driver_context(), p, {{}, winograd});
        },
        {"method", "without fast_math"}));
    for (const std::size_t limit : {1 << 19, 1 << 28}) {
      const Convolution2d fast(driver_context(), p, {Workspace(driver_context(), limit), {}, true});
      EXPECT_EQ(fast.method(), winograd);
      EXPECT_TRUE(same(fast.run(input), expected, 3e-5F * largest));
    }
  }
}

TEST_P(Int8Convolution, RandomLayersOnEveryMethod) { check_random_layers(context(), true); }

TEST_P(Int8Convolution, ASumThatFloat32CannotHold) {
  // The bias leaves 74,647,425 - 74,647,400, so an error of one in the sum would show.
  const TensorInfo input{QASYMM8_SIGNED, {1, 1, 5, 461}, {1, -128}};
  const Convolution2dParams p{input,
                              Tensor::from({QSYMM8, input.shape, {1}}, Codes(2305, 127)),
                              Tensor::from({S32, {1}}, std::array{-74647400}),
                              {QASYMM8_SIGNED, {1, 1, 1, 1}, {1, 0}}};
  for (const ConvolutionMethod method : {im2col_gemm, direct}) {
    EXPECT_EQ(Convolution2d(context(), p, {{}, method})
                  .run(Tensor::from(input, Codes(2305, 127)))
                  .values<std::int8_t>()[0],
              25);
  }
}

TEST_P(Int8Convolution, SamePaddingHoldsTheZeroPoint) {
  for (const std::size_t stride : {1, 2}) {
    for (const std::size_t width : {1, 7, 9}) {
      const Size2d step{stride, stride};
      Convolution2dParams p =
          fill_in(random, {.stride = step, .padding = same_padding({5, width}, {3, 4}, step)}, true,
                  {1, 5, width, 3}, {4, 3, 4});
      p.input.quantization.zero_point = -128;
      EXPECT_EQ(p.output.shape[2], (width + stride - 1) / stride);
      const Tensor input = random_tensor(random, p.input);
      EXPECT_TRUE(same(Convolution2d(context(), p).run(input), expected_output(p, input)));
    }
  }
}

TEST(ConvolutionApi, BuffersChangeBetweenCallsAndTheWorkspaceIsShared) {
  Random random(4);
  const Workspace workspace(context());
  for (const bool quantized : {true, false}) {
    for (const std::size_t window : {1, 3}) {
      const Convolution2dParams p =
          fill_in(random, {}, quantized, {1, 6, 6, 16}, {8, window, window});
      const Convolution2d layer(context(), p, {workspace});
      const Convolution2d larger(
          context(), fill_in(random, {}, quantized, {window, 20, 20, 16}, {8, 3, 3}), {workspace});
      EXPECT_GE(workspace.size(), larger.workspace_bytes());
      const Buffer memory = context().allocate(16384);
      const std::size_t allocations = context().statistics().allocations;
      for (const std::size_t offset : {0, 4, 4100}) {
        const Tensor input = random_tensor(random, p.input);
        const DeviceTensor x(context(), p.input, {memory.get(), offset});
        const DeviceTensor y(context(), p.output, {memory.get(), 8192 + offset});
        x.upload(input);
        layer.enqueue(x, y).wait();
        EXPECT_TRUE(same(y.download(), expected_output(p, input), 2e-5F));
      }
      EXPECT_EQ(context().statistics().allocations, allocations);
    }
  }
}

TEST(ConvolutionApi, ValidateCoversWhatClblastDoesNot) {
  Random random(5);
  const Convolution2dParams good = fill_in(random, {}, true, {1, 4, 4, 6}, {4, 3, 3});
  const auto reports = [&](const std::function<void(Convolution2dParams&)>& change,
                           const char* text) {
    Convolution2dParams p = good;
    change(p);
    return mentions(validate(p), {text});
  };
  EXPECT_TRUE(validate(good).empty());
  EXPECT_TRUE(reports([](auto& p) { p.stride.width = 0; }, "stride: expected values from 1"));
  EXPECT_TRUE(reports([](auto& p) { p.dilation.height = 2; },
                      "weights: expected a window within the padded input's 4"));
  EXPECT_TRUE(reports([](auto& p) { p.groups = 4; }, "groups: expected a divisor of the 6"));
  EXPECT_TRUE(reports([](auto& p) { p.groups = 2; }, "weights: expected shape [4, 3, 3, 3]"));
  EXPECT_TRUE(
      reports([](auto& p) { p.output.shape[1] = 3; }, "output: expected shape [1, 2, 2, 4]"));
  EXPECT_TRUE(reports(
      [](auto& p) {
        p.input.shape = {1 << 16, 1 << 16, 4, 6};
      },
      "input: expected at most"));
  EXPECT_TRUE(
      reports([](auto& p) { p.activation = Activation::tanh; }, "activation: expected a clamp"));
  EXPECT_TRUE(
      reports([](auto& p) { p.output.type = F32; }, "output: expected type QASYMM8_SIGNED"));
  // On Path::nvidia this layer needs no workspace.
  const CompileContext& portable = CompileContext::open(driver_selector(), {Path::portable});
  EXPECT_TRUE(refuses([&] { Convolution2d(portable, good, {Workspace(portable, 10)}); },
                      {"workspace", "at least 128 bytes"}));
  EXPECT_TRUE(refuses(
      [&] {
        Convolution2d(context(), good, {{}, pointwise_gemm});
      },
      {"method", "im2col_gemm, direct"}));
}

}  // namespace
}  // namespace qlstm::test
