// The dynamic-range and float cells against the host reference, which tests/exports checks in turn.

#include <algorithm>
#include <cmath>

#include "base/real_matrix.hpp"
#include "harness/testing.hpp"

namespace qlstm::test {
namespace {

using samples::RealSpec;
using enum CellKind;

struct CellCase {
  const char* name;
  LstmSpec spec;
  RealSpec real;
  bool other_functions = false;
};

void PrintTo(const CellCase& cell, std::ostream* out) { *out << cell.name; }

// Each is a program of its own, so between them these few have every feature in both forms.
const auto cell_cases = testing::Values(
    CellCase{"float_lstm", {5, 21, 37}, {lstm, F32, true}},
    CellCase{"float_gru", {3, 9, 150}, {gru}},
    CellCase{"float_features", {9, 18, 70, 35, false, true, true, true}, {lstm_input_forget}, true},
    CellCase{"dynamic_lstm", {5, 21, 100}, {lstm, QSYMM8_PER_CHANNEL, true}},
    CellCase{"dynamic_gru", {11, 33, 130}, {gru, QASYMM8_PER_CHANNEL}},
    CellCase{"dynamic_reset_first", {2, 7, 19}, {gru_reset_first, QSYMM8, true}},
    CellCase{"dynamic_features",
             {9, 18, 300, 35, false, true, true, true},
             {lstm_cifg, QASYMM8_PER_CHANNEL},
             true});

Tensor flat(const Floats& values) { return Tensor::from({F32, {values.size()}}, values); }

/// Row `row` of time-major values.
Floats row_of(const Floats& all, std::size_t batch, std::size_t width, std::size_t row) {
  Floats own;
  for (std::size_t at = row * width; at < all.size(); at += batch * width)
    std::copy_n(&all[at], width, std::back_inserter(own));
  return own;
}

class RealCell : public testing::TestWithParam<std::tuple<Path, CellCase>> {
 protected:
  static constexpr std::size_t steps = 7;

  static RecurrentParams make(Random& random, const CellCase& cell) {
    RecurrentParams made = samples::random_recurrent(random, cell.spec, cell.real);
    if (cell.other_functions) {
      made.forward.gate = {GateFunction::hard_sigmoid, 0.2F, 0.5F};
      made.forward.candidate = {GateFunction::elu, 0.7F};
      made.forward.output = {GateFunction::softsign};
    }
    return made;
  }

  std::vector<StateOptions> schedules(std::size_t rows) const {
    std::vector<StateOptions> all;
    for (const Schedule schedule : cell.schedules()) all.push_back({rows, 0, schedule});
    EXPECT_GE(all.size(), 2);
    return all;
  }

