#include "qlstm/streams.hpp"

#include <algorithm>
#include <future>
#include <list>

#include "harness/onnx_model.hpp"
#include "qlstm/npy.hpp"

namespace qlstm::test {
namespace {

using exec::NamedTensors;
using exec::StreamId;
using exec::StreamPool;

/// An integer model of two LSTMs, with several sequences and the bytes that TFLite gave for each.
class Recordings {
 public:
  explicit Recordings(const CompileContext& device)
      : program(exec::Program::load(device, stem + ".tflite")),
        input_(npy::load(stem + ".cases_input.npy")),
        output_(npy::load(stem + ".cases_output.npy")) {}

  /// A stream's place in one of the sequences.
  struct Reader {
    StreamId id;
    std::size_t sequence;
    std::size_t done = 0;
  };

  struct Chunks {
    std::vector<StreamId> streams;
    std::vector<std::int32_t> lengths;
    NamedTensors inputs;
    Tensor expected;
  };

  std::size_t count() const { return input_.info.shape[0]; }

  /// Moves each reader on by its length, in chunks of `steps`.
  Chunks next(const std::vector<Reader*>& readers, std::size_t steps,
              std::vector<std::int32_t> lengths = {}) const {
    const auto filled = [&](const Tensor& whole, int code) {
      const TensorInfo info{whole.info.type, {readers.size(), steps, whole.info.shape[3]}};
      return Tensor{info, std::vector(info.bytes(), static_cast<std::byte>(code))};
    };
    Chunks chunks{
        {}, lengths, {}, filled(output_, program.outputs()[0].info.quantization.zero_point)};
    Tensor& input = chunks.inputs[program.inputs()[0].name] = filled(input_, 77);
    lengths.resize(readers.size(), static_cast<std::int32_t>(steps));
    for (Reader* reader : readers) {
      const std::size_t row = chunks.streams.size();
      const auto length = static_cast<std::size_t>(lengths[row]);
      for (const auto& [from, to] : {std::pair(&input_, &input), {&output_, &chunks.expected}}) {
        const std::size_t width = from->info.shape[3];
        std::copy_n(&from->data[(reader->sequence * all_steps + reader->done) * width],
                    length * width, &to->data[row * steps * width]);
      }
      reader->done += length;
      chunks.streams.push_back(reader->id);
    }
    return chunks;
  }

  static testing::AssertionResult advances(StreamPool& pool, const Chunks& chunks) {
    return same(pool.step(chunks.streams, chunks.inputs, chunks.lengths).begin()->second,
                chunks.expected);
  }

  static constexpr std::size_t all_steps = 40;
  const std::string stem = "tests/models/keras_stacked";
  exec::Program program;

