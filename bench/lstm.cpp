#include <algorithm>
#include <cmath>
#include <memory>

#include "harness.hpp"

namespace qlstm::bench {
namespace {

using samples::LstmSpec;

/// Compares the first and last rows with the reference, for as many steps as `most_products`
/// allows.
void check(const QLstmParams& params, const Tensor& input, const Tensor& output,
           std::size_t most_products) {
  const std::size_t batch = input.info.shape[1];
  const std::size_t inputs = input.info.shape[2];
  const std::size_t outputs = params.output_state.shape[1];
  const std::size_t weights = 4 * params.cell_state.shape[1] * (inputs + outputs);
  const std::size_t steps = std::min(input.info.shape[0], most_products / weights);
  for (const std::size_t row : {std::size_t{0}, batch - 1}) {
    std::vector<std::int8_t> x;
    std::vector<std::int8_t> y;
    for (std::size_t at = row; at < steps * batch; at += batch) {
      std::ranges::copy(input.values<std::int8_t>().subspan(at * inputs, inputs),
                        std::back_inserter(x));
      std::ranges::copy(output.values<std::int8_t>().subspan(at * output.info.shape[2], outputs),
                        std::back_inserter(y));
    }
    StateSnapshot state = reference::zero_state(params, 1);
    const std::vector<std::int8_t> expected = reference::lstm(params, state, x);
    require_equal(std::as_bytes(std::span(y)), std::as_bytes(std::span(expected)));
    if (batch == 1) break;
  }
}

/// Throws if the time would not be that of the planned kernels.
void describe(benchmark::State& report, const LstmSpec& spec, std::size_t steps,
              const QLstmState& state) {
  if (!state.plan().fallbacks.empty()) throw Error(state.plan().fallbacks[0]);
  if (state.rescued_launches() > 0) throw Error("work-groups could not run together");
  for (const auto& [name, value] : {std::pair{"steps", steps},
                                    {"batch", spec.batch},
                                    {"inputs", spec.inputs},
                                    {"units", spec.units},
                                    {"projection", spec.projection},
                                    {"layer_norm", spec.layer_norm},
                                    {"workspace_bytes", state.plan().workspace_bytes}}) {
    report.counters[name] = static_cast<double>(value);
  }
  report.counters["schedule"] = static_cast<double>(state.plan().schedule);
}

/// Compares the last row's first steps with the reference, in the forward direction.
void check(RecurrentParams params, const Tensor& input, const Tensor& output) {
  params.backward.reset();
  const std::size_t batch = input.info.shape[1];
  const std::size_t inputs = input.info.shape[2];
  const float tolerance = params.forward.input_weights.info.type == DataType::F32 ? 1e-4F : 5e-2F;
  std::vector<float> x;
  const std::size_t steps = std::min<std::size_t>(input.info.shape[0], 4);
  for (std::size_t step = 0; step < steps; ++step) {
    std::ranges::copy(input.values<float>().subspan(((step + 1) * batch - 1) * inputs, inputs),
                      std::back_inserter(x));
  }
  StateSnapshot state = reference::zero_state(params, 1);
  const std::vector<float> expected = reference::recurrent(params, state, x);
  const std::size_t outputs = expected.size() / steps;
  const auto got = output.values<float>();
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const std::size_t at = ((i / outputs + 1) * batch - 1) * output.info.shape[2] + i % outputs;
    if (!(std::abs(got[at] - expected[i]) <= tolerance))
      throw Error("the result differs from the reference");
  }
}

Setup recurrent(const LstmSpec& spec, std::size_t steps, const samples::RealSpec& real,
                StateOptions options = {}) {
  options.batch = spec.batch;
  options.max_steps = steps;
  return [=](benchmark::State& report) -> Call {
    samples::Random random(1);
    const RecurrentParams params = random_recurrent(random, spec, real);
    const RecurrentCell cell(context(), params);
    const auto state = std::make_shared<RecurrentState>(cell.make_state(options));
    const Tensor input =
        samples::random_tensor(random, {DataType::F32, {steps, spec.batch, spec.inputs}});
    const DeviceTensor x(context(), input);
    const DeviceTensor y(context(), TensorInfo{DataType::F32, {steps, spec.batch, cell.outputs()}});
    Call call = [=] { cell.submit(*state, {x, y, steps}); };
    call();
    check(params, input, y.download());
    describe(report, spec, steps, *state);
    return call;
  };
}

Setup lstm(const LstmSpec& spec, std::size_t steps = 100, const StateOptions& options = {},
           bool bidirectional = false) {
  return [=](benchmark::State& report) -> Call {
    samples::Random random(1);
    const QLstmParams params = random_lstm(random, spec);
    const auto allocated = [] {
      return static_cast<double>(context().statistics().allocated_bytes);
    };
    // The context's activation table is made with its first cell.
    const QLstmCell first(context(), samples::random_lstm(random, {}));
    const double before = allocated();
    const QLstmCell cell =
        bidirectional ? QLstmCell(context(), params, params) : QLstmCell(context(), params);
    report.counters["packed_bytes"] = allocated() - before;
    const auto state = std::make_shared<QLstmState>(cell.make_state(options));

    const Tensor input = samples::random_tensor(
        random, {DataType::QASYMM8_SIGNED, {steps, spec.batch, spec.inputs}});
    const DeviceTensor x(context(), input);
    const DeviceTensor y(context(),
                         TensorInfo{DataType::QASYMM8_SIGNED, {steps, spec.batch, cell.outputs()}});
    Call call = [=] { cell.submit(*state, {x, y, steps}); };
    call();
    check(params, input, y.download(), std::size_t{1} << (options.schedule ? 26 : 31));
    describe(report, spec, steps, *state);
    return call;
  };
}

LstmSpec rnnt(std::size_t batch) { return {batch, 640, 2048, 640, false, false, true}; }

/// Every schedule, and the cooperative layouts around the planner's, for tuning the planner.
void add_sweep(const std::string& name, const LstmSpec& spec, std::size_t steps = 100) {
  const auto force = [&](const std::string& variant, const StateOptions& options) {
    const std::string end = "/" + name + "/" + variant;
    add("sweep/lstm" + end, lstm(spec, steps, options));
    add("sweep/dynamic" + end,
        recurrent(spec, steps, {.weights = DataType::QSYMM8_PER_CHANNEL}, options));
    add("sweep/float" + end, recurrent(spec, steps, {}, options));
  };
  for (const Schedule schedule :
       {Schedule::rows, Schedule::steps, Schedule::frames, Schedule::resident})
    force(to_string(schedule), {.schedule = schedule});
  for (std::size_t slices = 1; slices <= 16 && context().device().kind == DeviceKind::cpu;
       slices *= 2) {
    const std::size_t units = spec.units / slices;
    for (std::size_t team = 1; team <= std::min<std::size_t>(spec.batch, 64); team *= 2)
      force(std::to_string(units) + "x" + std::to_string(team),
            {.schedule = Schedule::cooperative, .cooperative = {units, team}});
  }
  if (context().path() != Path::nvidia) return;
  for (const Schedule schedule : {Schedule::fused, Schedule::cooperative, Schedule::streamed})
    force(to_string(schedule), {.schedule = schedule});
  for (std::size_t team = 64; team <= std::min<std::size_t>(spec.batch, 256); team += 64) {
    for (std::size_t units = 8; units <= 32; units += 8)
      force("streamed/" + std::to_string(units) + "x" + std::to_string(team),
            {.schedule = Schedule::streamed, .cooperative = {units, team}});
  }
  for (std::size_t team = 16; team <= std::min<std::size_t>(spec.batch, 64); team += 16)
    force("batched/" + std::to_string(team),
          {.schedule = Schedule::batched, .cooperative = {.team_rows = team}});
  for (std::size_t units = 16; units <= 128; units *= 2) {
    for (std::size_t team = 1; team <= std::min<std::size_t>(spec.batch, 64); team *= 2)
      force(std::to_string(units) + "x" + std::to_string(team),
            {.schedule = Schedule::cooperative, .cooperative = {units, team}});
  }
}

}  // namespace

