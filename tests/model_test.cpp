#include "qlstm/model.hpp"

#include <set>

#include "harness/golden.hpp"

namespace qlstm::test {
namespace {

constexpr float float_tolerance = 1e-4F;

class ModelGolden : public testing::TestWithParam<GoldenCase> {};

TEST_P(ModelGolden, MatchesTflite) {
  const GoldenCase& golden = GetParam();
  Model model = Model::load(context_for(golden.path), golden.model());
  if (golden.has("cell_state"))
    model.restore_state({golden.initial_state(model.save_state().at(0))});
  EXPECT_TRUE(same(model.run(golden.array("input")), golden.expected("output"), float_tolerance));
  if (!golden.has("cell_state")) return;
  const StateSnapshot last = model.save_state().at(0);
  EXPECT_TRUE(same(last.output_state, golden.expected("output_state"), float_tolerance));
  EXPECT_TRUE(same(last.cell_state, golden.expected("cell_state"), float_tolerance));
}

INSTANTIATE_TEST_SUITE_P(On, ModelGolden,
                         testing::ValuesIn(golden_cases({"basic_", "float_", "conv_", "depthwise_",
                                                         "dense_", "op_", "quirk_"})),
                         testing::PrintToStringParamName());

class EveryRoute : public testing::TestWithParam<GoldenCase> {};

TEST_P(EveryRoute, MatchesTflite) {
  const GoldenCase& golden = GetParam();
  const auto routes_of = [](const Model& model, bool with_others) {
    std::set<std::string> routes;
    for (const PlanStep& step : model.steps()) {
      for (const PlanStep::Layer& layer : step.layers) {
        routes.insert(layer.route);
        if (with_others) routes.insert(layer.other_routes.begin(), layer.other_routes.end());
      }
    }
    return routes;
  };
  const CompileContext& context = context_for(golden.path);
  std::set<std::string> offered = routes_of(Model::load(context, golden.model()), true);
  if (golden.name.starts_with("op_") && !detail::target_of(context).wide_lanes())
    offered.insert("compiled_map");
  for (const std::string& route : offered) {
    Model model = Model::load(context, golden.model(), {.routes = {route}});
    EXPECT_TRUE(routes_of(model, false).contains(route)) << route;
    EXPECT_TRUE(same(model.run(golden.array("input")), golden.expected("output"), float_tolerance))
        << route;
  }
}

INSTANTIATE_TEST_SUITE_P(On, EveryRoute,
                         testing::ValuesIn(golden_cases({"conv_", "depthwise_dilated",
                                                         "dense_keep_rank",
                                                         "op_add_broadcast_float"})),
                         testing::PrintToStringParamName());

ON_EVERY_PATH(WholeModel);

std::string file(const std::string& name) { return "tests/models/keras_" + name; }

/// `count` entries from `first` on along an axis before which there is only one entry.
Tensor part(const Tensor& whole, std::size_t axis, std::size_t first, std::size_t count) {
  Tensor result{whole.info};
  result.info.shape[axis] = count;
  const std::size_t entry = whole.data.size() / whole.info.shape[axis];
  const auto bytes = std::span(whole.data).subspan(first * entry, count * entry);
  result.data.assign(bytes.begin(), bytes.end());
  return result;
}

/// Stacked invocations of batch 1, as one batch.
Tensor as_batch(Tensor cases) {
  cases.info.shape[1] *= cases.info.shape[0];
  cases.info.shape.erase(cases.info.shape.begin());
  return cases;
}

TEST_P(WholeModel, ConvertedModelsMatchTfliteAndRepeatAfterAReset) {
  for (const char* name :
       {"stacked", "last_step_float_io", "conv1d_lstm", "bidirectional_batch3", "crnn"}) {
    SCOPED_TRACE(name);
    const std::string stem = file(name);
    const Tensor input = npy::load(stem + ".input.npy");
    Model model = Model::load(context(), stem + ".tflite");
    for (int twice = 0; twice < 2; ++twice) {
      EXPECT_TRUE(same(model.run(input), npy::load(stem + ".output.npy")));
      model.reset();
    }
    EXPECT_TRUE(same(Model::load(context(), stem + ".tflite", {.until_lstm = 0}).run(input),
                     npy::load(stem + ".lstm0_output.npy")));
    const Tensor all = as_batch(npy::load(stem + ".cases_input.npy"));
    EXPECT_TRUE(
        same(Model::load(context(), stem + ".tflite", {.batch = all.info.shape[0]}).run(all),
             as_batch(npy::load(stem + ".cases_output.npy"))));
  }
}

TEST_P(WholeModel, StreamingEqualsTheSingleRun) {
  const Tensor input = npy::load(file("stacked.input.npy"));
  const Tensor output = npy::load(file("stacked.output.npy"));
  Model frames = Model::load(context(), file("stacked.tflite"), {.steps = 1});
  for (std::size_t t = 0; t < 40; ++t)
    EXPECT_TRUE(same(frames.run(part(input, 1, t, 1)), part(output, 1, t, 1)));

  Model head = Model::load(context(), file("stacked.tflite"), {.steps = 7});
  Model tail = Model::load(context(), file("stacked.tflite"), {.steps = 33});
  EXPECT_TRUE(same(head.run(part(input, 1, 0, 7)), part(output, 1, 0, 7)));
  tail.restore_state(head.save_state());
  EXPECT_TRUE(same(tail.run(part(input, 1, 7, 33)), part(output, 1, 7, 33)));
  EXPECT_EQ(tail.save_state(), frames.save_state());
}

TEST_P(WholeModel, EachRowEqualsThatRowAlone) {
  const Tensor input = npy::load(file("bidirectional_batch3.input.npy"));
  const Tensor output = npy::load(file("bidirectional_batch3.output.npy"));
  Model alone = Model::load(context(), file("bidirectional_batch3.tflite"), {.batch = 1});
  for (std::size_t row = 0; row < 3; ++row) {
    alone.reset();
    EXPECT_TRUE(same(alone.run(part(input, 0, row, 1)), part(output, 0, row, 1)));
  }
}

TEST(ModelApi, StepsCarryThroughReshapesConvolutionsAndPooling) {
  // Nothing before the LSTM looks more than two steps ahead, and pooling halves the steps.
  const Tensor input = npy::load(file("conv1d_lstm.input.npy"));
  Model shorter =
      Model::load(context(), file("conv1d_lstm.tflite"), {.steps = 20, .until_lstm = 0});
  EXPECT_TRUE(same(part(shorter.run(part(input, 1, 0, 20)), 1, 0, 9),
                   part(npy::load(file("conv1d_lstm.lstm0_output.npy")), 1, 0, 9)));
  EXPECT_EQ(
      Model::load(context(), file("conv1d_lstm.tflite"), {.steps = 20}).outputs()[0].info.shape,
      (Shape{1, 6}));
  EXPECT_EQ(
      Model::load(context(), file("crnn.tflite"), {.batch = 2, .steps = 4}).outputs()[0].info.shape,
      (Shape{2, 1, 11}));
}

TEST(ModelApi, AFrameIsOneLaunchForEachLayerAndAllocatesNothing) {
  Model model = Model::load(context(), file("stacked.tflite"), {.steps = 1});
  const Tensor frame = Tensor::zeros(model.inputs()[0].info);
  Tensor output = Tensor::zeros(model.outputs()[0].info);
  // NVIDIA's mirror gives its known answer in the first call, and has a launch at each end.
  const bool mirrors = context().path() == Path::nvidia;
  if (mirrors) model.run(frame.data, output.data);
  const ContextStatistics before = context().statistics();
  model.run(frame.data, output.data);
  EXPECT_EQ(context().statistics().launches - before.launches, mirrors ? 5 : 3);
  EXPECT_EQ(context().statistics().allocations, before.allocations);
}

TEST(ModelApi, RunsOnDeviceBuffersAndShowsEveryOperator) {
  Model model = Model::load(context(), file("stacked.tflite"));
  const DeviceTensor x(context(), npy::load(file("stacked.input.npy")));
  const DeviceTensor y(context(), model.outputs()[0].info);
  model.enqueue(std::array{x.view()}, std::array{y.view()}).wait();
  EXPECT_TRUE(same(y.download(), npy::load(file("stacked.output.npy"))));

  model.reset();
  std::vector<Tensor> seen;
  model.run({x.download()},
            [&](std::size_t, const std::string&, const Tensor& output) { seen.push_back(output); });
  ASSERT_EQ(seen.size(), 3);
  EXPECT_TRUE(same(seen[1], npy::load(file("stacked.lstm1_output.npy"))));
}

TEST(ModelApi, BadArgumentsLeaveTheStateAlone) {
  Model model = Model::load(context(), file("stacked.tflite"));
  const ModelState fresh = model.save_state();
  model.run(npy::load(file("stacked.input.npy")));
  const ModelState state = model.save_state();
  EXPECT_TRUE(refuses(
      [&] {
        model.restore_state({fresh[0], fresh[0]});
      },
      {"LSTM 1 cell_state", "[1, 33]", "[1, 48]"}));
  EXPECT_TRUE(refuses([&] { model.restore_state({}); }, {"state", "2 LSTM"}));
  EXPECT_TRUE(refuses([&] { model.run(Tensor::zeros({F32, {1, 40, 9}})); }, {"int8", "float32"}));
  EXPECT_TRUE(refuses([&] { Model::load(context(), file("stacked.tflite"), {.until_lstm = 2}); },
                      {"below 2"}));
  EXPECT_EQ(model.save_state(), state);
}

}  // namespace
}  // namespace qlstm::test
