#include "qlstm/quantizer.hpp"

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "harness/testing.hpp"
#include "qlstm/model.hpp"

namespace qlstm::test {
namespace {

constexpr std::size_t steps = 30;
constexpr std::size_t features = 12;

class QuantizeLstm : public testing::Test {
 protected:
  Tensor gaussian(std::size_t samples, std::size_t length = steps) {
    Tensor data = Tensor::zeros({F32, {samples, length, features}});
    for (float& value : data.values<float>()) value = std::normal_distribution<float>()(random);
    return data;
  }

  FloatLstmParams cell(unsigned bits = 0) {
    return random_float_lstm(random, with_features({.inputs = features, .units = 32}, bits));
  }

  /// The int8 cell on the device against the float one, on other data than the calibration's.
  double accuracy(const FloatLstmParams& real, const QLstmParams& quantized) {
    const std::size_t batch = unseen.info.shape[0];
    StateSnapshot zero = reference::zero_state(real, batch);
    const Floats truth = reference::lstm(real, zero, unseen.values<float>(), {Layout::batch_major});
    const Tensor codes =
        Quantize(context(), {unseen.info, quantized.input.quantization}).run(unseen);
    const QLstmCell int8(context(), quantized);
    QLstmState state = int8.make_state({.batch = batch});
    const Codes output = int8.run(state, codes.values<std::int8_t>(), {Layout::batch_major});
    const TensorInfo info{QASYMM8_SIGNED, {output.size()}, int8.output_quantization()};
    return decibels(truth,
                    Dequantize(context(), {info}).run(Tensor::from(info, output)).values<float>());
  }

  double accuracy(const FloatLstmParams& real) {
    return accuracy(real, quantize_lstm(real, calibration));
  }

