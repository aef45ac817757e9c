#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/files.hpp"
#include "base/quantization.hpp"
#include "device/kernel.hpp"
#include "formats/tflite/file.hpp"
#include "harness/golden.hpp"

namespace qlstm::test {
namespace {

ON_EVERY_PATH(Operators);

void check_gemm(const CompileContext& context, const GemmParams& params, const Tensor& input) {
  const Tensor expected = reference::gemm(params, input);
  for (const GemmTile tile : gemm_tiles(context.path(), params.input.shape[1])) {
    EXPECT_TRUE(same(Gemm(context, params, tile).run(input), expected))
        << to_string(params.weights.info) << " to " << to_string(params.output) << ", tile "
        << to_string(tile);
  }
}

class GemmGolden : public testing::TestWithParam<GoldenCase> {};

TEST_P(GemmGolden, MatchesTfliteOnEveryTile) {
  const GoldenCase& golden = GetParam();
  const auto file = detail::read_file(golden.model());
  const detail::FileGraph graph = detail::TfliteFile(file).graphs[0];
  const detail::FileOperator& node = graph.nodes.at(0);
  GemmParams params{graph.input(node, 0).info, graph.constant(node, 1),
                    node.has_input(2) ? std::optional(graph.constant(node, 2)) : std::nullopt,
                    graph.output(node).info,
                    detail::to_activation(node.options<fb::DenseOptions>().fused())};
  const Shape matrix = params.weights.info.shape;
  params.input.shape = {params.input.elements() / matrix[1], matrix[1]};
  params.output.shape = {params.input.shape[0], matrix[0]};
  for (const GemmTile tile : gemm_tiles(golden.path, matrix[1])) {
    const Gemm gemm(context_for(golden.path), params, tile);
    EXPECT_EQ(gemm.run(Tensor{params.input, golden.array("input").data}).data,
              golden.expected("output").data)
        << to_string(tile);
  }
}

INSTANTIATE_TEST_SUITE_P(On, GemmGolden,
                         testing::ValuesIn(golden_cases({"dense_deep", "dense_left_shift",
                                                         "dense_no_bias", "dense_p", "dense_relu6",
                                                         "dense_short_shift"})),
                         testing::PrintToStringParamName());

TEST_P(Operators, SlowGemmAroundTileEdges) {
  const std::vector<Shape> shapes{{1, 1, 1},      {3, 15, 17},     {4, 16, 16},     {5, 65, 3},
                                  {33, 63, 129},  {65, 264, 48},   {129, 130, 640}, {130, 17, 700},
                                  {21, 70, 2100}, {700, 3000, 20}, {40000, 3, 5}};
  for (const DataType output : {S32, QASYMM8_SIGNED, QSYMM16}) {
    for (const Shape& size : shapes) {
      const DataType weights = size[0] % 3 == 0 ? QSYMM8_PER_CHANNEL : QSYMM8;
      const GemmParams params =
          samples::random_gemm(random, size[0], size[1], size[2], output, weights);
      check_gemm(context(), params, random_tensor(random, params.input));
    }
  }
}

TEST(LargeGemm, SeveralTilesAndStagesForEachGroup) {
  NEEDS_NVIDIA();
  Random random(1);
  const GemmParams params =
      samples::random_gemm(random, 4500, 2100, 300, QSYMM16, QSYMM8_PER_CHANNEL);
  check_gemm(context(), params, random_tensor(random, params.input));
}

TEST_P(Operators, GemmWithWeightZeroPointClampAndLookup) {
  GemmParams params = samples::random_gemm(random, 9, 37, 50, QASYMM8_SIGNED, QASYMM8_SIGNED);
  params.activation = Activation::relu_n1_to_1;
  params.bias.reset();
  std::ranges::copy(random_codes(random, 256), params.lookup.emplace().begin());
  check_gemm(context(), params, random_tensor(random, params.input));
}

TEST_P(Operators, GemmHoldsTheLargestSum) {
  const GemmParams params{{QASYMM8_SIGNED, {1, max_depth}, {1, -128}},
                          Tensor::from({QSYMM8, {1, max_depth}, {1}}, Codes(max_depth, -128)),
                          {},
                          {S32, {1, 1}}};
  const Tensor sum = Gemm(context(), params).run(Tensor::from(params.input, Codes(max_depth, 127)));
  EXPECT_EQ(sum.values<std::int32_t>()[0], -128 * 255 * 65536);
}

TEST_P(Operators, LayerNormAtAwkwardWidths) {
  for (const std::size_t width : {1, 7, 16, 17, 100, 1024, 1500, 4104}) {
    const LayerNormParams params = samples::random_layer_norm(random, 11, width);
    Tensor input = random_tensor(random, params.input);
    // Rows with a vanishing variance, a small one, and the largest sums.
    const auto values = input.values<std::int16_t>();
    for (std::size_t i = 0; i < width; ++i) {
      values[i] = -32768;
      values[width + i] = static_cast<std::int16_t>(values[width + i] % 3);
      values[2 * width + i] = static_cast<std::int16_t>(i % 2 == 0 ? 32767 : -32768);
    }
    EXPECT_TRUE(same(LayerNorm(context(), params).run(input), reference::layer_norm(params, input)))
        << width;
  }
}

TEST_P(Operators, BuffersAtOddOffsets) {
  const auto check = [&](const Operator& op, const Tensor& input, const Tensor& expected) {
    const Buffer memory = context().allocate(8192);
    const DeviceTensor x(context(), input.info, {memory.get(), element_size(input.info.type)});
    const DeviceTensor y(context(), expected.info,
                         {memory.get(), 4096 + element_size(expected.info.type)});
    x.upload(input);
    op.enqueue(x, y).wait();
    EXPECT_TRUE(same(y.download(), expected));
  };
  const GemmParams gemm = samples::random_gemm(random, 6, 32, 32, QSYMM16);
  const Tensor codes = random_tensor(random, gemm.input);
  check(Gemm(context(), gemm), codes, reference::gemm(gemm, codes));
  const LayerNormParams norm = samples::random_layer_norm(random, 3, 16);
  const Tensor sums = random_tensor(random, norm.input);
  check(LayerNorm(context(), norm), sums, reference::layer_norm(norm, sums));
}

TEST_P(Operators, GateArithmeticWithEveryCellScale) {
  for (int exponent = -15; exponent <= -9; ++exponent) {
    const GateArithmeticParams params{{QSYMM16, {7, 143}, {std::ldexp(1.0F, exponent)}},
                                      {0.007F, -9},
                                      exponent % 2 == 0,
                                      exponent % 3 == 0 ? 0.8F : 0};
    const GateArithmetic gates(context(), params);
    std::vector<Tensor> inputs;
    for (const Operand& operand : gates.inputs())
      inputs.push_back(random_tensor(random, operand.info));
    EXPECT_EQ(gates.run(inputs), reference::gate_arithmetic(params, inputs)) << exponent;
  }
}

/// Against the checksums of TFLite's tables.
void check_all_inputs(const std::function<Tensor(Activation, const Tensor& codes)>& activate) {
  std::vector<std::int16_t> all(65536);
  std::iota(all.begin(), all.end(), -32768);
  const auto crc = [&](Activation function, int exponent) {
    const TensorInfo info{QSYMM16, {all.size()}, {std::ldexp(1.0F, exponent)}};
    const Tensor table = activate(function, Tensor::from(info, all));
    return crc32_z(0, reinterpret_cast<const Bytef*>(table.data.data()), table.data.size());
  };
  EXPECT_EQ(crc(Activation::sigmoid, -12), 0x89b3f38e);
  int exponent = -15;
  for (const uLong expected : {0xa348daf8U, 0xc979dd1dU, 0x742f59b7U, 0x70b28dfeU, 0x215077b2U,
                               0x3a695108U, 0x32e074aeU}) {
    EXPECT_EQ(crc(Activation::tanh, exponent++), expected);
  }
}

TEST_P(Operators, ActivationsMatchTfliteOverAllInputs) {
  check_all_inputs([](Activation function, const Tensor& codes) {
    return GateActivation(context(), {codes.info, function}).run(codes);
  });
}

TEST(ComputedCurves, MatchTfliteOverAllInputs) {
  const Path path = driver_context().path();
  if (path != Path::cpu_amx && path != Path::cpu_vnni && path != Path::cpu_avx512)
    GTEST_SKIP() << "needs AVX-512";
  const auto spec =
      detail::with_strip({{"common/activation.cl", "gemm/dot.cl", "cpu/curve.cl"}}, {1, 1});
  const auto program = driver_context().build(spec.source(path) + R"(
    kernel void curves(global short16* codes, int is_sigmoid, TanhIndex index) {
      ask_for_features();
      const int16 x = convert_int16(codes[get_global_id(0)]);
      union { Bundle all; ushort16 parts[BUNDLE_PARTS]; } t = {0};
      ushort16* own = t.parts + get_global_id(0) % BUNDLE_PARTS;
      *own = convert_ushort16(is_sigmoid ? sigmoid_entry(x) : tanh_entry(index, x));
      compute_curves(&t.all, 1, is_sigmoid ? 12 : fraction_bits(index));
      const int16 s = convert_int16(*own);
      codes[get_global_id(0)] = convert_short16(is_sigmoid ? sigmoid_from(s, x) : tanh_from(s, x));
    })",
                                              spec.macros(path) + " -w");
  const Handle<cl_kernel, clRetainKernel, clReleaseKernel> kernel(
      clCreateKernel(program.get(), "curves", nullptr));
  check_all_inputs([&](Activation function, const Tensor& codes) {
    const DeviceTensor values(driver_context(), codes);
    cl_mem memory = values.view().memory;
    const cl_int is_sigmoid = function == Activation::sigmoid ? 1 : 0;
    const auto index = detail::tanh_index(15 + std::ilogb(codes.info.quantization.scale));
    clSetKernelArg(kernel.get(), 0, sizeof(cl_mem), &memory);
    clSetKernelArg(kernel.get(), 1, sizeof is_sigmoid, &is_sigmoid);
    clSetKernelArg(kernel.get(), 2, sizeof index, &index);
    const std::size_t items = codes.info.elements() / 16;
    const std::size_t group = 1;
    EXPECT_EQ(clEnqueueNDRangeKernel(driver_context().queue(), kernel.get(), 1, nullptr, &items,
                                     &group, 0, nullptr, nullptr),
              CL_SUCCESS);
    return values.download();
  });
}

TEST(OperatorChecks, DescriptionsAreValidatedWithoutADevice) {
  Random random(1);
  GemmParams gemm = samples::random_gemm(random, 2, 3, 4, S32);
  gemm.input.shape = {2, 5};
  gemm.activation = Activation::relu;
  EXPECT_TRUE(
      mentions(validate(gemm), {"weights: expected shape [3, 5], got [3, 4]", "activation"}));
  LayerNormParams norm = samples::random_layer_norm(random, 2, 3);
  norm.input.shape = {2, 3, 1};
  norm.bias.info.type = F32;
  EXPECT_TRUE(mentions(validate(norm), {"input: expected rank 2", "bias: expected type S32"}));
  EXPECT_TRUE(mentions(validate(GateArithmeticParams{{QSYMM16, {1, 2}, {0.1F}}}),
                       {"cell_state", "hidden"}));
  EXPECT_TRUE(
      mentions(validate(GateActivationParams{{QSYMM16, {2}, {0x1p-11F}}}), {"2^-12 for sigmoid"}));
}

TEST(OperatorChecks, CallsAreCheckedAgainstTheDescription) {
  Random random(1);
  const Gemm gemm(context(), samples::random_gemm(random, 2, 3, 4, S32));
  EXPECT_TRUE(refuses(
      [&] {
        gemm.run(Tensor::zeros({QASYMM8_SIGNED, {4, 2}}));
      },
      {"input", "[2, 4]", "[4, 2]"}));
  EXPECT_TRUE(refuses([&] { gemm.run(std::vector<Tensor>{}); }, {"inputs", "1 (input)", "got 0"}));
  const Buffer memory = context().allocate(64);
  EXPECT_TRUE(refuses(
      [&] {
        gemm.submit({memory.get()}, {memory.get(), 10});
      },
      {"output", "multiple of 4"}));
}

TEST(OperatorChecks, PerTensorMultiplierHasAFloat32ProductAndADoubleQuotient) {
  const GemmParams params{{QASYMM8_SIGNED, {1, 1}, {0.1F}},
                          {{QSYMM8, {1, 1}, {0.3F}}},
                          {},
                          {QASYMM8_SIGNED, {1, 1}, {0.7F}}};
  // From NumPy: float(float32(0.1) * float32(0.3)) / float(float32(0.7)).
  EXPECT_EQ(detail::column_ratio(params, 0), 0.04285714528998554);
}

}  // namespace
}  // namespace qlstm::test
