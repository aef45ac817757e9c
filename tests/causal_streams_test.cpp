// Seeded random graphs with windows along time, in chunks against the whole sequence in one call.

#include <algorithm>

#include "harness/onnx_model.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::test {
namespace {

using exec::NamedTensors;
using exec::StreamId;
using exec::StreamPool;

constexpr std::int64_t channels = 4;

/// Its values are [batch, channels, steps].
class Windows {
 public:
  Windows(unsigned seed, bool is_causal) : random_(seed), is_causal_(is_causal) {
    std::string x = model.input("x", {-1, channels, -1});
    side_ = model.input("side", {-1, channels, 1});
    for (auto count = pick(0, 3); count-- > 0;) x = layer(x);
    x = recurrence(x);
    for (auto count = pick(1, 3); count-- > 0;) x = layer(x);
    model.output(model.node("Identity", {x}, {}, {"y"}));
    model.output(last_of(x));
  }

  OnnxModel model;

 private:
  std::int64_t pick(int low, int high) { return std::uniform_int_distribution(low, high)(random_); }
  std::int64_t ahead(int most) { return is_causal_ ? 0 : pick(0, most); }
  std::string weights(const Shape& shape) { return model.weights(random_, shape); }
  std::string cut(const std::string& x, std::int64_t begin, const std::string& end,
                  std::int64_t step = 1) {
    return model.node(
        "Slice", {x, model.integers({begin}), end, model.integers({2}), model.integers({step})});
  }
  std::string last_of(const std::string& x) {
    return model.node("Identity", {cut(x, -1, model.integers({INT64_MAX}))}, {}, {"last"});
  }
  std::string turned(const std::string& x, const Sizes& order) {
    return model.node("Transpose", {x}, {{"perm", order}});
  }

  std::string recurrence(const std::string& x) {
    const bool gru = pick(0, 1) == 0;
    const Shape shape{1, gru ? 12U : 16U, 4};
    const std::string all =
        model.node(gru ? "GRU" : "LSTM", {turned(x, {2, 0, 1}), weights(shape), weights(shape)});
    return turned(model.node("Squeeze", {all, model.integers({1})}), {1, 2, 0});
  }

  std::string convolved(const std::string& x, std::int64_t taps, std::int64_t dilation,
                        const Sizes& pads, std::int64_t stride = 1) {
    const std::int64_t groups = 1 << pick(0, 2);
    const Shape shape{4, static_cast<std::size_t>(channels / groups),
                      static_cast<std::size_t>(taps)};
    return model.node("Conv", {x, weights(shape), weights({4})},
                      {{"pads", pads},
                       {"dilations", Sizes{dilation}},
                       {"strides", Sizes{stride}},
                       {"group", groups}});
  }

  /// With as many steps as it takes.
  std::string same_length(const std::string& x) {
    const std::int64_t taps = pick(2, 4), dilation = pick(1, 3), span = (taps - 1) * dilation;
    const std::int64_t behind = std::min(ahead(3), span);
    const std::array modes{"constant", "edge", is_causal_ ? "constant" : "reflect"};
    switch (pick(0, 5)) {
      case 0:
        return convolved(x, taps, dilation, {span - behind, behind});
      case 1:
        return convolved(model.node("Pad",
                                    {x, model.integers({0, 0, span - behind, 0, 0, behind}),
                                     model.constant(Tensor::from({F32}, Floats{0.5F}))},
                                    {{"mode", std::string(modes.at(random_() % 3))}}),
                         taps, dilation, {0, 0});
      case 2:
        return cut(convolved(x, taps, dilation, {span, span}), 0, model.integers({-span}));
      case 3:
        return model.node(
            "Tanh", {model.node("CumSum", {x, model.integers({2})}, {{"exclusive", pick(0, 1)}})});
      case 4:
        return model.node(
            pick(0, 1) == 0 ? "MaxPool" : "AveragePool", {x},
            {{"kernel_shape", Sizes{span + 1}}, {"pads", Sizes{span - behind, behind}}});
      default:
        return model.node("Sub", {x, same_length(model.node("Tanh", {x}))});
    }
  }

