// Seeded random graphs around a recurrence. Each is written for any batch and steps, so the graph
// for the new sizes says what ModelOptions has to make of the one for the old.

#include "harness/onnx_model.hpp"
#include "qlstm/session.hpp"

namespace qlstm::test {
namespace {

constexpr std::int64_t features = 4;
constexpr unsigned seeds = 150;

class RandomGraph {
 public:
  RandomGraph(unsigned seed, std::int64_t batch, std::int64_t steps)
      : random_(seed), batch_(batch), steps_(steps) {
    x_ = model.input("x", {batch, steps, features});
    side_ = model.input("side", {batch, features});
    const std::string state = model.input("state", {batch * features});
    for (auto count = random_() % 4; count-- > 0;) add_layer();
    const std::string h = model.node("Reshape", {state, model.integers({1, batch, features})});
    const std::string turned = model.node("Transpose", {x_}, {{"perm", Sizes{1, 0, 2}}});
    model.node("GRU", {turned, weights({1, 12, 4}), weights({1, 12, 4}), "", "", h},
               {{"linear_before_reset", 1}}, {"all", "last"});
    x_ = model.node("Transpose", {model.node("Squeeze", {"all", model.integers({1})})},
                    {{"perm", Sizes{1, 0, 2}}});
    for (auto count = random_() % 4; count-- > 0;) add_layer();
    model.output(x_);
    model.output(model.node("Reshape", {"last", model.integers({batch * features})}));
  }

  OnnxModel model;
  bool causal = true;        ///< A step depends on earlier ones through the state alone.
  bool fixed_steps = false;  ///< Weights or bounds have the number of steps built in.
  bool mixes_rows = false;

 private:
  std::string weights(const Shape& shape) { return model.weights(random_, shape); }
  std::string as(const std::string& value, const Sizes& shape) {
    return model.node("Reshape", {value, model.integers(shape)});
  }
  std::string steps_last(const std::string& value) {
    return model.node("Transpose", {value}, {{"perm", Sizes{0, 2, 1}}});
  }

  void add_layer() {
    const Sizes whole{batch_, steps_, features};
    const auto kind = random_() % 16;
    if (kind < 3) {
      x_ = as(model.node("MatMul", {as(x_, {batch_ * steps_, features}), weights({4, 4})}), whole);
    } else if (kind < 5) {
      x_ = model.node("Add", {x_, as(side_, {batch_, 1, features})});
    } else if (kind < 7) {
      x_ = model.node("Mul", {x_, model.node("Sigmoid", {x_})});
    } else if (kind < 9) {
      x_ = as(model.node("Softmax", {as(x_, {batch_, steps_, 2, 2})}), whole);
    } else if (kind < 10) {
      x_ = model.node("LayerNormalization", {x_, weights({4})});
    } else if (kind < 12) {
      causal = false;
      x_ = steps_last(
          model.node("Conv", {steps_last(x_), weights({4, 4, 3})}, {{"pads", Sizes{1, 1}}}));
    } else if (kind < 13) {
      causal = false;
      x_ = model.node("Sub", {x_, model.node("ReduceMean", {x_}, {{"axes", Sizes{1}}})});
    } else if (kind < 15) {
      causal = false;
      fixed_steps = true;
      Random own(static_cast<unsigned>(random_()));
      const std::string flat = as(x_, {batch_, steps_ * features});
      x_ = model.node(
          "Add",
          {x_, as(model.node(
                      "MatMul",
                      {flat, model.weights(own, {static_cast<std::size_t>(steps_ * features), 1})}),
                  {batch_, 1, 1})});
    } else {
      mixes_rows = true;
      x_ = model.node("Sub", {x_, model.node("ReduceMax", {x_}, {{"axes", Sizes{0}}})});
    }
  }

