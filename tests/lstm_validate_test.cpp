#include <cmath>

#include "harness/testing.hpp"
#include "recurrent/constants.hpp"

namespace qlstm::test {
namespace {

QLstmParams with(unsigned features) {
  Random random(features);
  return random_lstm(random, with_features({.batch = 2, .inputs = 6, .units = 8}, features));
}

constexpr unsigned plain = 0;
constexpr unsigned cifg = 1;
constexpr unsigned all_but_cifg = 14;

/// The change causes a problem whose text starts as given.
testing::AssertionResult reports(unsigned features, const std::function<void(QLstmParams&)>& change,
                                 const char* text) {
  QLstmParams params = with(features);
  change(params);
  return mentions(validate(params), {text});
}

TEST(LstmValidate, AcceptsAllSixteenCombinations) {
  for (unsigned features = 0; features < 16; ++features)
    EXPECT_TRUE(validate(with(features)).empty());
}

TEST(LstmValidate, NamesTypesAndWholeShapes) {
  EXPECT_TRUE(reports(
      plain,
      [](auto& p) {
        p.forget_gate.input_weights->info.shape = {6, 8};
      },
      "forget_gate.input_weights: expected shape [8, 6], got [6, 8]"));
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.cell_gate.bias->info.type = F32; },
      "cell_gate.bias: expected type S32, got F32"));
  EXPECT_TRUE(reports(
      plain,
      [](auto& p) {
        p.input.shape = {1, 2, 6};
      },
      "input: expected rank 2"));
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.cell_state.shape[0] = 3; },
      "cell_state: expected shape [2, 8], got [3, 8]"));
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.output_gate.bias->data.pop_back(); },
      "output_gate.bias: expected 32 bytes"));
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.output_state.shape[1] = 5; }, "output_state: expected a width of 8"));
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.input.shape[1] = 1 << 20; },
      "input: expected a width from 1 to 16384"));
}

TEST(LstmValidate, KnowsWhichOperandsGoTogether) {
  const QLstmParams full = with(all_but_cifg);
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.cell_gate.recurrent_weights.reset(); },
      "cell_gate.recurrent_weights: expected a tensor"));
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.input_gate.input_weights.reset(); },
      "input_gate.input_weights: expected a tensor"));
  EXPECT_TRUE(reports(
      cifg, [&](auto& p) { p.input_gate.bias = full.input_gate.bias; },
      "input_gate.recurrent_weights"));
  EXPECT_TRUE(reports(
      all_but_cifg, [](auto& p) { p.output_gate.peephole_weights.reset(); },
      "output_gate.peephole_weights"));
  EXPECT_TRUE(reports(
      all_but_cifg, [](auto& p) { p.forget_gate.layer_norm_weights.reset(); },
      "forget_gate.layer_norm_weights"));
  EXPECT_TRUE(reports(
      15, [&](auto& p) { p.input_gate.peephole_weights = full.input_gate.peephole_weights; },
      "input_gate.peephole_weights: expected none under CIFG"));
  EXPECT_TRUE(reports(
      15, [&](auto& p) { p.input_gate.layer_norm_weights = full.input_gate.layer_norm_weights; },
      "input_gate.layer_norm_weights: expected none under CIFG"));
  EXPECT_TRUE(reports(
      all_but_cifg, [](auto& p) { p.cell_gate.peephole_weights = p.forget_gate.peephole_weights; },
      "cell_gate.peephole_weights: expected none"));
  EXPECT_TRUE(reports(
      plain, [&](auto& p) { p.projection_bias = full.projection_bias; },
      "projection_bias: expected none without projection_weights"));
}

TEST(LstmValidate, ChecksScales) {
  for (const float bad : {0.0F, -1.0F, NAN, INFINITY}) {
    EXPECT_TRUE(reports(
        plain, [&](auto& p) { p.hidden.scale = bad; }, "hidden: expected a finite positive scale"));
    EXPECT_TRUE(reports(
        8, [&](auto& p) { p.cell_gate.intermediate_scale = bad; }, "cell_gate.intermediate_scale"));
  }
  for (const float bad : {0x1p-16F, 0x1p-8F, 0.0003F, NAN}) {
    EXPECT_TRUE(reports(
        plain, [&](auto& p) { p.cell_state.quantization.scale = bad; },
        "cell_state: expected a scale that is a power of two"));
  }
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.input.quantization.scale = 1e30F; },
      "forget_gate.input_weights: expected scales"));
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.input.quantization.zero_point = 128; },
      "input: expected a zero point from -128 to 127"));
  EXPECT_TRUE(reports(
      plain, [](auto& p) { p.cell_clip = -1; }, "cell_clip"));
  QLstmParams nearly = with(plain);
  nearly.cell_state.quantization.scale = 3.05176e-05F;
  EXPECT_TRUE(validate(nearly).empty());
}

TEST(LstmValidate, AnOutputNeedsTheHiddenScaleAndZeroPointButTheStateDoesNot) {
  QLstmParams params = with(plain);
  params.output = params.output_state;
  params.output_state.quantization = {0.5F, 3};
  EXPECT_TRUE(validate(params).empty());
  ++params.output->quantization.zero_point;
  EXPECT_TRUE(mentions(validate(params), {"output: expected the hidden state's"}));
  params.output->quantization = {2 * params.hidden.scale, params.hidden.zero_point};
  EXPECT_TRUE(mentions(validate(params), {"output: expected the hidden state's"}));
}

TEST(LstmValidate, ReportsEveryProblemAtOnce) {
  EXPECT_TRUE(mentions(validate(QLstmParams{}),
                       {"input:", "forget_gate.bias", "output_gate.input_weights", "hidden"}));
  EXPECT_TRUE(refuses([] { QLstmCell(context(), {}); }, {"cell_gate.input_weights"}));
}

// A multiplier that was rounded to float32 has 24 significant bits, and one computed in double
// has 31. The difference changes too few results for the golden cases to notice.
TEST(LstmConstants, MultipliersAreRoundedToFloat32) {
  const detail::LstmConstants k = detail::lstm_constants(with(all_but_cifg));
  for (const detail::Multiplier multiplier :
       {k.gate[0].input, k.gate[0].recurrent, k.gate[0].peephole, k.gate[3].peephole, k.cell.hidden,
        k.output.projection}) {
    EXPECT_GE(multiplier.m, 1 << 30);
    EXPECT_EQ(multiplier.m % 128, 0);
  }
}

}  // namespace
}  // namespace qlstm::test