void add_lstm_benchmarks() {
  // Those named lstm/ come from voice detection, speech recognition, diarization, OCR, speech
  // synthesis, DeepBench and base calling. The others probe the edges of the tuned kernels.
  const std::vector<std::tuple<std::string, std::size_t, LstmSpec>> shapes{
      {"lstm/small_b1", 100, {1, 40, 128}},
      {"lstm/small_b64", 100, {64, 128, 128}},
      {"lstm/medium_b1", 100, {1, 512, 512}},
      {"lstm/medium_b64", 100, {64, 512, 512}},
      {"lstm/rnnt_b1", 100, rnnt(1)},
      {"lstm/rnnt_b16", 100, rnnt(16)},
      {"lstm/vad_tick_b256", 1, {256, 128, 128}},
      {"lstm/vad_tick_b4096", 1, {4096, 128, 128}},
      {"lstm/decoder_step_b16", 1, {16, 640, 640}},
      {"lstm/rnnt_step_b1", 1, rnnt(1)},
      {"lstm/rnnt_chunk4_b64", 4, rnnt(64)},
      {"lstm/diarize_b32", 589, {32, 256, 128}},
      {"lstm/ocr_b16", 64, {16, 256, 256}},
      {"lstm/tts_b1", 100, {1, 640, 256}},
      {"lstm/deepbench_256", 150, {4, 256, 256}},
      {"lstm/deepbench_512", 25, {4, 512, 512}},
      {"lstm/deepbench_1024", 25, {4, 1024, 1024}},
      {"lstm/deepbench_1536", 50, {4, 1536, 1536}},
      {"lstm/deepbench_2048", 25, {4, 2048, 2048}},
      {"lstm/deepbench_4096", 25, {4, 4096, 4096}},
      {"lstm/asr_b128", 100, {128, 1024, 1024}},
      {"lstm/asr_b1024", 50, {1024, 1024, 1024}},
      {"lstm/basecall96_b2048", 200, {2048, 96, 96}},
      {"lstm/basecall384_b1024", 200, {1024, 384, 384}},
      {"lstm/basecall768_b512", 200, {512, 768, 768}},
      {"edge/rnnt_b256", 100, rnnt(256)},
      {"edge/small_b1024", 100, {1024, 128, 128}},
      {"edge/units256_b1", 100, {1, 256, 256}},
      {"edge/units1024_b1", 100, {1, 1024, 1024}},
      {"edge/off_tile_b1", 100, {1, 257, 300}},
      {"edge/off_tile_b33", 100, {33, 257, 300}},
      {"edge/units1024_b256", 100, {256, 1024, 1024}},
      {"edge/units2560_b1", 100, {1, 2560, 2560}},
  };
  for (const auto& [name, steps, spec] : shapes) add(name, lstm(spec, steps));
  for (const auto& [full_name, steps, spec] : shapes) {
    if (!full_name.starts_with("lstm/")) continue;
    const std::string name = full_name.substr(4);
    constexpr DataType int8 = DataType::QSYMM8_PER_CHANNEL;
    add("dynamic" + name, recurrent(spec, steps, {CellKind::lstm, int8}));
    add("float" + name, recurrent(spec, steps, {}));
    if (spec.projection == 0) add("gru" + name, recurrent(spec, steps, {CellKind::gru, int8}));
    if (spec.batch > 1 || steps == 1) continue;
    add("both_lstm" + name, lstm(spec, steps, {}, true));
    add("both_dynamic" + name, recurrent(spec, steps, {CellKind::lstm, int8, true}));
    add("both_float" + name, recurrent(spec, steps, {CellKind::lstm, DataType::F32, true}));
  }
  for (const std::size_t steps : {1000, 3000, 10000}) {
    add("length/" + std::to_string(steps), lstm({1, 512, 512}, steps));
  }
  for (const auto& [name, steps, spec] : shapes)
    add_sweep(name.substr(name.find('/') + 1), spec, steps);
  for (const std::size_t batch : {32, 64, 128})
    add_sweep("rnnt_b" + std::to_string(batch), rnnt(batch));
  for (const std::size_t batch : {256, 1024})
    add_sweep("medium_b" + std::to_string(batch), {batch, 512, 512});
  add_sweep("small_b200", {200, 128, 128});
}

}  // namespace qlstm::bench
