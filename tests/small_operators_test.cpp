// What the golden cases cannot show: other types, several inputs, and the checks.

#include <cmath>

#include "harness/testing.hpp"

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
