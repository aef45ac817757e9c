// Stacks of cells as a wavefront, in each type of weights, and the low-latency mode.

#include <thread>

#include "base/files.hpp"
#include "harness/stack_model.hpp"
#include "qlstm/dynamic_range.hpp"
#include "recurrent/stack/layout.hpp"

namespace qlstm::test {
namespace {

using Weights = std::optional<exec::WeightType>;
constexpr Weights float32_weights, float16_weights = exec::WeightType::float16,
                                   int8_weights = exec::WeightType::int8;

std::vector<std::byte> with_weights(std::vector<std::byte> file, Weights type) {
  if (!type) return file;
  const Scratch scratch;
  detail::replace_file(scratch.path / "m.onnx", file);
  return exec::quantize_dynamic(scratch.path / "m.onnx", *type).bytes;
}

bool takes(const Model& model, const std::string& route) {
  return std::ranges::any_of(model.steps(), [&](const PlanStep& step) {
    return std::ranges::count(step.layers, route, &PlanStep::Layer::route) > 0;
  });
}

testing::AssertionResult is_close(const NamedTensors& got,
                                  const std::map<std::string, Floats>& expected, Weights type) {
  const double least = !type ? 105 : type == float16_weights ? 55 : 33;
  for (const auto& [name, values] : expected) {
    const double ratio = decibels(values, got.at(name).values<float>());
    if (!(ratio > least)) return testing::AssertionFailure() << name << " has " << ratio << " dB";
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult same_bits(const NamedTensors& got, const NamedTensors& expected) {
  for (const auto& [name, values] : expected) {
    if (testing::AssertionResult result = same(got.at(name), values); !result)
      return result << " in " << name;
  }
  return testing::AssertionSuccess();
}

/// A CPU's driver compiles slowly, and has one kernel for them all.
std::vector<StackSpec> stack_specs() {
  std::vector<StackSpec> specs{{.steps = 7,
                                .batch = 3,
                                .inputs = 33,
                                .units = {70, 41, 70},
                                .has_state = true,
                                .interleaves_state = true,
                                .has_peepholes = true},
                               {.gates = 3,
                                .steps = 9,
                                .batch = 5,
                                .inputs = 20,
                                .units = {45},
                                .directions = 2,
                                .has_state = true,
                                .has_lengths = true}};
  if (paths().front() != Path::nvidia && device_selector() != "gpu") return specs;
  specs.insert(specs.end(),
               {{.steps = 40, .inputs = 1, .units = {40}},
                {.steps = 12, .inputs = 100, .units = {200, 200}, .head = 7},
                {.steps = 6,
                 .batch = 37,
                 .inputs = 64,
                 .units = {128, 96},
                 .directions = 2,
                 .has_lengths = true},
                {.steps = 5,
                 .batch = 4,
                 .inputs = 24,
                 .units = {30, 30, 30, 30, 30, 30, 30, 30, 30},
                 .has_lengths = true},
                {.steps = 3, .batch = 2, .inputs = 700, .units = {900, 900}},
                {.batch = 301, .inputs = 72, .units = {72}, .has_state = true},
                {.batch = 9, .inputs = 130, .units = {260, 260}, .has_state = true, .head = 3},
                {.inputs = 257,
                 .units = {128, 128},
                 .has_state = true,
                 .interleaves_state = true,
                 .head = 257},
                {.batch = 2, .inputs = 3, .units = {5}, .has_state = true},
                {.gates = 3, .inputs = 400, .units = {400, 400}},
                {.gates = 3, .steps = 8, .batch = 530, .inputs = 36, .units = {36}},
                {.gates = 3,
                 .steps = 11,
                 .batch = 2,
                 .inputs = 50,
                 .units = {300, 120},
                 .has_state = true}});
  return specs;
}

class Stacks : public testing::TestWithParam<StackSpec> {
 protected:
  Random random{3};
  const StackModel stack{GetParam()};
  const NamedTensors inputs = stack.random_inputs(random);
};
INSTANTIATE_TEST_SUITE_P(Of, Stacks, testing::ValuesIn(stack_specs()));

TEST_P(Stacks, MatchTheStandardByDefault) {
  const auto expected = stack.expected(inputs);
  for (const Weights type : {float32_weights, float16_weights, int8_weights})
    EXPECT_TRUE(
        is_close(Model::from_bytes(context(), with_weights(stack.file(), type)).run_named(inputs),
                 expected, type));
}

TEST_P(Stacks, SlowMatchTheStandardInEveryLayout) {
  NEEDS_GPU_LIKE();
  const auto expected = stack.expected(inputs);
  for (const Weights type : {float32_weights, float16_weights, int8_weights}) {
    const std::vector<std::byte> file = with_weights(stack.file(), type);
    for (std::size_t rank = 0;
         rank < (gpu_like_context().path() == Path::nvidia ? detail::most_stack_layouts : 1);
         ++rank) {
      const std::string route = detail::wavefront_route(rank);
      Model model = Model::from_bytes(gpu_like_context(), file, {.routes = {route}});
      // A small card has no room for the largest.
      if ((rank > 0 || GetParam().units[0] > 512) && !takes(model, route)) break;
      const NamedTensors first = model.run_named(inputs);
      EXPECT_TRUE(takes(model, route));
      EXPECT_TRUE(is_close(first, expected, type)) << route;
      EXPECT_TRUE(same_bits(model.run_named(inputs), first)) << route;
    }
  }
}

TEST_P(Stacks, ARescueGivesTheSameBits) {
  NEEDS_NVIDIA();
  Model model = Model::from_bytes(context(), stack.file(), {.routes = {"wavefront"}});
  const NamedTensors usual = model.run_named(inputs), others = stack.random_inputs(random);
  model.run_named(others);
  {
    const Impatience impatience;
    EXPECT_TRUE(same_bits(model.run_named(inputs), usual));
  }
  EXPECT_TRUE(is_close(model.run_named(others), stack.expected(others), float32_weights));
}

TEST(Wavefronts, SlowTakeAnyLengthAndCarryTheirState) {
  NEEDS_GPU_LIKE();
  StackSpec spec{.steps = 23, .batch = 2, .inputs = 9, .units = {50, 50}};
  const StackModel stack(spec);
  Random random(4);
  const NamedTensors whole = stack.random_inputs(random);
  Model model = Model::from_bytes(gpu_like_context(), stack.file(true),
                                  {.continuous = true, .routes = {"wavefront"}});
  Floats joined;
  std::span x = whole.at("x").values<float>();
  for (const std::size_t steps : {5, 1, 2, 15}) {
    const Tensor y =
        model.run_named({{"x", Tensor::from({F32, {steps, 2, 9}}, x.first(steps * 18))}}).at("y");
    x = x.subspan(steps * 18);
    joined.insert(joined.end(), y.values<float>().begin(), y.values<float>().end());
    EXPECT_TRUE(takes(model, "wavefront"));
  }
  EXPECT_GT(decibels(stack.expected(whole).at("y"), joined), 105);
}

TEST(Wavefronts, SlowALongSequenceTakesSeveralLaunches) {
  NEEDS_NVIDIA();
  for (const std::size_t directions : {1, 2}) {
    const StackSpec spec{.gates = 3,
                         .steps = 70001,
                         .inputs = 2,
                         .units = {3, 3},
                         .directions = directions,
                         .has_state = true};
    const StackModel stack(spec);
    Random random(5);
    const NamedTensors inputs = stack.random_inputs(random);
    EXPECT_TRUE(is_close(
        Model::from_bytes(context(), stack.file(), {.routes = {"wavefront"}}).run_named(inputs),
        stack.expected(inputs), float32_weights));
  }
}

TEST(StackedCells, AGruThatResetsFirstRunsOnEverySchedule) {
  const StackModel stack({.gates = 3,
                          .steps = 6,
                          .batch = 3,
                          .inputs = 40,
                          .units = {150},
                          .has_state = true,
                          .resets_first = true});
  Random random(6);
  const NamedTensors inputs = stack.random_inputs(random);
  for (const Weights type : {float32_weights, float16_weights, int8_weights}) {
    for (const char* schedule : {"rows", "steps", "resident", "cooperative", "fused", "batched"}) {
      Model model =
          Model::from_bytes(context(), with_weights(stack.file(), type), {.routes = {schedule}});
      EXPECT_TRUE(is_close(model.run_named(inputs), stack.expected(inputs), type)) << schedule;
    }
  }
}

class LowLatency : public testing::TestWithParam<StackSpec> {};
INSTANTIATE_TEST_SUITE_P(
    Of, LowLatency,
    testing::Values(
        StackSpec{.inputs = 32, .units = {96, 96}, .head = 1},
        StackSpec{.batch = 2, .inputs = 33, .units = {70, 70}, .has_state = true, .head = 5},
        StackSpec{.inputs = 20, .units = {64}, .has_state = true, .interleaves_state = true},
        StackSpec{.gates = 3, .inputs = 160, .units = {160, 160, 160}}));

TEST_P(LowLatency, GivesTheSameBitsThroughPausesAndOtherWork) {
  const StackModel stack(GetParam());
  for (const Weights type : {float32_weights, float16_weights}) {
    const std::vector<std::byte> file = with_weights(stack.file(), type);
    ModelOptions options{.continuous = !GetParam().has_state, .routes = {"wavefront"}};
    Model usual = Model::from_bytes(context(), file, options);
    options.low_latency = true;
    Model quick = Model::from_bytes(context(), file, options);
    Random random(7);
    std::vector<std::pair<NamedTensors, NamedTensors>> calls;
    // More than one launch serves.
    while (calls.size() < (context().device().kind == DeviceKind::gpu ? 1100U : 20U)) {
      const NamedTensors inputs = stack.random_inputs(random);
      calls.emplace_back(inputs, usual.run_named(inputs));
    }
    EXPECT_TRUE(is_close(calls[0].second, stack.expected(calls[0].first), type));
    for (std::size_t i = 0; i < calls.size(); ++i) {
      ASSERT_TRUE(same_bits(quick.run_named(calls[i].first), calls[i].second)) << i;
      if (i == 3)
        std::this_thread::sleep_for(
            std::chrono::milliseconds(context().path() == Path::nvidia ? 300 : 0));
      if (i == 6) usual.run_named(calls[0].first);
      if (i != 9) continue;
      const ModelState state = quick.save_state();
      quick.run_named(calls[0].first);
      quick.restore_state(state);
    }
  }
}

TEST(LowLatencyMode, RefusesOtherModels) {
  NEEDS_NVIDIA();
  OnnxModel model;
  model.output(model.node("Tanh", {model.input("x", {1, 4})}));
  EXPECT_TRUE(refuses<Unsupported>(
      [&] {
        Model::from_bytes(context(), model.file(), {.low_latency = true})
            .run(Tensor::zeros({F32, {1, 4}}));
      },
      {"low", "latency", "stack"}));
}

}  // namespace
}  // namespace qlstm::test
