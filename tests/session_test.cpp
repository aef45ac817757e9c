#include "qlstm/session.hpp"

#include <future>

#include "harness/onnx_model.hpp"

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

TEST(Sessions, ManyLengthsPackTheWeightsOnceAndSoonCompileNothing) {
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
  EXPECT_EQ(after.programs_compiled + after.programs_from_disk,
            before.programs_compiled + before.programs_from_disk);
  EXPECT_LT(after.allocated_bytes - before.allocated_bytes, weight_bytes / 4);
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