  Random random{5};
  LstmSpec spec = std::get<1>(GetParam()).spec;
  RecurrentParams params = make(random, std::get<1>(GetParam()));
  RecurrentCell cell{context_for(std::get<0>(GetParam())), params};
  Floats input = random_floats(random, steps* spec.batch* spec.inputs);
  // A value near the middle of two codes may fall on either side.
  float tolerance = params.forward.input_weights.info.type == F32 ? 2e-5F : 2e-2F;
};

TEST_P(RealCell, MatchesTheReferenceFromAnyStateWithRowLengths) {
  StateSnapshot first = reference::zero_state(params, spec.batch);
  for (Tensor* part : {&first.output_state, &first.cell_state})
    *part = random_tensor(random, part->info);
  std::vector<std::int32_t> lengths(spec.batch, steps);
  lengths[0] = 3;
  lengths.back() = 0;
  for (const Sequence sequence : {Sequence{}, Sequence{Layout::batch_major, true}}) {
    StateSnapshot last = first;
    const Floats expected = reference::recurrent(params, last, input, sequence, lengths);
    for (StateOptions options : schedules(spec.batch)) {
      SCOPED_TRACE(describe(options));
      options.max_steps = sequence.reversed ? 3 : 0;
      RecurrentState state = cell.make_state(options);
      state.upload(first);
      const Floats got = cell.run(state, input, sequence, lengths);
      EXPECT_TRUE(same(flat(got), flat(expected), tolerance));
      EXPECT_GT(decibels(expected, got), 45);
      EXPECT_TRUE(same(state.download().output_state, last.output_state, tolerance));
      EXPECT_TRUE(same(state.download().cell_state, last.cell_state, tolerance));
      EXPECT_EQ(state.rescued_launches(), 0);
      EXPECT_EQ(state.plan().fallbacks, std::vector<std::string>());
    }
  }
}

TEST_P(RealCell, ARowDependsNeitherOnItsNeighboursNorOnTheCalls) {
  const Floats own = row_of(input, spec.batch, spec.inputs, 1);
  constexpr std::array<float, 4> strange{NAN, 1e30F, 0, -INFINITY};
  for (std::size_t i = 0; i < input.size(); ++i) {
    const std::size_t row = i / spec.inputs % spec.batch;
    if (row != 1 && (row % 4 == 2 || i % spec.inputs == 3)) input[i] = strange[row % 4];
  }
  for (StateOptions options : schedules(spec.batch)) {
    SCOPED_TRACE(describe(options));
    RecurrentState together = cell.make_state(options);
    const Floats all = cell.run(together, input);
    EXPECT_TRUE(std::isnan(all[0]));
    const Tensor expected = flat(row_of(all, spec.batch, cell.outputs(), 1));

    options.batch = 1;
    RecurrentState alone = cell.make_state(options);
    cell.run(alone, Floats(2 * spec.inputs, NAN));
    alone.reset();
    EXPECT_TRUE(same(flat(cell.run(alone, own)), expected));
    if (params.backward) continue;
    alone.reset();
    Floats pieces;
    for (const auto& [first, count] : {std::pair(0U, 1U), {1, 4}, {5, 1}, {6, 1}}) {
      const auto piece = std::span(own).subspan(first * spec.inputs, count * spec.inputs);
      std::ranges::copy(cell.run(alone, piece), std::back_inserter(pieces));
    }
    EXPECT_TRUE(same(flat(pieces), expected));
  }
}

INSTANTIATE_TEST_SUITE_P(On, RealCell, testing::Combine(testing::ValuesIn(paths()), cell_cases),
                         [](const auto& test) {
                           return std::get<1>(test.param).name +
                                  ("_" + to_string(std::get<0>(test.param)));
                         });

TEST(RealCellApi, EveryFunctionMatchesTheReference) {
  Random random(2);
  RecurrentParams params =
      samples::random_recurrent(random, {1, 18, 70, 35, false, true, true}, {lstm_input_forget});
  const Floats input = random_floats(random, 54);
  params.gate_clip = 9;
  for (int kind = 0; kind <= GateFunction::softplus; ++kind) {
    params.forward.candidate = params.forward.output = {GateFunction::Kind(kind), 0.3F, 0.6F};
    StateSnapshot last = reference::zero_state(params, 1);
    const RecurrentCell cell(context(), params);
    RecurrentState state = cell.make_state();
    EXPECT_TRUE(
        same(flat(cell.run(state, input)), flat(reference::recurrent(params, last, input)), 1e-4F))
        << kind;
  }
}

TEST(RealCellApi, DynamicRangeDoesNotDriftOverAHundredThousandSteps) {
  Random random(3);
  const RecurrentParams coded =
      samples::random_recurrent(random, {1, 8, 24}, {gru, QASYMM8_PER_CHANNEL});
  RecurrentParams real = coded;
  real.forward.input_weights = detail::dequantized(coded.forward.input_weights);
  real.forward.recurrent_weights = detail::dequantized(coded.forward.recurrent_weights);
  const Floats input = random_floats(random, 800000);
  const auto run = [&](const RecurrentParams& params) {
    const RecurrentCell cell(context(), params);
    RecurrentState state = cell.make_state();
    return cell.run(state, input);
  };
  const Floats truth = run(real);
  const Floats got = run(coded);
  const double early = decibels(std::span(truth).first(24000), std::span(got).first(24000));
  EXPECT_GT(early, 40);
  EXPECT_NEAR(decibels(std::span(truth).last(24000), std::span(got).last(24000)), early, 1);
}

TEST(RealCellApi, ManyRowsAndRescuedLaunchesAreClose) {
  NEEDS_NVIDIA();
  Random random(4);
  for (const DataType weights : {F32, QSYMM8}) {
    for (const LstmSpec& spec : {LstmSpec{700, 20, 96}, {90, 40, 520}, {20, 30, 400, 100}}) {
      const RecurrentParams params = samples::random_recurrent(random, spec, {lstm, weights});
      const Floats input = random_floats(random, 5 * spec.batch * spec.inputs);
      StateSnapshot last = reference::zero_state(params, spec.batch);
      const Floats expected = reference::recurrent(params, last, input);
      const RecurrentCell cell(context(), params);
      for (const std::uint32_t polls : {1U << 16, 0U}) {
        RecurrentState state =
            cell.make_state({spec.batch, 0, Schedule::cooperative, {0, 0, polls}});
        EXPECT_GT(decibels(expected, cell.run(state, input)), weights == F32 ? 100 : 40)
            << to_string(spec);
        if (spec.units > 256) {
          EXPECT_EQ(state.rescued_launches(), polls == 0 ? 1 : 0);
        }
      }
    }
  }
}

TEST(RealCellApi, LargeBatchesMatchOnEverySchedule) {
  NEEDS_NVIDIA();
  Random random(7);
  for (const auto& [spec, real] : {std::pair{LstmSpec{1200, 44, 96}, RealSpec{lstm, QSYMM8, true}},
                                   {{1100, 35, 61}, {gru, QASYMM8_PER_CHANNEL}},
                                   {{150, 1100, 256}, {lstm, QASYMM8_PER_CHANNEL}}}) {
    const RecurrentParams params = samples::random_recurrent(random, spec, real);
    const Floats input = random_floats(random, 3 * spec.batch * spec.inputs);
    StateSnapshot last = reference::zero_state(params, spec.batch);
    const Floats expected = reference::recurrent(params, last, input);
    const RecurrentCell cell(context(), params);
    for (const Schedule schedule : cell.schedules()) {
      for (const std::uint32_t polls : {1U << 16, 0U}) {
        RecurrentState state = cell.make_state({spec.batch, 0, schedule, {0, 0, polls}});
        EXPECT_GT(decibels(expected, cell.run(state, input)), 45)
            << to_string(spec) << ", " << to_string(schedule);
      }
    }
  }
}

TEST(RealCellApi, EveryTeamOfCoresGivesTheSameBits) {
  NEEDS_X86();
  Random random(5);
  for (const auto& [weights, projection] : {std::pair{F32, 0U}, {QSYMM8, 0U}, {QSYMM8, 70U}}) {
    const RecurrentParams params =
        samples::random_recurrent(random, {11, 200, 100, projection}, {lstm, weights, true});
    const Floats input = random_floats(random, std::size_t{60} * 11 * 200);
    const RecurrentCell cell(context(), params);
    const auto run = [&](CooperativeOptions layout) {
      RecurrentState state = cell.make_state({11, 0, Schedule::cooperative, layout});
      return cell.run(state, input);
    };
    StateSnapshot last = reference::zero_state(params, 11);
    const Floats planned = run({});
    EXPECT_GT(decibels(reference::recurrent(params, last, input), planned),
              weights == F32 ? 100 : 40);
    for (const CooperativeOptions layout :
         {CooperativeOptions{16, 1}, {50, 11}, {34, 4, 0}, {100, 10}})
      EXPECT_EQ(run(layout), planned);
  }
}

TEST(RealCellApi, ValidationNamesTheOperand) {
  Random random(6);
  const RecurrentParams good = samples::random_recurrent(random, {1, 5, 4}, {gru, QSYMM8, true});
  const auto after = [&](const std::function<void(RecurrentParams&)>& change) {
    RecurrentParams params = good;
    change(params);
    return validate(params);
  };
  EXPECT_TRUE(validate(good).empty());
  EXPECT_TRUE(mentions(after([](auto& p) { p = {}; }), {"forward.input_weights", "rank 2"}));
  EXPECT_TRUE(
      mentions(after([](auto& p) { p.kind = lstm; }), {"recurrent_weights", "[12, 3]", "[12, 4]"}));
  EXPECT_TRUE(mentions(after([](auto& p) {
                         p.backward->recurrent_weights = Tensor::zeros({F32, {12, 4}});
                       }),
                       {"backward.recurrent_weights", "8-bit", "F32"}));
  EXPECT_TRUE(mentions(after([](auto& p) { p.forward.layer_norm_weights = p.forward.input_bias; }),
                       {"forward.layer_norm_weights", "none for a GRU"}));
  EXPECT_TRUE(
      mentions(after([](auto& p) { p.forward.gate.alpha = NAN; }), {"forward.gate", "finite"}));
}

ON_EVERY_PATH(BothDirections);

TEST_P(BothDirections, OfTheIntegerCellGiveTheBytesOfEachAlone) {
  for (const unsigned features : {0U, 15U}) {
    const LstmSpec spec = with_features({.batch = 3, .inputs = 19, .units = 70}, features);
    const QLstmParams forward = random_lstm(random, spec);
    QLstmParams backward = random_lstm(random, spec);
    EXPECT_TRUE(mentions(validate(forward, backward), {"backward", "input scale"}));
    backward.input = forward.input;
    const Codes input = random_codes(random, std::size_t{5} * 3 * 19);
    const std::array lengths{5, 2, 4};
    std::array last{reference::zero_state(forward, 3), reference::zero_state(backward, 3)};
    const std::array each{reference::lstm(forward, last[0], input, {}, lengths),
                          reference::lstm(backward, last[1], input, {.reversed = true}, lengths)};
    const QLstmCell cell(context(), forward, backward);
    const std::size_t width = cell.outputs() / 2;
    Codes expected;
    for (std::size_t at = 0; at < each[0].size(); at += width) {
      for (const Codes& own : each) std::copy_n(&own[at], width, std::back_inserter(expected));
    }
    std::ranges::copy(last[1].cell_state.data, std::back_inserter(last[0].cell_state.data));
    for (StateOptions options : every_schedule(cell)) {
      options.max_steps = 2;
      QLstmState state = cell.make_state(options);
      EXPECT_TRUE(same(cell.run(state, input, Sequence{}, lengths), expected)) << describe(options);
      EXPECT_EQ(state.download().cell_state.data, last[0].cell_state.data);
    }
  }
}

}  // namespace
}  // namespace qlstm::test
