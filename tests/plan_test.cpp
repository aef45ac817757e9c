// Whole models planned for devices that need not be there, and what overrules the choice.

#include <algorithm>
#include <bitset>

#include "base/files.hpp"
#include "exec/steps.hpp"
#include "formats/onnx/onnx.hpp"
#include "harness/stack_model.hpp"
#include "harness/targets.hpp"
#include "passes/specializer.hpp"

namespace qlstm::test {
namespace {

/// A 3 x 3 convolution with SiLU, then an LSTM along the image's 64 places, then a dense layer.
std::vector<std::byte> line_reader() {
  Random random(1);
  OnnxModel m;
  const std::string sums =
      m.node("Conv", {m.input("x", {1, 32, 8, 8}), m.weights(random, {32, 32, 3, 3})},
             {{"pads", Sizes{1, 1, 1, 1}}});
  const std::string silu = m.node("Mul", {sums, m.node("Sigmoid", {sums})});
  const std::string steps =
      m.node("Transpose", {m.node("Reshape", {silu, m.integers({1, 32, 64})})},
             {{"perm", Sizes{2, 0, 1}}});
  const std::string y =
      m.node("LSTM", {steps, m.weights(random, {1, 1024, 32}), m.weights(random, {1, 1024, 256})});
  m.output(m.node("MatMul", {y, m.weights(random, {256, 100})}));
  return m.file();
}

struct Planned {
  Planned(const std::vector<std::byte>& file, const detail::Target& target,
          const std::vector<std::string>& forced = {}) {
    const graph::Graph graph =
        graph::Specializer(graph::onnx::read(file, {}, {}), {}).example(graph::Stage::ready);
    const detail::Tuning untuned;
    graph::Preferences preferences{untuned};
    preferences.force(forced);
    graph::WeightStore store;
    graph::Selection selection = select_steps(graph, target, preferences, {}, store);
    rewrite_steps(selection, target, preferences);
    steps = describe_steps(selection, graph, target);
  }

  /// The route of an operator, with the first word of its variant.
  std::string route_of(const std::string& name) const {
    std::string found = "no step";
    for (const PlanStep& step : steps) {
      for (const PlanStep::Layer& layer : step.layers) {
        if (layer.name == name && (!layer.route.starts_with("interpret") || found == "no step"))
          found =
              layer.route +
              (layer.variant.empty() ? "" : " " + layer.variant.substr(0, layer.variant.find(' ')));
      }
    }
    return found;
  }
  std::string routes() const {
    return route_of("Conv") + ", " + route_of("LSTM") + ", " + route_of("MatMul");
  }

