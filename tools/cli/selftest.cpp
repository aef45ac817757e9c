#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>

#include "cli/arrays.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "samples/samples.hpp"

namespace qlstm::cli {
namespace {

using enum DataType;
using samples::Random;
using samples::random_tensor;

struct Check {
  std::string name;
  std::function<bool(const CompileContext&, Random&)> passes;
};

bool activation_is_exact(const CompileContext& context, Activation function, int integer_bits) {
  std::vector<std::int16_t> values(65536);
  std::iota(values.begin(), values.end(), -32768);
  const TensorInfo info{QSYMM16, {values.size()}, {std::ldexp(1.0F, integer_bits - 15)}};
  const Tensor got = GateActivation(context, {info, function}).run(Tensor::from(info, values));
  for (std::int16_t& x : values)
    x = function == Activation::tanh ? reference::tanh(x, integer_bits) : reference::sigmoid(x);
  return std::ranges::equal(got.values<std::int16_t>(), values);
}

bool gemm_is_exact(const CompileContext& context, Random& random, DataType output) {
  bool exact = true;
  for (const std::size_t depth : {77, 272}) {
    const GemmParams params =
        samples::random_gemm(random, 133, 270, depth, output, QSYMM8_PER_CHANNEL);
    const Tensor input = random_tensor(random, params.input);
    const Tensor expected = reference::gemm(params, input);
    for (const GemmTile tile : gemm_tiles(context.path(), depth)) {
      exact = exact && Gemm(context, params, tile).run(input) == expected;
    }
  }
  return exact;
}

bool layer_norm_is_exact(const CompileContext& context, Random& random, std::size_t width) {
  const LayerNormParams params = samples::random_layer_norm(random, 9, width);
  const Tensor input = random_tensor(random, params.input);
  return LayerNorm(context, params).run(input) == reference::layer_norm(params, input);
}

bool lstm_is_exact(const CompileContext& context, Random& random, const samples::LstmSpec& spec) {
  const QLstmParams params = random_lstm(random, spec);
  const std::size_t frame = spec.batch * spec.inputs;
  const std::vector<std::int8_t> input = samples::random_codes(random, 9 * frame);
  StateSnapshot last = reference::zero_state(params, spec.batch);
  const std::vector<std::int8_t> expected = reference::lstm(params, last, input);
  const QLstmCell cell(context, params);
  return std::ranges::all_of(cell.schedules(), [&](Schedule schedule) {
    QLstmState state = cell.make_state({.schedule = schedule});
    std::vector<std::int8_t> got = cell.run(state, std::span(input).first(frame));
    std::ranges::copy(cell.run(state, std::span(input).subspan(frame)), std::back_inserter(got));
    return got == expected && state.download() == last;
  });
}

/// Rounding may tip a dynamic-range code either way.
bool real_cell_is_close(const CompileContext& context, Random& random,
                        const samples::LstmSpec& spec, const samples::RealSpec& real) {
  const RecurrentParams params = random_recurrent(random, spec, real);
  const std::vector<float> input = samples::random_floats(random, 5 * spec.batch * spec.inputs);
  const RecurrentCell cell(context, params);
  StateSnapshot last = cell.make_state({.batch = spec.batch}).download();
  const std::vector<float> expected = reference::recurrent(params, last, input);
  const float tolerance = real.weights == F32 ? 1e-4F : 3e-2F;
  return std::ranges::all_of(cell.schedules(), [&](Schedule schedule) {
    RecurrentState state = cell.make_state({.batch = spec.batch, .schedule = schedule});
    return std::ranges::equal(cell.run(state, input), expected, [&](float got, float wanted) {
      return std::abs(got - wanted) <= tolerance;
    });
  });
}

std::vector<Check> all_checks() {
  std::vector<Check> checks{{"sigmoid", [](auto& context, auto&) {
                               return activation_is_exact(context, Activation::sigmoid, 3);
                             }}};
  for (const DataType weights : {F32, QSYMM8_PER_CHANNEL}) {
    for (const CellKind kind : {CellKind::lstm, CellKind::gru}) {
      const std::string name = std::string(weights == F32 ? "float" : "dynamic-range") +
                               (kind == CellKind::gru ? " GRU" : " LSTM");
      checks.push_back({name, [=](auto& context, auto& random) {
                          return real_cell_is_close(context, random, {3, 9, 70},
                                                    {kind, weights, kind == CellKind::gru});
                        }});
    }
  }
  for (int bits = 0; bits <= 6; ++bits) {
    checks.push_back({"tanh_" + std::to_string(bits), [=](auto& context, auto&) {
                        return activation_is_exact(context, Activation::tanh, bits);
                      }});
  }
  for (const DataType output : {S32, QSYMM16, QASYMM8_SIGNED}) {
    checks.push_back({"GEMM to " + to_string(output), [=](auto& context, auto& random) {
                        return gemm_is_exact(context, random, output);
                      }});
  }
  for (const std::size_t width : {100, 4096}) {
    checks.push_back({"layer norm of " + std::to_string(width), [=](auto& context, auto& random) {
                        return layer_norm_is_exact(context, random, width);
                      }});
  }
  for (unsigned features = 0; features < 16; ++features) {
    const samples::LstmSpec spec =
        samples::with_features({.batch = 1 + features % 11,
                                .inputs = 37,
                                .units = features % 3 == 0 ? 300U : 50U,
                                .clips = features % 5 == 0,
                                .cell_exponent = -15 + static_cast<int>(features % 7)},
                               features);
    checks.push_back({"LSTM with " + to_string(spec), [=](auto& context, auto& random) {
                        return lstm_is_exact(context, random, spec);
                      }});
  }
  return checks;
}

/// Prints each failure, and returns their number.
std::size_t test_path(DeviceChoice choice, Path path, const std::vector<Check>& checks) {
  choice.path = to_string(path);
  const CompileContext context = choice.open({.cache_directory = {}});  // No model needs these.
  Random random(1);
  std::vector<std::string> failures;
  {
    Progress progress("checks", checks.size());
    for (std::size_t i = 0; i < checks.size(); progress.update(++i)) {
      try {
        if (!checks[i].passes(context, random))
          failures.push_back(checks[i].name + ": wrong result");
      } catch (const Error& error) {
        failures.push_back(checks[i].name + ": " + error.what());
      }
    }
  }
  for (const std::string& failure : failures)
    std::cout << to_string(path) << ": FAILED " << failure << '\n';
  std::cout << to_string(path) << ": " << checks.size() - failures.size() << " of " << checks.size()
            << " checks match the host reference" << std::endl;
  return failures.size();
}

}  // namespace

void self_test(const DeviceChoice& choice) {
  const DeviceInfo device = choice.open().device();
  std::cout << device.name << std::endl;
  const std::vector<Check> checks = all_checks();
  std::size_t failed = 0;
  for (const Path path : choice.path.empty() ? device.paths : std::vector{parse_path(choice.path)})
    failed += test_path(choice, path, checks);
  if (failed > 0)
    throw Error(std::to_string(failed) + " checks failed; force a path that passed with --path");
}

}  // namespace qlstm::cli
