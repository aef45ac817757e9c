// What the golden cases cannot show: other types, several inputs, and the checks.

#include <cmath>

#include "harness/golden.hpp"

namespace qlstm::test {
namespace {

Tensor shorts(Shape shape, const std::vector<std::int16_t>& values) {
  return Tensor::from({QSYMM16, std::move(shape), {0.5F}}, values);
}

TEST(SmallOperators, MoveValuesOfAnyType) {
  const Tensor x = shorts({2, 3}, {1, 2, 3, 4, 5, 6});
  const Tensor column = shorts({2, 1}, {7, 8});
  EXPECT_EQ(Reshape(context(), {x.info, {3, 1, 2}}).run(x), shorts({3, 1, 2}, {1, 2, 3, 4, 5, 6}));
  EXPECT_EQ(Transpose(context(), {x.info, {1, 0}}).run(x), shorts({3, 2}, {1, 4, 2, 5, 3, 6}));
  EXPECT_EQ(Reverse(context(), {x.info, {0, 1}}).run(x), shorts({2, 3}, {6, 5, 4, 3, 2, 1}));
  EXPECT_EQ(Pad(context(), {column.info, {0, 1}, {1, 0}, -2}).run(column),
            shorts({3, 2}, {-4, 7, -4, 8, -4, -4}));
  EXPECT_EQ(StridedSlice(context(), {x.info, {{1, 1, 1}, {2, 2, -2}}}).run(x),
            shorts({1, 2}, {6, 4}));
  EXPECT_EQ(Concatenation(context(), {{column.info, x.info}, 1}).run({column, x})[0],
            shorts({2, 4}, {7, 1, 2, 3, 8, 4, 5, 6}));
}

/// Within a model, tasks do their work.
TEST(SmallOperators, OnFloatsMatchTflite) {
  const auto matches = [](const std::string& name,
                          const std::function<Operator(const TensorInfo&)>& make) {
    const GoldenCase golden{"op_" + name + "_float32", context().path()};
    const Tensor x = golden.array("input");
    return same(make(x.info).run(x), golden.expected("output"), 1e-5F);
  };
  EXPECT_TRUE(matches("softmax_wide", [](const auto& x) { return Softmax(context(), {x, 1.5F}); }));
  EXPECT_TRUE(matches("mean_image", [](const auto& x) {
    return Mean(context(), {x, {1, 2}, true});
  }));
  EXPECT_TRUE(matches("logistic", [](const auto& x) {
    return Unary(context(), {x, Activation::sigmoid});
  }));
  EXPECT_TRUE(matches("relu6", [](const auto& x) {
    return Unary(context(), {x, Activation::relu6});
  }));
  for (const PoolingKind kind : {PoolingKind::max, PoolingKind::average}) {
    EXPECT_TRUE(matches(kind == PoolingKind::max ? "max_pool_valid" : "average_pool_valid",
                        [=](const auto& x) {
                          return Pooling(context(), {x, kind, {3, 2}, {1, 2}});
                        }));
  }

  const Tensor x = Tensor::from({F32, {2, 2}}, Floats{1, -2, 3, 4});
  const Tensor row = Tensor::from({F32, {2}}, Floats{0.5F, 2});
  EXPECT_EQ(Binary(context(), {x.info, row.info, BinaryFunction::multiply}).run({x, row})[0],
            Tensor::from(x.info, Floats{0.5F, -4, 1.5F, 8}));
  EXPECT_EQ(FullyConnected(context(), {x.info, x, row, {}, Activation::relu}).run(x),
            Tensor::from(x.info, Floats{5.5F, 0, 0, 27}));
  const Tensor codes = Tensor::from({QASYMM8_SIGNED, {2}, {0.5F, 3}}, Codes{4, 7});
  EXPECT_EQ(Dequantize(context(), {codes.info}).run(codes), row);
}

TEST(SmallOperators, QuantizeSaturatesWhatIsNotFinite) {
  const Tensor x =
      Tensor::from({F32, {6}}, std::array{-INFINITY, -0.25F, 0.25F, 1e30F, INFINITY, NAN});
  EXPECT_TRUE(same(Quantize(context(), {x.info, {0.5F, 3}}).run(x).values<std::int8_t>(),
                   Codes{-128, 2, 4, 127, 127, -128}));
}

TEST(SmallOperators, DescriptionsAreValidated) {
  const TensorInfo codes{QASYMM8_SIGNED, {2, 3}, {0.1F, 1}};
  const TensorInfo real{F32, {1, 4, 4, 2}};
  EXPECT_TRUE(
      mentions(validate(QuantizeParams{real, {}}), {"output: expected a finite positive scale"}));
  EXPECT_TRUE(mentions(validate(DequantizeParams{real}), {"input: expected type"}));
  EXPECT_TRUE(mentions(validate(UnaryParams{real, Activation::leaky_relu}), {"function"}));
  EXPECT_TRUE(mentions(validate(BinaryParams{real, codes}),
                       {"second: expected type F32", "broadcasts with [1, 4, 4, 2]"}));
  EXPECT_TRUE(mentions(validate(SoftmaxParams{codes, -1}), {"beta"}));
  EXPECT_TRUE(mentions(validate(PoolingParams{real, PoolingKind::max, {5, 2}, {1, 0}}),
                       {"window", "stride"}));
  EXPECT_TRUE(mentions(validate(MeanParams{real, {4}}), {"axes", "[4]"}));
  EXPECT_TRUE(mentions(validate(ReshapeParams{codes, {5}}), {"shape: expected the 6 elements"}));
  EXPECT_TRUE(mentions(validate(TransposeParams{codes, {1, 1}}), {"permutation"}));
  EXPECT_TRUE(
      mentions(validate(PadParams{codes, {0, SIZE_MAX}, {0, 2}}), {"output: expected at most"}));
  EXPECT_TRUE(mentions(validate(StridedSliceParams{codes, {{0, 0, 1}, {1, 3, -1}}}),
                       {"axes[0]", "axes[1]"}));
  EXPECT_TRUE(mentions(validate(ReverseParams{codes, {2}}), {"axes"}));
  EXPECT_TRUE(mentions(validate(ConcatenationParams{{codes, {QASYMM8_SIGNED, {2, 3}, {0.1F, 2}}}}),
                       {"inputs[1]", "zero point 2"}));
  EXPECT_TRUE(mentions(validate(FullyConnectedParams{real, Tensor::zeros({F32, {3, 5}})}),
                       {"input", "depth, 5"}));
  EXPECT_TRUE(mentions(validate(LegacyLstmParams{codes}),
                       {"input: expected type QASYMM8", "weights", "bias"}));
  EXPECT_TRUE(mentions(validate(FloatLstmParams{}), {"forget_gate.input_weights"}));
}

}  // namespace
}  // namespace qlstm::test
