#include "qlstm/convolution.hpp"

#include <cmath>

#include "harness.hpp"

namespace qlstm::bench {
namespace {

using enum DataType;

struct Layer {
  const char* name;
  std::size_t size;
  std::size_t channels;
  std::size_t filters;
  std::size_t window;
  std::size_t stride;
};

constexpr std::size_t batch = 32;

Convolution2dParams random_layer(samples::Random& random, const Layer& layer, bool quantized) {
  const std::size_t half = layer.window / 2;
  const float spread =
      80 * std::sqrt(static_cast<float>(layer.window * layer.window * layer.channels));
  const DataType type = quantized ? QASYMM8_SIGNED : F32;
  Convolution2dParams params{
      .input = {type, {batch, layer.size, layer.size, layer.channels}, {0.02F, -5}},
      .weights = samples::random_tensor(
          random, {quantized ? QSYMM8 : F32,
                   {layer.filters, layer.window, layer.window, layer.channels},
                   {1 / spread}}),
      .bias = samples::random_tensor(random, {quantized ? S32 : F32, {layer.filters}}),
      .output = {type, {}, {0.03F, 2}},
      .stride = {layer.stride, layer.stride},
      .padding = {half, half, half, half}};
  params.output.shape = output_shape(params);
  return params;
}

/// Against the direct kernel, which shares no step with the others and is tested on its own.
/// Returns the largest error as a share of the largest value.
double check(const Convolution2dParams& params, const Tensor& input, const Tensor& output) {
  const Tensor expected =
      Convolution2d(context(), params, {.method = ConvolutionMethod::direct}).run(input);
  if (output.info.type != F32) {
    require_equal(output.data, expected.data);
    return 0;
  }
  const float* got = output.values<float>().data();
  float largest = 0;
  float error = 0;
  for (const float value : expected.values<float>()) {
    largest = std::max(largest, std::abs(value));
    const float difference = std::abs(value - *got++);
    error = difference <= error ? error : difference;
  }
  if (!(error <= 3e-5F * largest)) throw Error("the result differs from the direct method's");
  return error / largest;
}

Setup convolution(const Layer& layer, bool quantized, bool fast_math) {
  return [=](benchmark::State& report) -> Call {
    samples::Random random(1);
    const Convolution2dParams params = random_layer(random, layer, quantized);
    const Convolution2d op(context(), params, {.fast_math = fast_math});
    const Tensor input = samples::random_tensor(random, params.input);
    const DeviceTensor x(context(), input);
    const DeviceTensor y(context(), params.output);
    op.submit(x, y);
    report.counters["error"] = check(params, input, y.download());
    const std::size_t operations =
        2 * params.output.elements() * layer.window * layer.window * layer.channels;
    for (const auto& [name, value] : {std::pair{"batch", batch},
                                      {"size", layer.size},
                                      {"channels", layer.channels},
                                      {"filters", layer.filters},
                                      {"window", layer.window},
                                      {"stride", layer.stride},
                                      {"operations", operations}}) {
      report.counters[name] = static_cast<double>(value);
    }
    return [=] { op.submit(x, y); };
  };
}

}  // namespace

void add_convolution_benchmarks() {
  for (const Layer& layer : {Layer{"3x3", 56, 64, 64, 3, 1}, Layer{"1x1", 14, 256, 1024, 1, 1},
                             Layer{"7x7", 224, 3, 64, 7, 2}}) {
    const std::string name = std::string("conv/") + layer.name;
    add(name + "/float", convolution(layer, false, false));
    if (layer.window == 3) add(name + "/fast_math", convolution(layer, false, true));
    add(name + "/int8", convolution(layer, true, false));
  }
}

}  // namespace qlstm::bench