  std::string layer(const std::string& x) {
    const std::int64_t taps = pick(2, 4), stride = pick(1, 3);
    switch (pick(0, is_causal_ ? 8 : 12)) {
      case 0:
        return convolved(x, taps, pick(1, 2), {pick(0, 3), 0}, stride);
      case 1: {
        const std::string rows = model.node(
            "Reshape", {turned(same_length(x), {0, 2, 1}), model.integers({-1, channels})});
        const std::string mixed = model.node(
            "Add", {model.node("MatMul", {rows, weights({4, 4})}),
                    model.node("Reshape", {turned(x, {0, 2, 1}), model.integers({-1, channels})})});
        return turned(model.node("Reshape", {mixed, model.node("Shape", {turned(x, {0, 2, 1})})}),
                      {0, 2, 1});
      }
      case 2:
        return model.node("Mul", {x, model.node("Expand", {side_, model.node("Shape", {x})})});
      case 3:
        return model.node(
            "Sub", {cut(x, 1, model.integers({INT64_MAX})), cut(x, 0, model.integers({-1}))});
      case 4:
        return cut(x, pick(0, 2), model.integers({INT64_MAX}), stride);
      case 9:
      case 10:
        return model.node("AveragePool", {x},
                          {{"kernel_shape", Sizes{taps}},
                           {"strides", Sizes{stride}},
                           {"pads", Sizes{pick(0, 1), pick(0, 1)}},
                           {"ceil_mode", pick(0, 1)},
                           {"count_include_pad", pick(0, 1)}});
      case 11:
        return model.node("ConvTranspose",
                          {x, weights({4, 4, static_cast<std::size_t>(taps)}), weights({4})},
                          {{"strides", Sizes{stride}},
                           {"pads", Sizes{pick(0, 1), 0}},
                           {"output_padding", Sizes{pick(0, 2) % stride}}});
      case 12:
        return convolved(x, taps, 1, {pick(0, 5), pick(0, 5)}, stride);
      default:
        return same_length(x);
    }
  }

  Random random_;
  bool is_causal_;
  std::string side_;
};

Tensor noise(Random& random, const Shape& shape) {
  Tensor values = Tensor::zeros({F32, shape});
  for (float& value : values.values<float>()) value = std::normal_distribution<float>()(random);
  return values;
}

/// One stream's steps, for each channel.
struct Signal {
  void append(const Tensor& chunk) {
    const std::size_t steps = chunk.info.shape.at(2);
    for (std::size_t c = 0; c < rows.size(); ++c)
      std::ranges::copy(chunk.values<float>().subspan(c * steps, steps),
                        std::back_inserter(rows[c]));
  }
  /// Zeros follow where the signal has ended.
  Floats part(std::size_t first, std::size_t count) const {
    Floats all;
    for (const Floats& row : rows) {
      for (std::size_t t = first; t < first + count; ++t)
        all.push_back(t < row.size() ? row[t] : 0);
    }
    return all;
  }
  std::size_t steps() const { return rows[0].size(); }
  std::array<Floats, channels> rows;
};

testing::AssertionResult is_near(const Floats& got, const Tensor& expected) {
  const auto close = [](float a, float b) {
    return std::abs(a - b) <= 1e-4F * std::max(1.0F, std::abs(b));
  };
  if (std::ranges::equal(got, expected.values<float>(), close)) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << got.size() << " values differ from those of " << to_string(expected.info);
}

struct Call {
  Call(Random& random, const exec::Program& whole) : side(noise(random, {1, channels, 1})) {
    const Tensor x = noise(random, {1, channels, 400 + random() % 30});
    input.append(x);
    expected = exec::Session(whole).run_named({{"x", x}, {"side", side}});
  }
  std::size_t next_length(Random& random) const {
    return std::min<std::size_t>(input.steps() - done, done < 12   ? random() % 3
                                                       : done < 60 ? random() % 4 * 3
                                                                   : 97);
  }