  Random random{9};
  Tensor calibration = gaussian(24);
  Tensor unseen = gaussian(8);
};

TEST_F(QuantizeLstm, SlowEveryCombinationOfFeatures) {
  for (unsigned bits = 0; bits < 16; ++bits) EXPECT_GT(accuracy(cell(bits)), 27) << bits;
}

TEST_F(QuantizeLstm, KeepsTheClips) {
  FloatLstmParams real = cell(4);
  real.cell_clip = 0.6F;
  real.projection_clip = 0.2F;
  EXPECT_GT(accuracy(real), 27);
}

TEST_F(QuantizeLstm, SlowOutliersCostAlmostNothing) {
  const FloatLstmParams real = cell();
  const double clean = accuracy(real);
  calibration.values<float>()[5] = 1e6F;
  EXPECT_GT(accuracy(real), clean - 2);
  for (float& value : calibration.values<float>().last(steps * features)) value *= 500;
  EXPECT_GT(accuracy(real), clean - 6);
}

TEST_F(QuantizeLstm, SlowAConstantFeatureFarOutsideTheOthers) {
  FloatLstmParams real = cell();
  for (LstmGate* gate : {&real.input_gate, &real.forget_gate, &real.cell_gate, &real.output_gate}) {
    for (std::size_t unit = 0; unit < 32; ++unit)
      gate->input_weights->values<float>()[unit * features + 3] /= 100;
  }
  for (Tensor* data : {&calibration, &unseen}) {
    for (std::size_t i = 3; i < data->info.elements(); i += features)
      data->values<float>()[i] = 200;
  }
  const QuantizedLstm quantized = quantize_lstm(real, calibration);
  EXPECT_GT(accuracy(real, quantized), 30);
  EXPECT_TRUE(mentions(quantized.warnings.at(0), {"feature 3", "200"}));
}

TEST_F(QuantizeLstm, SlowAllZeroGatesAndData) {
  for (const unsigned bits : {0U, 14U}) {
    FloatLstmParams real = cell(bits);
    for (auto* tensor : {&real.forget_gate.input_weights, &real.forget_gate.recurrent_weights,
                         &real.forget_gate.peephole_weights, &real.input_gate.input_weights,
                         &real.input_gate.recurrent_weights, &real.input_gate.bias,
                         &real.input_gate.peephole_weights, &real.input_gate.layer_norm_weights}) {
      if (*tensor) *tensor = Tensor::zeros((*tensor)->info);
    }
    EXPECT_GT(accuracy(real), 27) << bits;
    EXPECT_TRUE(validate(quantize_lstm(real, Tensor::zeros(calibration.info))).empty());
  }
}

TEST_F(QuantizeLstm, SlowACellStateThatKeepsGrowing) {
  FloatLstmParams real = cell();
  std::ranges::fill(real.forget_gate.bias->values<float>(), 12);
  std::ranges::fill(real.cell_gate.bias->values<float>(), 3);
  unseen = gaussian(2, 400);
  const QuantizedLstm quantized = quantize_lstm(real, calibration);
  EXPECT_EQ(quantized.cell_state.quantization.scale, 0x1p-9F);
  EXPECT_TRUE(mentions(quantized.warnings.at(0), {"keeps growing"}));
  EXPECT_GT(accuracy(real, quantized), 30);
}

TEST_F(QuantizeLstm, RefusesWhatIsNotFiniteByName) {
  FloatLstmParams real = cell();
  calibration.values<float>()[steps * features + 2] = NAN;
  EXPECT_TRUE(
      refuses([&] { quantize_lstm(real, calibration); }, {"calibration", "NaN at [1, 0, 2]"}));
  real.cell_gate.bias->values<float>()[7] = INFINITY;
  EXPECT_TRUE(refuses([&] { quantize_lstm(real, unseen); }, {"cell_gate.bias", "infinity at [7]"}));
  EXPECT_TRUE(refuses(
      [&] {
        quantize_lstm(cell(), Tensor::zeros({F32, {2, 3, 4}}));
      },
      {"[samples, steps, 12]", "[2, 3, 4]"}));
}

class TorchFixture : public testing::TestWithParam<const char*> {};

TEST_P(TorchFixture, SlowFloatAgreesWithPyTorchAndInt8IsClose) {
  const std::string stem = std::string("tests/torch/") + GetParam();
  const std::vector<std::byte> weights = detail::read_file(stem + ".safetensors");
  const Tensor input = npy::load("tests/torch/input.npy");
  const ImportedModel bare = import_safetensors(weights, {.batch = 6, .steps = 12});
  EXPECT_EQ(bare.unused_tensors, (std::vector<std::string>{"fc.bias", "fc.weight", "steps_seen"}));
  EXPECT_TRUE(same(Model::from_bytes(context(), bare.tflite).run(input),
                   npy::load(stem + ".output.npy"), 2e-6F));

  const Tensor expected = npy::load(stem + ".head_output.npy");
  const ImportedModel whole = import_safetensors(weights, {{"encoder.rnn"}, "fc"});
  EXPECT_TRUE(
      same(Model::from_bytes(context(), whole.tflite, {6, 12}).run(input), expected, 2e-6F));
  const QuantizedModel int8 = quantize_model(context(), whole.tflite, input, {6, 12});
  const double measured =
      decibels(expected.values<float>(),
               Model::from_bytes(context(), int8.tflite).run(input).values<float>());
  EXPECT_GT(measured, 30);
  EXPECT_NEAR(int8.layers.back().signal_to_noise_db, measured, 0.1);
}

INSTANTIATE_TEST_SUITE_P(On, TorchFixture,
                         testing::Values("stacked", "bidirectional", "projected",
                                         "projected_bidirectional_bf16", "no_bias_f16", "cell"));

TEST(FloatLstm, RowLengthsAndReversalMatchTheReference) {
  Random random(1);
  FloatLstmParams params =
      samples::random_float_lstm(random, with_features({.batch = 3, .inputs = 5, .units = 21}, 14));
  params.activation = Activation::sigmoid;
  const Tensor input = random_tensor(random, {F32, {3, 6, 5}});
  const std::array lengths{6, 0, 4};
  StateSnapshot last = reference::zero_state(params, 3);
  const Floats expected =
      reference::lstm(params, last, input.values<float>(), {Layout::batch_major, true}, lengths);
  const FloatLstmCell cell(context(), params);
  FloatLstmState state = cell.make_state();
  const TensorInfo flat{F32, {expected.size()}};
  EXPECT_TRUE(same(Tensor::from(flat, cell.run(state, input.values<float>(),
                                               {Layout::batch_major, true}, lengths)),
                   Tensor::from(flat, expected), 1e-5F));
  EXPECT_TRUE(same(state.download().cell_state, last.cell_state, 1e-5F));
}

}  // namespace
}  // namespace qlstm::test
