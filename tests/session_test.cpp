#include "qlstm/session.hpp"

#include <cmath>
#include <future>

#include "device/target.hpp"
#include "harness/onnx_model.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::test {
namespace {

using exec::Session;

constexpr std::size_t weight_bytes = sizeof(float) * (2 * 512 * 128 + 128 * 2048);

/// An LSTM and a dense layer on [any, any, 128].
exec::Program free_program() {
  Random random(5);
  OnnxModel model;
  const auto small = [&](const Shape& shape) {
    return model.node(
        "Mul", {model.weights(random, shape), model.constant(Tensor::from({}, std::array{0.1F}))});
  };
  const std::string y = model.node(
      "LSTM", {model.input("x", {-1, -1, 128}), small({1, 512, 128}), small({1, 512, 128})});
  model.output(model.node("MatMul", {y, small({128, 2048})}, {}, {"y"}));
  return exec::Program::from_bytes(context(), model.file());
}

TEST(Sessions, SlowManyLengthsPackTheWeightsOnceAndSoonCompileNothing) {
  const exec::Program program = free_program();
  Session session(program);
  const auto run = [&](std::size_t steps) {
    return session.run({Tensor::zeros({F32, {steps, 1, 128}})})[0].info.shape;
  };
  for (const std::size_t steps : {40, 1, 5, 20}) run(steps);
  const ContextStatistics before = context().statistics();
  for (std::size_t steps = 2; steps < 30; ++steps)
    EXPECT_EQ(run(steps), (Shape{steps, 1, 1, 2048}));
  const ContextStatistics after = context().statistics();
  EXPECT_EQ(programs_built(after), programs_built(before));
  EXPECT_LT(after.allocated_bytes - before.allocated_bytes, weight_bytes / 4);
}

TEST(Sessions, ASingleStepIsTheFirstOfASequence) {
  for (const auto& [kind, gates] : {std::pair{"LSTM", 4U}, {"GRU", 3U}}) {
    const auto session_for = [&, kind = kind, sums = std::size_t{gates} * 21](std::int64_t steps) {
      Random random(7);
      OnnxModel model;
      Names inputs{model.input("x", {steps, 3, 10}), model.weights(random, {1, sums, 10}),
                   model.weights(random, {1, sums, 21}), model.weights(random, {1, 2 * sums}), ""};
      while (inputs.size() < 2 + sums / 21 + 1) inputs.push_back(model.weights(random, {1, 3, 21}));
      std::vector<Attribute> attributes;
      if (sums == 63) attributes.emplace_back("linear_before_reset", 1);
      model.output(model.node(kind, inputs, attributes));
      return Session(exec::Program::from_bytes(context(), model.file()));
    };
    Random random(8);
    const Tensor both = random_tensor(random, {F32, {2, 3, 10}});
    Session single = session_for(1);
    const Tensor first =
        single.run({Tensor::from({F32, {1, 3, 10}}, both.values<float>().first(30))})[0];
    const Tensor all = session_for(2).run({both})[0];
    EXPECT_TRUE(same(first, Tensor::from(first.info, all.values<float>().first(63)), 1e-5F))
        << kind;
    EXPECT_EQ(single.schedules().at(0).ends_with("cell_task"),
              detail::target_of(context()).wide_lanes());
  }
}

TEST(Sessions, AModelHasNamesFreeAxesAndStreams) {
  Random random(3);
  OnnxModel file;
  const std::string x = file.input("x", {-1, 1, 4});
  file.output(file.node(
      "GRU", {x, file.weights(random, {1, 6, 4}), file.weights(random, {1, 6, 2})}, {}, {"y"}));
  Model model = Model::from_bytes(context(), file.file());
  EXPECT_EQ(model.inputs()[0].free_axes, Shape{0});
  EXPECT_EQ(model.outputs()[0].info.shape, (Shape{1, 1, 1, 2}));

  const Tensor both = random_tensor(random, {F32, {2, 1, 4}});
  const Tensor whole = model.run_named({{"x", both}}).at("y");
  exec::StreamPool pool = model.streams({.continuous = true});
  const std::array stream{pool.open()};
  for (std::size_t step = 0; step < 2; ++step) {
    const Tensor got =
        pool.step(
                stream,
                {{"x", Tensor::from({F32, {1, 1, 4}}, both.values<float>().subspan(4 * step, 4))}})
            .at("y");
    EXPECT_TRUE(
        same(got, Tensor::from(got.info, whole.values<float>().subspan(2 * step, 2)), 1e-6F));
  }
}

TEST(Sessions, TheStepsOfAnImageAreItsFreeWidth) {
  Random random(9);
  OnnxModel model;
  const std::string features =
      model.node("Conv", {model.input("x", {1, 1, 6, -1}), model.weights(random, {5, 1, 6, 1})},
                 {{"strides", Sizes{1, 4}}});
  const std::string columns =
      model.node("Transpose", {model.node("Squeeze", {features, model.integers({2})})},
                 {{"perm", Sizes{2, 0, 1}}});
  model.output(model.node(
      "LSTM", {columns, model.weights(random, {1, 12, 5}), model.weights(random, {1, 12, 3})}));
  const auto program =
      exec::Program::from_bytes(context(), model.file(), {.batch = 2, .steps = 20});
  EXPECT_EQ(program.inputs().at(0).info.shape, (Shape{2, 1, 6, 20}));
  EXPECT_EQ(Session(program).run({Tensor::zeros({F32, {2, 1, 6, 20}})})[0].info.shape,
            (Shape{5, 1, 2, 3}));
}

TEST(Sessions, FreeFramesAreStepsAndLeaveABatchOfOne) {
  Random random(9);
  OnnxModel model;
  const std::string frames =
      model.node("Unsqueeze", {model.input("x", {-1, 5}), model.integers({1})});
  model.output(model.node(
      "LSTM", {frames, model.weights(random, {1, 12, 5}), model.weights(random, {1, 12, 3})}));
  const auto input_with = [&](const ModelOptions& options) {
    return exec::Program::from_bytes(context(), model.file(), options).inputs().at(0).info.shape;
  };
  EXPECT_EQ(input_with({.steps = 20}), (Shape{20, 5}));
  EXPECT_EQ(input_with({.batch = 1}), (Shape{1, 5}));
}

ON_EVERY_PATH(LargeFormula);

TEST_P(LargeFormula, WithTurnedAndRepeatedOperands) {
  OnnxModel model;
  const std::string x =
      model.node("Transpose", {model.input("x", {70, 50, 31})}, {{"perm", Sizes{1, 0, 2}}});
  const std::string scaled =
      model.node("Mul", {model.node("Sigmoid", {x}), model.input("gain", {70, 1})});
  model.output(model.node("Sub", {scaled, x}));
  const Tensor values = random_tensor(random, {F32, {70, 50, 31}});
  const Tensor gain = random_tensor(random, {F32, {70, 1}});
  Tensor expected = Tensor::zeros({F32, {50, 70, 31}});
  for (std::size_t i = 0; i < expected.info.elements(); ++i) {
    const std::size_t row = i / 31 % 70;
    const float value = values.values<float>()[(row * 50 + i / 31 / 70) * 31 + i % 31];
    expected.values<float>()[i] = gain.values<float>()[row] / (1 + std::exp(-value)) - value;
  }
  Session session(exec::Program::from_bytes(context(), model.file()));
  EXPECT_TRUE(same(session.run({values, gain})[0], expected, 1e-5F));
}

ON_EVERY_PATH(ThreeByThree);

// A CPU takes these as patches. Their sizes are odd, and the last rows end a strip and a block
// early.
TEST_P(ThreeByThree, EqualsThePlainSum) {
  using Sides = std::array<std::int64_t, 6>;
  for (const auto& [channels, filters, height, width, top, left] :
       {Sides{16, 16, 12, 12, 1, 1}, Sides{21, 83, 9, 13, 0, 2}, Sides{40, 35, 2, 61, 1, 0}}) {
    const auto shape = [](const Sizes& sizes) { return Shape(sizes.begin(), sizes.end()); };
    const Tensor x = random_tensor(random, {F32, shape({3, channels, height, width})});
    const Tensor w = random_tensor(random, {F32, shape({filters, channels, 3, 3})});
    const Tensor b = random_tensor(random, {F32, shape({filters})});
    OnnxModel model;
    const Names inputs{model.input("x", {3, channels, height, width}), model.constant(w),
                       model.constant(b)};
    model.output(
        model.node("Relu", {model.node("Conv", inputs, {{"pads", Sizes{top, left, 1, 1}}})}));

    const std::int64_t down = height + top - 1;
    const std::int64_t across = width + left - 1;
    Tensor expected = Tensor::zeros({F32, shape({3, filters, down, across})});
    const float* values = x.values<float>().data();
    const float* weight = w.values<float>().data();
    for (std::int64_t i = 0; float& result : expected.values<float>()) {
      const std::int64_t plane = i / across / down;
      double sum = b.values<float>().data()[plane % filters];
      for (std::int64_t k = 0; k < 9 * channels; ++k) {
        const std::int64_t row = i / across % down + k / 3 % 3 - top;
        const std::int64_t column = i % across + k % 3 - left;
        if (row < 0 || row >= height || column < 0 || column >= width) continue;
        sum += double{weight[plane % filters * 9 * channels + k]} *
               values[((plane / filters * channels + k / 9) * height + row) * width + column];
      }
      result = static_cast<float>(std::max(sum, 0.0));
      ++i;
    }
    Session session(exec::Program::from_bytes(context(), model.file()));
    EXPECT_TRUE(same(session.run({x})[0], expected, 2e-5F)) << channels;
  }
}

ON_EVERY_PATH(LargeLayers);

// A CPU applies a SiLU inside its layer, and lets a map overwrite its operand. Neither may touch a
// value that is read again, or read in another order.
TEST_P(LargeLayers, AreFollowedByMapsThatKeepWhatOthersRead) {
  constexpr std::size_t size = 100;
  const Tensor x = random_tensor(random, {F32, {size, size}});
  const Tensor w = random_tensor(random, {F32, {size, size}});
  const float* left = x.values<float>().data();
  const float* right = w.values<float>().data();
  std::vector<double> layer(size * size);
  for (std::size_t i = 0; double& sum : layer) {
    for (std::size_t k = 0; k < size; ++k)
      sum += double{left[i / size * size + k]} * right[k * size + i % size];
    ++i;
  }
  const auto silu = [](double value) { return value / (1 + std::exp(-value)); };

  enum Use { alone, after_tanh, read_again, turned_and_added };
  for (const Use use : {alone, after_tanh, read_again, turned_and_added}) {
    OnnxModel model;
    std::string y = model.node("MatMul", {model.input("x", {size, size}), model.constant(w)});
    if (use == after_tanh) y = model.node("Tanh", {y});
    const auto turned = [&](const std::string& value) {
      return model.node("Transpose", {value}, {{"perm", Sizes{1, 0}}});
    };
    const std::string t = turned(y);
    std::string z = turned(model.node("Mul", {model.node("Sigmoid", {t}), t}));
    if (use == read_again) z = model.node("Sub", {z, y});
    if (use == turned_and_added) z = model.node("Sub", {z, turned(z)});
    // The model's output has memory of its own, so the maps above must not make it.
    model.output(model.node("Concat", {z, z}, {{"axis", 0}}));

    Tensor expected = Tensor::zeros({F32, {2 * size, size}});
    for (std::size_t i = 0; float& result : expected.values<float>()) {
      const std::size_t row = i / size % size;
      const std::size_t column = i++ % size;
      const double own = layer[row * size + column];
      result = static_cast<float>(silu(use == after_tanh ? std::tanh(own) : own) -
                                  (use == read_again         ? own
                                   : use == turned_and_added ? silu(layer[column * size + row])
                                                             : 0));
    }
    Session session(exec::Program::from_bytes(context(), model.file()));
    EXPECT_TRUE(same(session.run({x})[0], expected, 2e-5F)) << use;
  }
}

TEST(Sessions, ThreadsShareAProgram) {
  const exec::Program program = free_program();
  Random random(6);
  std::vector<Tensor> inputs;
  while (inputs.size() < 6)
    inputs.push_back(random_tensor(random, {F32, {3 + inputs.size() % 3, 2, 128}}));
  std::vector<std::future<std::vector<Tensor>>> threads;
  threads.reserve(inputs.size());
  for (const Tensor& input : inputs) {
    threads.push_back(std::async(std::launch::async, [&] {
      Session session(program);
      std::vector<Tensor> results;
      while (results.size() < 20) results.push_back(session.run_named({{"x", input}}).at("y"));
      return results;
    }));
  }
  for (std::size_t i = 0; i < inputs.size(); ++i)
    EXPECT_EQ(threads[i].get(), std::vector(20, Session(program).run({inputs[i]})[0]));
}

TEST(Sessions, EachCarriesItsOwnState) {
  const std::string stem = "tests/models/keras_stacked";
  const exec::Program program = exec::Program::load(context(), stem + ".tflite");
  const Tensor input = npy::load(stem + ".input.npy");
  Session first(program);
  Session second(program);
  EXPECT_TRUE(same(first.run({input})[0], npy::load(stem + ".output.npy")));
  EXPECT_FALSE(same(first.run({input})[0], npy::load(stem + ".output.npy")));
  EXPECT_TRUE(same(second.run({input})[0], npy::load(stem + ".output.npy")));
}

TEST(Sessions, RunOnDeviceBuffersOncePrepared) {
  Session session(free_program());
  Random random(7);
  const Tensor input = random_tensor(random, {F32, {5, 1, 128}});
  const DeviceTensor x(context(), input);
  EXPECT_TRUE(refuses([&] { session.enqueue(std::array{x.view()}, std::array{x.view()}); },
                      {"prepared or run"}));
  const DeviceTensor y(context(), session.prepare({{"x", {input.info, {}}}}).at(0).info);
  session.enqueue(std::array{x.view()}, std::array{y.view()}).wait();
  EXPECT_TRUE(same(y.download(), session.run({input})[0]));
}

TEST(Sessions, AMissingUnknownOrMisshapenInputIsNamed) {
  Session session(free_program());
  const Tensor narrow = Tensor::zeros({F32, {2, 1, 3}});
  EXPECT_TRUE(refuses([&] { session.run_named({}); }, {"x", "[any, any, 128]", "none"}));
  EXPECT_TRUE(refuses([&] { session.run_named({{"z", narrow}}); }, {"'x'", "'z'"}));
  EXPECT_TRUE(refuses([&] { session.run({narrow}); }, {"x", "[any, any, 128]", "[2, 1, 3]"}));
}

/// Calls `use` on what is left of `object`.
template <typename T, typename Use>
testing::AssertionResult refuses_once_moved(T object, Use use) {
  T* const left = &object;
  const T taken = std::move(object);
  return refuses([&] { use(*left); }, {"moved from"});
}

TEST(MovedFrom, EveryClassThrows) {
  Random random(8);
  const QLstmCell cell(context(), samples::random_lstm(random, {}));
  const RecurrentCell real(context(), samples::random_recurrent(random, {}, {}));
  const Gemm gemm(context(), samples::random_gemm(random, 2, 3, 4, S32));
  EXPECT_TRUE(refuses_once_moved(cell, [](auto& left) { left.make_state(); }));
  EXPECT_TRUE(refuses_once_moved(cell, [](auto& left) { left.inputs(); }));
  EXPECT_TRUE(refuses_once_moved(cell.make_state(), [&](auto& left) { cell.run(left, Codes(1)); }));
  EXPECT_TRUE(refuses_once_moved(real, [](auto& left) { left.make_state(); }));
  EXPECT_TRUE(refuses_once_moved(FloatLstmCell(context(), samples::random_float_lstm(random, {})),
                                 [](auto& left) { left.make_state(); }));
  EXPECT_TRUE(refuses_once_moved(gemm, [](auto& left) { left.run(Tensor()); }));
  EXPECT_TRUE(refuses_once_moved(context(), [](auto& left) { left.finish(); }));
  EXPECT_TRUE(refuses_once_moved(free_program(), [](auto& left) { left.inputs(); }));
  EXPECT_TRUE(refuses_once_moved(free_program(), [](auto& left) { const Session session(left); }));
  EXPECT_TRUE(refuses_once_moved(Session(free_program()), [](auto& left) { left.reset(); }));
  EXPECT_TRUE(refuses_once_moved(Model::load(context(), "tests/golden/seq_plain.tflite"),
                                 [](auto& left) { left.reset(); }));
}

}  // namespace
}  // namespace qlstm::test
