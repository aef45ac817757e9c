// Sizes other than the file's, and streams whose state the file does not keep. The truth is always
// a file that was written for the size in question.

#include "base/sizes.hpp"
#include "harness/onnx_model.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::test {
namespace {

using exec::Program;
using exec::StreamPool;

constexpr std::int64_t width = 4;

/// Adds a tail to a batch-first sequence of that many steps.
using Tail = std::function<std::string(OnnxModel&, const std::string& y, std::int64_t steps)>;

std::string nothing(OnnxModel& /*model*/, const std::string& y, std::int64_t /*steps*/) {
  return y;
}

/// A batch-first GRU, as PyTorch exports it. A size of -1 is free.
Program gru(std::int64_t batch, std::int64_t steps, const ModelOptions& options = {},
            const Tail& tail = nothing, const char* direction = "forward") {
  Random random(5);
  OnnxModel m;
  const Attribute swapped{"perm", Sizes{1, 0, 2}};
  const std::string x = m.node("Transpose", {m.input("x", {batch, steps, width})}, {swapped});
  const std::string y = m.node(
      "GRU",
      {x, m.weights(random, {1, 3 * width, width}), m.weights(random, {1, 3 * width, width})},
      {{"hidden_size", width}, {"direction", direction}});
  const std::string rows =
      m.node("Transpose", {m.node("Squeeze", {y, m.integers({1})})}, {swapped});
  m.output(m.node("Identity", {tail(m, rows, steps)}, {}, {"y"}));
  return Program::from_bytes(context(), m.file(), options);
}

Tensor sequence(std::size_t batch, std::size_t steps) {
  Random random(steps);
  return random_tensor(random, {F32, {batch, steps, width}});
}

Tensor run(const Program& program, const Tensor& x) {
  return exec::Session(program).run(std::vector{x})[0];
}

/// Some steps of one row.
Tensor part(const Tensor& x, std::size_t row, std::size_t first, std::size_t count) {
  const std::size_t features = x.info.shape[2];
  return Tensor::from(
      {F32, {1, count, features}},
      x.values<float>().subspan((row * x.info.shape[1] + first) * features, count * features));
}

std::string length_of(OnnxModel& m, const std::string& y) {
  return m.node("Gather", {m.node("Shape", {y}), m.integers({1})});
}

std::string mean_by_shape(OnnxModel& m, const std::string& y, std::int64_t /*steps*/) {
  return m.node("Div", {m.node("ReduceSum", {y, m.integers({1})}),
                        m.node("Cast", {length_of(m, y)}, {{"to", 1}})});
}

std::string last_by_shape(OnnxModel& m, const std::string& y, std::int64_t /*steps*/) {
  return m.node("Gather", {y, m.node("Sub", {length_of(m, y), m.integers({1})})}, {{"axis", 1}});
}

std::string running_sum(OnnxModel& m, const std::string& y, std::int64_t /*steps*/) {
  return m.node("CumSum", {y, m.integers({1})});
}

std::string third_step(OnnxModel& m, const std::string& y, std::int64_t /*steps*/) {
  return m.node("Gather", {y, m.integers({2})}, {{"axis", 1}});
}

std::string weight_for_each_step(OnnxModel& m, const std::string& y, std::int64_t steps) {
  Random random(1);
  return m.node("Mul", {y, m.weights(random, {static_cast<std::size_t>(steps), 1})});
}

TEST(Resizing, WhatReadsTheLengthGetsTheNewOne) {
  for (const Tail& tail :
       {Tail(nothing), Tail(mean_by_shape), Tail(last_by_shape), Tail(running_sum)}) {
    for (const std::size_t steps : {3, 9}) {
      const Tensor x = sequence(3, steps);
      const Program resized = gru(1, 5, {.batch = 3, .steps = steps}, tail);
      const Tensor expected = run(gru(3, detail::signed_size(steps), {}, tail), x);
      EXPECT_TRUE(same(run(resized, x), expected, 1e-6F)) << steps;
      EXPECT_EQ(resized.outputs()[0].info.shape, expected.info.shape);
    }
  }
}

TEST(Resizing, WhatIsTiedToTheOldLengthIsRefusedByName) {
  for (const auto& [tail, name] :
       {std::pair(Tail(third_step), "Gather (operator"), {weight_for_each_step, "Mul (operator"}})
    EXPECT_TRUE(refuses<Unsupported>(
        [&, &tail = tail] { run(gru(1, 5, {.steps = 9}, tail), sequence(1, 9)); }, {name}));
}

TEST(Resizing, AnUnrolledCellWalksMoreSteps) {
  const char* const file = "tests/exports/keras/unrolled_float.tflite";
  const Program longer = Program::load(context(), file, {.steps = 8});
  Random random(2);
  const Tensor x = random_tensor(random, longer.inputs()[0].info);
  exec::Session frames(Program::load(context(), file, {.steps = 1}));
  Tensor last;
  for (std::size_t step = 0; step < 8; ++step)
    last = frames.run(std::vector{part(x, 0, step, 1)})[0];
  const Tensor got = run(longer, x);
  EXPECT_TRUE(
      same(Tensor::from(last.info, got.values<float>().last(last.info.elements())), last, 1e-5F));
}

TEST(Resizing, OneStepInTheFileSaysNothingOfSumsAlongTime) {
  const Tensor x = sequence(1, 4);
  EXPECT_TRUE(same(run(gru(1, 1, {.steps = 4}), x), run(gru(1, 4), x), 1e-6F));
  EXPECT_TRUE(
      refuses<Unsupported>([] { gru(1, 1, {.steps = 4}, running_sum); }, {"CumSum", "just one"}));
}

TEST(Resizing, StepsOfAFrameWithStateEqualCallsInARow) {
  // A causal convolution, whose state is the frame before.
  Random random(3);
  OnnxModel m;
  const std::string x = m.input("x", {1, 1, width});
  const std::string both = m.node("Concat", {m.input("before", {1, 1, width}), x}, {{"axis", 2}});
  m.output(m.node("MatMul", {both, m.weights(random, {2 * width, width})}, {}, {"y"}));
  m.output(m.node("Identity", {x}, {}, {"after"}));
  StreamPool pool(Program::from_bytes(context(), m.file()), {2, {{"before", "after"}}});
  const Tensor frames = sequence(1, 3);
  const Tensor whole = pool.step(std::array{pool.open()}, {{"x", frames}}).at("y");
  const std::array stream{pool.open()};
  for (std::size_t step = 0; step < 3; ++step)
    EXPECT_TRUE(same(part(whole, 0, step, 1),
                     pool.step(stream, {{"x", part(frames, 0, step, 1)}}).at("y"), 1e-6F));
}

TEST(Resizing, StreamsStayOnTheBatchAxisWhateverTheirNumber) {
  StreamPool pool(gru(1, -1), {.capacity = 3, .continuous = false});
  const std::array streams{pool.open(), pool.open(), pool.open()};
  for (const std::size_t count : {1, 2, 3}) {
    for (const std::size_t steps : {1, 2, 3}) {
      const Tensor x = sequence(count, steps);
      EXPECT_TRUE(same(pool.step(std::span(streams).first(count), {{"x", x}}).at("y"),
                       run(gru(-1, -1), x), 1e-6F));
    }
  }
}

TEST(Resizing, AShortStreamHasItsOwnLength) {
  StreamPool pool(gru(-1, -1, {}, mean_by_shape), {.capacity = 2, .continuous = false});
  const Tensor x = sequence(2, 6);
  const Tensor got =
      pool.step(std::array{pool.open(), pool.open()}, {{"x", x}}, std::array{6, 2}).at("y");
  EXPECT_TRUE(same(part(got, 1, 0, 1), run(gru(1, 2, {}, mean_by_shape), part(x, 1, 0, 2)), 1e-6F));
}

TEST(Continuous, SingleStepsMakeUpTheSequence) {
  const Tensor x = sequence(1, 5);
  const Tensor whole = run(gru(1, 5), x);
  exec::Session stream(gru(1, 5, {.steps = 1}));
  exec::Session windows(gru(1, 5, {.steps = 1, .continuous = false}));
  for (std::size_t step = 0; step < 5; ++step) {
    const std::vector frame{part(x, 0, step, 1)};
    EXPECT_TRUE(same(stream.run(frame)[0], part(whole, 0, step, 1), 1e-6F));
    EXPECT_TRUE(same(windows.run(frame)[0], run(gru(1, 1), frame[0]), 1e-6F));
  }
  stream.reset();
  EXPECT_TRUE(same(stream.run(std::vector{part(x, 0, 0, 1)})[0], part(whole, 0, 0, 1), 1e-6F));
}

TEST(Continuous, ChunksInAPoolMakeUpEachSequenceAndCanBeSaved) {
  const Tensor x = sequence(1, 7);
  const Tensor whole = run(gru(1, 7), x);
  StreamPool pool(gru(-1, -1), {.capacity = 2, .continuous = true});
  const std::array first{pool.open()};
  const std::array second{pool.open()};
  EXPECT_TRUE(
      same(pool.step(first, {{"x", part(x, 0, 0, 3)}}).at("y"), part(whole, 0, 0, 3), 1e-6F));
  pool.restore(second[0], pool.save(first[0]));
  for (const auto& stream : {first, second})
    EXPECT_TRUE(
        same(pool.step(stream, {{"x", part(x, 0, 3, 4)}}).at("y"), part(whole, 0, 3, 4), 1e-6F));
}

TEST(Continuous, IsRefusedWhereAnythingNeedsTheWholeSequence) {
  const auto refused = [](const Tail& tail, const char* direction, const char* name) {
    return refuses<Unsupported>(
        [&] { run(gru(1, 5, {.continuous = true}, tail, direction), sequence(1, 5)); },
        {name, "continuous"});
  };
  EXPECT_TRUE(refused(mean_by_shape, "forward", "(operator"));
  EXPECT_TRUE(refused(nothing, "reverse", "GRU"));
}

TEST(Continuous, UnsetAllowsWindowsAndFirstTicksAlone) {
  StreamPool pool(gru(1, 5), {1});
  const std::array stream{pool.open()};
  const Tensor x = sequence(1, 5);
  for (int twice = 0; twice < 2; ++twice)
    EXPECT_TRUE(same(pool.step(stream, {{"x", x}}).at("y"), run(gru(1, 5), x), 1e-6F));
  const Tensor chunk = sequence(1, 2);
  const auto tick = [&] { return pool.step(stream, {{"x", chunk}}).at("y"); };
  EXPECT_TRUE(refuses(tick, {"streams[0]", "GRU", "continuous to true", "to false"}));
  pool.reset(stream[0]);
  EXPECT_TRUE(same(tick(), run(gru(1, 2), chunk), 1e-6F));
  EXPECT_TRUE(refuses(tick, {"first tick"}));
}

}  // namespace
}  // namespace qlstm::test