  std::vector<PlanStep> steps;
};

TEST(Plans, EachDeviceGetsItsRoutes) {
  EXPECT_EQ(Planned(line_reader(), h100).routes(),
            "interpreted_chain, wavefront 1, interpreted_chain");
  EXPECT_EQ(Planned(line_reader(), a100, {"implicit_gemm", "gemm", "schedule"}).routes(),
            "implicit_gemm small, schedule cooperative, gemm small");
  EXPECT_EQ(Planned(line_reader(), mali).routes(), "im2col_gemm small, wavefront 1, gemm small");
  EXPECT_EQ(Planned(line_reader(), server_cpu).routes(),
            "winograd_task, schedule cooperative, window_task");
}

TEST(Plans, AStackIsOneLaunchFromItsInputToItsOutputs) {
  for (const StackSpec& spec :
       {StackSpec{.steps = 50, .inputs = 50, .units = {100, 100, 100}},
        StackSpec{.batch = 32, .inputs = 640, .units = {640, 640}, .has_state = true},
        StackSpec{.batch = 1024, .inputs = 256, .units = {256}, .has_state = true},
        StackSpec{.inputs = 257, .units = {128, 128}, .has_state = true, .interleaves_state = true},
        StackSpec{.gates = 3, .inputs = 400, .units = {400, 400}, .head = 1}}) {
    const std::vector<PlanStep> steps = Planned(StackModel(spec).file(), h100).steps;
    ASSERT_EQ(steps.size(), 1) << testing::PrintToString(spec);
    EXPECT_EQ(steps[0].kernels, std::vector<std::string>{"wavefront"});
  }
}

TEST(Plans, AFrameOfAnyBatchIsOneLaunchWithoutCompiling) {
  for (const std::int64_t batch : {1, 2, 16, 128}) {
    Random random(1);
    OnnxModel m;
    std::string values = m.input("x", {batch, 64, 4});
    for (int layer = 0; layer < 3; ++layer)
      values = m.node("Relu", {m.node("Conv", {values, m.weights(random, {64, 64, 3})},
                                      {{"pads", Sizes{1, 1}}})});
    m.output(m.node("Softmax", {values}));
    const std::vector<PlanStep> steps = Planned(m.file(), h100).steps;
    ASSERT_EQ(steps.size(), 1) << batch;
    EXPECT_EQ(steps[0].kernels, std::vector<std::string>{"chain"});
    EXPECT_EQ(steps[0].layers.at(0).route, "interpreted_chain");
  }
}

TEST(Plans, SiluIsFusedOnEveryDevice) {
  for (const detail::Target& target : {h100, mali, server_cpu}) {
    const Planned planned(line_reader(), target);
    EXPECT_EQ(planned.route_of("Sigmoid") + ", " + planned.route_of("Mul"), "no step, no step");
  }
}

TEST(Plans, AScheduleNamesAllItsKernels) {
  const std::vector<std::string> kernels{"gemm", "recurrent_cooperative", "rescue"};
  EXPECT_EQ(std::ranges::count(Planned(line_reader(), h100, {"schedule"}).steps, kernels,
                               &PlanStep::kernels),
            1);
}

TEST(Plans, NamesForceRoutesTilesAndSchedules) {
  EXPECT_EQ(Planned(line_reader(), server_cpu, {"direct", "rows", "strip"}).route_of("LSTM"),
            "schedule rows");
  EXPECT_EQ(Planned(line_reader(), server_cpu, {"direct", "gemm"}).routes(),
            "direct, schedule cooperative, gemm strip");
  EXPECT_EQ(Planned(line_reader(), h100, {"narrow"}).route_of("MatMul"), "gemm narrow");
  EXPECT_TRUE(refuses([] { Planned(line_reader(), h100, {"quick"}); },
                      {"routes", "'quick'", "implicit_gemm"}));
}

TEST(Plans, InspectShowsWhatRuns) {
  const Scratch scratch;
  detail::replace_file(scratch.path / "m.onnx", line_reader());
  const auto text = [](const std::vector<PlanStep>& steps) {
    return detail::join(
        steps, [](const PlanStep& step) { return step.label() + detail::join(step.kernels); });
  };
  EXPECT_EQ(text(inspect_on(context(), scratch.path / "m.onnx").steps),
            text(Model::load(context(), scratch.path / "m.onnx").steps()));
}

TEST(Plans, ViewsThatShareAByteAreKnownToOverlap) {
  using detail::StridedView;
  Random random(2);
  const auto some_view = [&] {
    StridedView view = StridedView::dense(0, F32, {4, 5, 6});
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const std::size_t first = random() % view.shape[axis];
      view = view.slice(axis, first, 1 + random() % (view.shape[axis] - first));
    }
    return random() % 2 == 0 ? view : view.transposed({2, 0, 1});
  };
  const auto places_of = [](const StridedView& view) {
    std::bitset<120> places;
    for (std::size_t i = 0; i < view.elements(); ++i) {
      std::ptrdiff_t place = view.start;
      for (std::size_t axis = 0, rest = i; axis < 3; rest /= view.shape[axis++])
        place += detail::signed_size(rest % view.shape[axis]) * view.strides[axis];
      places.set(static_cast<std::size_t>(place));
    }
    return places;
  };
  for (int round = 0; round < 3000; ++round) {
    const StridedView first = some_view(), second = some_view();
    ASSERT_EQ(may_overlap(first, second), (places_of(first) & places_of(second)).any()) << round;
  }
}

TEST(Tuning, AWinnerHasToWinAgain) {
  const Scratch scratch;
  detail::Tuning tuning(scratch.path, "device");
  tuning.start_measuring();
  const auto winner = [&](const char* problem, std::vector<double> of_other) {
    tuning.measure(problem, {"planned", "other"},
                   [&, next = of_other.begin()](std::size_t variant) mutable {
                     return variant == 0 ? 100 : *next++;
                   });
    return detail::Tuning(scratch.path, "device").winner_of(problem);
  };
  EXPECT_EQ(winner("steady", {80, 82}), "other");
  EXPECT_EQ(winner("lucky", {80, 101}), "planned");
  EXPECT_EQ(winner("close", {99}), "planned");
}

}  // namespace
}  // namespace qlstm::test