  Tensor side;
  Signal input{}, output{};
  NamedTensors expected;
  std::size_t done = 0;
  StreamId id{};
};

class CausalStreams : public testing::TestWithParam<unsigned> {
 protected:
  static exec::Program load(const OnnxModel& model, const ModelOptions& options = {}) {
    return exec::Program::from_bytes(context(), model.file(19), options);
  }
};
INSTANTIATE_TEST_SUITE_P(Seeds, CausalStreams, testing::Range(0U, 8U));

std::size_t graphs_for_each_seed() {
  const char* wanted = std::getenv("QLSTM_TEST_GRAPHS");
  return wanted != nullptr ? std::stoul(wanted) : context().device().builtin ? 8 : 1;
}

void advance_all(StreamPool& pool, std::vector<Call>& calls, Random& random) {
  std::vector<StreamId> streams;
  std::vector<std::int32_t> lengths;
  lengths.reserve(calls.size());
  for (const Call& call : calls)
    lengths.push_back(static_cast<std::int32_t>(call.next_length(random)));
  const auto room = static_cast<std::size_t>(std::max(std::ranges::max(lengths), 1));
  Floats x, side;
  for (const Call& call : calls) {
    streams.push_back(call.id);
    std::ranges::copy(call.input.part(call.done, room), std::back_inserter(x));
    std::ranges::copy(call.side.values<float>(), std::back_inserter(side));
  }
  const NamedTensors inputs{{"x", Tensor::from({F32, {calls.size(), channels, room}}, x)},
                            {"side", Tensor::from({F32, {calls.size(), channels, 1}}, side)}};
  const std::vector<NamedTensors> results = pool.submit(streams, inputs, lengths).split();
  for (std::size_t i = 0; i < calls.size(); ++i) {
    calls[i].done += static_cast<std::size_t>(lengths[i]);
    calls[i].output.append(results[i].at("y"));
  }
}

TEST_P(CausalStreams, ChunksOfAnySizeInAPoolMakeUpTheSequence) {
  for (unsigned graph = 0; graph < graphs_for_each_seed(); ++graph) {
    const unsigned seed = 1000 * graph + GetParam();
    SCOPED_TRACE(seed);
    Random random(seed);
    const exec::Program program = load(Windows(seed, false).model);
    StreamPool pool(program, {.capacity = 4, .continuous = true});
    std::vector<Call> calls;
    while (calls.size() < 3) calls.emplace_back(random, program).id = pool.open();
    while (std::ranges::any_of(calls,
                               [](const Call& call) { return call.done < call.input.steps(); })) {
      advance_all(pool, calls, random);
      const StreamId moved = pool.open();
      pool.restore(moved, pool.save(calls[0].id));
      pool.close(std::exchange(calls[0].id, moved));
    }
    for (Call& call : calls) {
      const NamedTensors rest = pool.flush(call.id, {{"side", call.side}});
      call.output.append(rest.at("y"));
      const std::size_t delay = pool.delay("y");
      EXPECT_EQ(call.output.part(0, delay), Floats(channels * delay));
      EXPECT_TRUE(
          is_near(call.output.part(delay, call.output.steps() - delay), call.expected["y"]));
      if (pool.state().size() <= 2 && !rest.contains("last")) continue;  // It has no window.
      const auto last = rest.at("last").values<float>();
      EXPECT_TRUE(is_near({last.begin(), last.end()}, call.expected["last"]));
    }
  }
}

TEST_P(CausalStreams, ChunksOfACausalModelInASessionMakeUpTheSequence) {
  for (unsigned graph = 0; graph < graphs_for_each_seed(); ++graph) {
    const unsigned seed = 1000 * graph + GetParam();
    SCOPED_TRACE(seed);
    Random random(seed);
    const OnnxModel model = Windows(seed, true).model;
    Call call(random, load(model));
    const exec::Program program = load(model, {.continuous = true});
    exec::Session session(program);
    while (call.done < call.input.steps()) {
      const std::size_t steps = std::max<std::size_t>(call.next_length(random), 1);
      const Tensor x =
          Tensor::from({F32, {1, channels, steps}},
                       call.input.part(std::exchange(call.done, call.done + steps), steps));
      call.output.append(session.run_named({{"x", x}, {"side", call.side}}).at("y"));
      const ModelState state = session.save_state();
      if (random() % 2 == 0) (session = exec::Session(program)).restore_state(state);
    }
    EXPECT_TRUE(is_near(call.output.part(0, call.output.steps()), call.expected["y"]));
  }
}

using Body = std::function<std::string(OnnxModel&, const std::string&)>;

exec::Program continuous(const Body& body) {
  OnnxModel model;
  model.output(model.node("Identity", {body(model, model.input("x", {-1, 1, -1}))}, {}, {"y"}));
  return exec::Program::from_bytes(context(), model.file(), {.continuous = true});
}

/// Sums of three neighbours.
Body sums(const std::vector<Attribute>& attributes) {
  return [=](OnnxModel& model, const std::string& x) {
    return model.node("Conv", {x, model.constant(Tensor::from({F32, {1, 1, 3}}, Floats{1, 1, 1}))},
                      attributes);
  };
}

NamedTensors signal(const Floats& values, std::size_t rows = 1) {
  return {{"x", Tensor::from({F32, {rows, 1, values.size() / rows}}, values)}};
}

Floats y_of(const NamedTensors& outputs) {
  return {outputs.at("y").values<float>().begin(), outputs.at("y").values<float>().end()};
}

TEST(LookAhead, IsADelayInAPoolAndRefusedInASession) {
  const exec::Program program = continuous(sums({{"pads", Sizes{1, 1}}}));
  StreamPool pool(program, {.capacity = 5});
  pool.prepare(signal({9, 9}));
  EXPECT_EQ(pool.delay(), 1);
  const std::array stream{pool.open()};
  for (int twice = 0; twice < 2; ++twice) {
    EXPECT_EQ(y_of(pool.step(stream, signal({1, 2}))), (Floats{0, 3}));
    EXPECT_EQ(y_of(pool.step(stream, signal({4, 8}))), (Floats{7, 14}));
    EXPECT_EQ(y_of(pool.flush(stream[0])), Floats{12});
  }
  EXPECT_TRUE(refuses([&] { pool.flush(stream[0], signal({1})); }, {"x", "no further steps"}));
  EXPECT_TRUE(refuses<Unsupported>(
      [&] {
        exec::Session(program).run_named(signal({1, 2}));
      },
      {"Conv (operator 0)", "pool"}));
}

TEST(LookAhead, WithoutBoundIsRefusedByName) {
  for (const char* type : {"Softmax", "ReduceMax"}) {
    const Body body = [&](OnnxModel& model, const std::string& x) {
      return model.node(type, {sums({})(model, x)});
    };
    EXPECT_TRUE(
        refuses<Unsupported>([&] { StreamPool(continuous(body), {}); }, {type, "without bound"}));
  }
}

TEST(LookAhead, ASliceToTheInputsSizeTakesItBack) {
  const Body body = [](OnnxModel& model, const std::string& x) {
    return model.node("Slice", {sums({{"pads", Sizes{2, 2}}})(model, x), model.integers({0}),
                                model.node("Shape", {x}, {{"start", 2}}), model.integers({2})});
  };
  exec::Session session(continuous(body));
  EXPECT_EQ(y_of(session.run_named(signal({1}))), Floats{1});
  EXPECT_EQ(y_of(session.run_named(signal({2, 4, 8}))), (Floats{3, 7, 14}));
}

TEST(Strides, StreamsOutOfStepAreSplitAndOddEndsRefused) {
  StreamPool pool(
      continuous(sums({{"strides", Sizes{2}}, {"auto_pad", std::string("SAME_UPPER")}})),
      {.capacity = 2});
  const std::array streams{pool.open(), pool.open()};
  pool.step(std::span(streams).first(1), signal({1}));
  const NamedTensors next = signal({2, 4, 8, 1, 2, 4}, 2);
  EXPECT_TRUE(refuses([&] { pool.step(streams, next); }, {"streams", "split"}));
  const std::vector<NamedTensors> each = pool.submit(streams, next).split();
  EXPECT_EQ(y_of(each[0]), (Floats{7}));
  EXPECT_EQ(y_of(each[1]), (Floats{0, 7}));
  EXPECT_EQ(y_of(pool.flush(streams[0])), Floats{12});
  // A sequence of three would have been padded at its start too.
  EXPECT_TRUE(refuses([&] { pool.flush(streams[1]); }, {"Conv", "strides"}));

  NamedTensors state = pool.save(streams[1]);
  state.at("position").values<std::int32_t>()[0] = 1000;
  EXPECT_TRUE(refuses([&] { pool.restore(streams[0], state); }, {"position", "1000"}));
}

}  // namespace
}  // namespace qlstm::test