  Random random_;
  std::int64_t batch_;
  std::int64_t steps_;
  std::string x_;
  std::string side_;
};

/// Some indices of an axis, for a tensor with one entry along each earlier axis.
Tensor piece(const Tensor& whole, std::size_t axis, std::size_t first, std::size_t count) {
  Tensor result{whole.info};
  result.info.shape[axis] = count;
  const std::size_t entry = whole.data.size() / whole.info.shape[axis];
  const auto bytes = std::span(whole.data).subspan(first * entry, count * entry);
  result.data.assign(bytes.begin(), bytes.end());
  return result;
}

std::vector<Tensor> inputs_for(Random& random, std::size_t batch, std::size_t steps) {
  return {random_tensor(random, {F32, {batch, steps, 4}}), random_tensor(random, {F32, {batch, 4}}),
          random_tensor(random, {F32, {batch * 4}})};
}

std::vector<Tensor> run_graph(const RandomGraph& graph, const std::vector<Tensor>& inputs,
                              const ModelOptions& options = {}) {
  return exec::Session(exec::Program::from_bytes(context(), graph.model.file(), options))
      .run(inputs);
}

TEST(RandomGraphs, SlowRowsEqualEachRowAlone) {
  Random random(1);
  for (unsigned seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    const RandomGraph graph(seed, 1, 2 + seed % 4);
    const std::vector<Tensor> inputs = inputs_for(random, 3, 2 + seed % 4);
    // With one row in the file, nothing there can mix rows.
    if (graph.mixes_rows) {
      const RandomGraph two(seed, 2, 2 + seed % 4);
      EXPECT_TRUE(refuses<Unsupported>([&] { run_graph(two, inputs, {.batch = 3}); },
                                       {"ReduceMax (operator"}));
    }
    const std::vector<Tensor> all = run_graph(graph, inputs, {.batch = 3});
    for (std::size_t row = 0; row < 3; ++row) {
      const auto alone = run_graph(graph, {piece(inputs[0], 0, row, 1), piece(inputs[1], 0, row, 1),
                                           piece(inputs[2], 0, 4 * row, 4)});
      EXPECT_TRUE(same(piece(all[0], 0, row, 1), alone[0], 1e-5F));
      EXPECT_TRUE(same(piece(all[1], 0, 4 * row, 4), alone[1], 1e-5F));
    }
  }
}

TEST(RandomGraphs, SlowOtherStepsEqualTheGraphThatWasWrittenForThem) {
  Random random(2);
  for (unsigned seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    const std::int64_t batch = 1 + seed % 2;
    const RandomGraph graph(seed, batch, 2 + seed % 5);
    const std::vector<Tensor> inputs = inputs_for(random, static_cast<std::size_t>(batch), 7);
    if (graph.fixed_steps) {
      EXPECT_TRUE(refuses<Unsupported>([&] { run_graph(graph, inputs, {.steps = 7}); },
                                       {"MatMul (operator"}));
    } else {
      EXPECT_TRUE(same(run_graph(graph, inputs, {.steps = 7})[0],
                       run_graph(RandomGraph(seed, batch, 7), inputs)[0], 1e-5F));
    }
  }
}

TEST(RandomGraphs, SlowChainsGiveTheInterpretersBits) {
  NEEDS_GPU_LIKE();
  Random random(4);
  for (unsigned seed = 0; seed < (context().device().kind == DeviceKind::gpu ? 12 : 4); ++seed) {
    SCOPED_TRACE(seed);
    // Many rows make stages that groups share.
    const std::size_t batch = seed % 2 == 0 ? 1 : 700;
    const RandomGraph graph(seed, static_cast<std::int64_t>(batch), 5);
    const std::vector<Tensor> inputs = inputs_for(random, batch, 5);
    const auto session_with = [&](const char* route) {
      return exec::Session(
          exec::Program::from_bytes(gpu_like_context(), graph.model.file(), {.routes = {route}}));
    };
    const std::vector<Tensor> expected = session_with("interpreter").run(inputs);
    for (const char* route : {"compiled_tasks", "interpreted_chain"}) {
      SCOPED_TRACE(route);
      exec::Session chained = session_with(route);
      for (const bool is_rescued : {false, true, false}) {
        chained.run(inputs_for(random, batch, 5));
        std::optional<Impatience> impatience;
        if (is_rescued) impatience.emplace();
        const std::vector<Tensor> got = chained.run(inputs);
        for (std::size_t i = 0; i < got.size(); ++i)
          EXPECT_TRUE(same(got[i], expected[i])) << is_rescued;
      }
      EXPECT_GT(std::ranges::count(chained.steps(), std::vector<std::string>{"chain"},
                                   &PlanStep::kernels),
                0);
      EXPECT_TRUE(chained.fallbacks().empty());
    }
  }
}

TEST(RandomGraphs, TwoCallsEqualOne) {
  Random random(3);
  for (unsigned seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    const RandomGraph graph(seed, 1, 7);
    if (!graph.causal) continue;
    const std::vector<Tensor> inputs = inputs_for(random, 1, 7);
    const auto whole = run_graph(graph, inputs);
    const auto head =
        run_graph(graph, {piece(inputs[0], 1, 0, 3), inputs[1], inputs[2]}, {.steps = 3});
    const auto tail =
        run_graph(graph, {piece(inputs[0], 1, 3, 4), inputs[1], head[1]}, {.steps = 4});
    EXPECT_TRUE(same(head[0], piece(whole[0], 1, 0, 3), 1e-5F));
    EXPECT_TRUE(same(tail[0], piece(whole[0], 1, 3, 4), 1e-5F));
    EXPECT_TRUE(same(tail[1], whole[1], 1e-5F));
  }
}

}  // namespace
}  // namespace qlstm::test