 private:
  Tensor input_;
  Tensor output_;
};

ON_EVERY_PATH(LiveStreams);

TEST_P(LiveStreams, ThatComeAndGoGiveTflitesBytes) {
  const Recordings recordings(context());
  StreamPool pool(recordings.program, {11});
  std::list<Recordings::Reader> readers;
  for (std::size_t tick = 0; tick < 60; ++tick) {
    const std::size_t steps = tick % 3 == 0 ? 1 : 4;
    readers.remove_if([&](const Recordings::Reader& reader) {
      const bool ends = reader.done + steps > Recordings::all_steps || random() % 16 == 0;
      if (ends) pool.close(reader.id);
      return ends;
    });
    while (pool.size() < pool.capacity())
      readers.push_back({pool.open(), random() % recordings.count()});
    std::vector<Recordings::Reader*> chosen;
    for (Recordings::Reader& reader : readers) chosen.push_back(&reader);
    std::ranges::shuffle(chosen, random);
    chosen.resize(std::array{1, 2, 9, 11}[random() % 4]);
    std::vector<std::int32_t> lengths(tick % 3 == 2 ? chosen.size() : 0);
    for (std::int32_t& length : lengths) length = static_cast<std::int32_t>(random() % (steps + 1));
    ASSERT_TRUE(Recordings::advances(pool, recordings.next(chosen, steps, lengths)))
        << "tick " << tick;
  }
}

TEST(Streams, ResetSaveAndRestoreTouchOneStream) {
  const Recordings recordings(context());
  StreamPool pool(recordings.program, {2});
  Recordings::Reader a{pool.open(), 0};
  Recordings::Reader b{pool.open(), 1};
  const NamedTensors initial = pool.save(a.id);
  ASSERT_TRUE(Recordings::advances(pool, recordings.next({&a, &b}, 4)));

  StreamPool other(exec::Program::load(context_for(paths().back()), recordings.stem + ".tflite"),
                   {1});
  Recordings::Reader moved{other.open(), a.sequence, a.done};
  other.restore(moved.id, pool.save(a.id));
  EXPECT_TRUE(Recordings::advances(other, recordings.next({&moved}, 4)));

  pool.reset(a.id);
  a.done = 0;
  EXPECT_EQ(pool.save(a.id), initial);
  EXPECT_TRUE(Recordings::advances(pool, recordings.next({&b, &a}, 4)));
}

TEST(Streams, TicksInFlightKeepTheirOrderAndOutliveThePool) {
  const Recordings recordings(context());
  std::vector<std::pair<exec::Tick, Tensor>> ticks;
  {
    StreamPool pool(recordings.program, {2});
    Recordings::Reader a{pool.open(), 0};
    Recordings::Reader b{pool.open(), 1};
    for (int tick = 0; tick < 9; ++tick) {
      if (tick == 5) pool.close(std::exchange(b, {}).id);
      if (tick == 5) b = {pool.open(), 2};
      const auto chunks = recordings.next({&b, &a}, 4, {4 - tick % 2, 4});
      ticks.emplace_back(pool.submit(chunks.streams, chunks.inputs, chunks.lengths),
                         chunks.expected);
    }
  }
  std::ranges::reverse(ticks);
  for (const auto& [tick, expected] : ticks) {
    EXPECT_TRUE(same(tick.wait().begin()->second, expected));
    EXPECT_TRUE(tick.ready());
  }
}

TEST(Streams, ThreadsShareAPool) {
  const Recordings recordings(context());
  StreamPool pool(recordings.program, {4});
  std::vector<std::future<bool>> threads;
  for (std::size_t i = 0; i < 4; ++i) {
    threads.push_back(std::async(std::launch::async, [&, i] {
      Recordings::Reader reader{pool.open(), i % recordings.count()};
      bool right = true;
      while (reader.done < Recordings::all_steps)
        right &= bool(Recordings::advances(pool, recordings.next({&reader}, 1)));
      return right;
    }));
  }
  for (auto& thread : threads) EXPECT_TRUE(thread.get());
}

TEST(Streams, ARefusedCallAdvancesNone) {
  const Recordings recordings(context());
  StreamPool pool(recordings.program, {2});
  const StreamId closed = pool.open();
  pool.close(closed);
  const StreamId foreign = StreamPool(recordings.program, {2}).open();
  Recordings::Reader a{pool.open(), 0};
  Recordings::Reader b{pool.open(), 1};
  ASSERT_TRUE(Recordings::advances(pool, recordings.next({&a, &b}, 4)));
  const auto chunks = recordings.next({&a, &b}, 4);
  const auto tick = [&](const std::vector<StreamId>& streams,
                        const std::vector<std::int32_t>& lengths = {}) {
    return [=, &pool] { pool.step(streams, chunks.inputs, lengths); };
  };
  EXPECT_TRUE(refuses([&] { pool.open(); }, {"pool", "full", "2"}));
  EXPECT_TRUE(refuses(tick({a.id, closed}), {"streams[1]", "closed"}));
  EXPECT_TRUE(refuses(tick({a.id, foreign}), {"streams[1]", "another pool"}));
  EXPECT_TRUE(refuses(tick({StreamId{}, a.id}), {"streams[0]"}));
  EXPECT_TRUE(refuses(tick({a.id, a.id}), {"streams[1]", "streams[0] twice"}));
  EXPECT_TRUE(refuses(tick({}), {"streams", "none"}));
  EXPECT_TRUE(refuses(tick({a.id}), {"[1, any, 9]", "[2, 4, 9]"}));
  EXPECT_TRUE(refuses(tick({a.id, b.id}, {1}), {"lengths", "2 streams"}));
  EXPECT_TRUE(refuses(tick({a.id, b.id}, {1, 5}), {"lengths", "0 to 4", "5"}));
  EXPECT_TRUE(refuses([&] { pool.step(chunks.streams, {}); }, {"none"}));
  EXPECT_TRUE(refuses([&] { pool.close(closed); }, {"closed"}));
  NamedTensors state = pool.save(b.id);
  state.rbegin()->second.data.pop_back();
  EXPECT_TRUE(refuses([&] { pool.restore(a.id, state); }, {"operator 1 output_state", "bytes"}));
  EXPECT_TRUE(Recordings::advances(pool, chunks));
  EXPECT_TRUE(refuses([&] { StreamPool(recordings.program, {0}); }, {"capacity"}));
  EXPECT_TRUE(refuses(
      [&] {
        StreamPool(recordings.program, {1, {{"h", "g"}}});
      },
      {"an input", "'h'"}));
}

TEST(Streams, ChunksOfDifferentLengthsShareTheLaunchesAndSoonAllocateNothing) {
  const Recordings recordings(context());
  StreamPool pool(recordings.program, {9});
  const auto launches = [&](const std::vector<std::int32_t>& lengths) {
    std::vector<Recordings::Reader> readers;
    std::vector<Recordings::Reader*> all;
    while (readers.size() < 9) readers.push_back({pool.open(), 0});
    all.reserve(readers.size());
    for (Recordings::Reader& reader : readers) all.push_back(&reader);
    const std::size_t before = context().statistics().launches;
    EXPECT_TRUE(Recordings::advances(pool, recordings.next(all, 4, lengths)));
    for (const Recordings::Reader& reader : readers) pool.close(reader.id);
    return context().statistics().launches - before;
  };
  const std::vector lengths{1, 2, 3, 4, 1, 2, 3, 4, 1};
  launches({});
  launches(lengths);
  const std::size_t allocations = context().statistics().allocations;
  // On a portable GPU each stage of a chain is a launch, and the two plans are cut differently.
  const bool has_stages =
      context().path() == Path::portable && context().device().kind == DeviceKind::gpu;
  for (int tick = 0; tick < 50; ++tick)
    ASSERT_NEAR(launches(lengths), launches({}), has_stages ? 1 : 0);
  EXPECT_EQ(context().statistics().allocations, allocations);
}

TEST(Streams, SlowAfterAStacksFirstTickOtherSizesCompileNothing) {
  Random random(5);
  OnnxModel model;
  std::string x = model.input("x", {1, -1, 32});
  for (int layer = 0; layer < 2; ++layer) {
    x = model.node("LSTM",
                   {x, model.weights(random, {1, 128, 32}), model.weights(random, {1, 128, 32})});
    x = model.node("Squeeze", {x, model.integers({1})});
  }
  model.output(model.node("Relu", {x}, {}, {"y"}));
  StreamPool pool(exec::Program::from_bytes(gpu_like_context(), model.file()), {16});
  std::vector<StreamId> streams;
  const auto tick_with_one_more = [&] {
    streams.push_back(pool.open());
    pool.step(streams, {{"x", Tensor::zeros({F32, {1, streams.size(), 32}})}});
  };
  tick_with_one_more();
  const std::size_t before = programs_built(gpu_like_context().statistics());
  while (streams.size() < 16) tick_with_one_more();
  EXPECT_EQ(programs_built(gpu_like_context().statistics()), before);
}

/// y = x + s, which is also the next s. With `scaled`, y is x over the number of steps instead.
exec::Program sum_program(bool scaled) {
  OnnxModel model;
  const std::string x = model.input("x", {-1, -1, 2});
  const std::string total = model.node("ReduceSum", {x, model.integers({1})}, {{"keepdims", 0}});
  const std::string steps = model.node("Gather", {model.node("Shape", {x}), model.integers({1})});
  if (scaled) {
    model.output(model.node("Div", {x, model.node("Cast", {steps}, {{"to", 1}})}, {}, {"y"}));
  } else {
    model.output(model.node("Add", {total, model.input("s", {-1, 2})}, {}, {"next"}));
    model.output(model.node("Neg", {"next"}, {}, {"y"}));
    model.output(model.node("Relu", {x}, {}, {"steps"}));
  }
  return exec::Program::from_bytes(context(), model.file());
}

TEST(Streams, APairIsFedBackAndPaddingNeverCounts) {
  StreamPool pool(sum_program(false), {2, {{"s", "next"}}});
  const std::array streams{pool.open(), pool.open()};
  const Tensor x = Tensor::from({F32, {2, 2, 2}}, Floats{1, 2, NAN, NAN, 3, 4, 5, 6});
  pool.step(streams, {{"x", x}}, std::array{1, 2});
  const NamedTensors outputs = pool.step(streams, {{"x", x}}, std::array{1, 2});
  EXPECT_EQ(outputs.size(), 2);
  EXPECT_TRUE(same(outputs.at("y"), Tensor::from({F32, {2, 2}}, Floats{-2, -4, -16, -20})));
  EXPECT_TRUE(same(outputs.at("steps"), Tensor::from(x.info, Floats{1, 2, 0, 0, 3, 4, 5, 6})));
  EXPECT_TRUE(same(pool.save(streams[1]).at("s"), Tensor::from({F32, {1, 2}}, Floats{16, 20})));
  EXPECT_TRUE(refuses([&] { pool.step(streams, {{"x", x}, {"s", x}}); }, {"'x'", "'s'"}));
  StreamPool unlike(sum_program(false), {2, {{"s", "steps"}}});
  EXPECT_TRUE(refuses(
      [&] {
        unlike.step(std::array{unlike.open(), unlike.open()}, {{"x", x}});
      },
      {"state 's'", "'steps'", "[1, 2, 2]"}));
}

TEST(Streams, OperatorsThatTakeEveryAxisStillKeepThemApart) {
  OnnxModel model;
  const std::string flat = model.node("Reshape", {model.input("x", {1, 3}), model.integers({3})});
  const std::string sum = model.node("ReduceSum", {flat});
  const std::string place = model.node("Reshape", {model.integers({1}), model.integers({1, 1})});
  const std::string changed = model.node("ScatterND", {flat, place, sum});
  model.output(model.node("Concat", {changed, sum}, {{"axis", 0}}, {"y"}));
  StreamPool pool(exec::Program::from_bytes(context(), model.file()), {2});
  const Tensor x = Tensor::from({F32, {2, 3}}, Floats{1, 2, 3, 10, 20, 30});
  EXPECT_TRUE(same(pool.step(std::array{pool.open(), pool.open()}, {{"x", x}}).at("y"),
                   Tensor::from({F32, {2, 4}}, Floats{1, 6, 3, 6, 10, 60, 30, 60})));
}

TEST(Streams, AModelThatCountsItsStepsCountsEachStreamsOwn) {
  StreamPool pool(sum_program(true), {2});
  const Tensor x = Tensor::from({F32, {2, 2, 2}}, Floats(8, 8));
  EXPECT_TRUE(
      same(pool.step(std::array{pool.open(), pool.open()}, {{"x", x}}, std::array{1, 2}).at("y"),
           Tensor::from(x.info, Floats{8, 8, 0, 0, 4, 4, 4, 4})));
}

}  // namespace
}  // namespace qlstm::test
