// Seeded random cells against the host reference, which the golden cases tie to TFLite.

#include <algorithm>

#include "harness/testing.hpp"

namespace qlstm::test {
namespace {

ON_EVERY_PATH(LstmProperty);

struct Call {
  std::size_t steps = 5;
  Sequence sequence{};
  std::vector<std::int32_t> lengths{};
};

/// A random cell, state and input, with the reference's results.
struct Trial {
  Trial(const CompileContext& context, Random& random, const LstmSpec& described, Call asked = {})
      : spec(described),
        call(std::move(asked)),
        params(random_lstm(random, spec)),
        cell(context, params),
        first(samples::random_state(random, params)),
        last(first),
        input(random_codes(random, call.steps * spec.batch * spec.inputs)),
        output(reference::lstm(params, last, input, call.sequence, call.lengths)) {}

  QLstmState check(const StateOptions& options) const {
    SCOPED_TRACE(to_string(spec) + ", " + describe(options));
    QLstmState state = cell.make_state(options);
    EXPECT_EQ(state.plan().fallbacks, std::vector<std::string>());
    state.upload(first);
    EXPECT_TRUE(same(cell.run(state, input, call.sequence, call.lengths), output));
    EXPECT_TRUE(same(state.download(), last));
    return state;
  }

  void check_every_schedule(std::size_t max_steps = 0) const {
    for (StateOptions options : every_schedule(cell)) {
      options.max_steps = max_steps;
      check(options);
    }
  }

  LstmSpec spec;
  Call call;
  QLstmParams params;
  QLstmCell cell;
  StateSnapshot first;
  StateSnapshot last;
  Codes input;
  Codes output;
};

TEST_P(LstmProperty, SizesAroundTileEdges) {
  unsigned features = 0;
  for (const std::size_t units : {1, 15, 16, 17, 63, 64, 65, 127, 129, 160, 161, 250}) {
    const LstmSpec spec{.batch = 1 + features % 9, .inputs = 1 + units * 7 % 131, .units = units};
    Trial(context(), random, with_features(spec, features * 5)).check_every_schedule();
    ++features;
  }
}

TEST_P(LstmProperty, SaturationWithEveryCellScale) {
  for (int exponent = -15; exponent <= -9; ++exponent) {
    const LstmSpec spec{.batch = 3,
                        .inputs = 9,
                        .units = 37,
                        .clips = exponent % 2 == 0,
                        .cell_exponent = exponent,
                        .gain = 8};
    Trial(context(), random, with_features(spec, exponent % 3 == 0 ? 14 : 2))
        .check_every_schedule();
  }
}

TEST_P(LstmProperty, LayoutsDirectionsAndRowLengthsInChunks) {
  for (const unsigned features : {0U, 15U}) {
    for (const Layout layout : {Layout::time_major, Layout::batch_major}) {
      for (const bool reversed : {false, true}) {
        const LstmSpec spec = with_features({.batch = 5, .inputs = 13, .units = 40}, features);
        Trial(context(), random, spec, {7, {layout, reversed}, {7, 0, 3, 1, 6}})
            .check_every_schedule(3);
      }
    }
  }
}

TEST_P(LstmProperty, ManyRows) {
  for (const unsigned features : {1U, 12U}) {
    Trial(context(), random, with_features({.batch = 301, .inputs = 20, .units = 33}, features),
          {3})
        .check_every_schedule();
  }
}

TEST(LargeBatch, SlowMoreRowsThanTheDeviceHoldsAtOnce) {
  Random random(1);
  const LstmSpec spec{
      .batch = 530, .inputs = 3, .units = 1100, .projection = 9, .layer_norm = true};
  Call call{3, {}, std::vector<std::int32_t>(spec.batch, 3)};
  call.lengths[spec.batch - 2] = 1;
  Trial(context(), random, spec, call).check_every_schedule();
}

TEST(LargeBatch, StreamedAndFusedInEveryLayout) {
  NEEDS_NVIDIA();
  Random random(2);
  for (const unsigned features : {0U, 3U}) {
    Call call{5, {Layout::batch_major, features != 0}, std::vector<std::int32_t>(333, 5)};
    call.lengths[70] = 2;
    const Trial small(
        context(), random,
        with_features({.batch = 333, .inputs = 50 + features, .units = 96 + features}, features),
        call);
    for (const std::size_t rows : {8, 16, 32})
      small.check({.schedule = Schedule::fused, .cooperative = {0, rows}});

    const Trial large(
        context(), random,
        with_features({.batch = 333, .inputs = 420 + features, .units = 432 + features}, features),
        call);
    if (std::ranges::count(large.cell.schedules(), Schedule::streamed) == 0 ||
        context().local_memory() < 200000)
      continue;
    for (const CooperativeOptions layout :
         {CooperativeOptions{16, 64}, {16, 256}, {features == 0 ? 24U : 32U, 128}}) {
      StateOptions options{.max_steps = 3, .schedule = Schedule::streamed, .cooperative = layout};
      EXPECT_EQ(large.check(options).rescued_launches(), 0);
      options.cooperative.poll_limit = 0;
      EXPECT_GT(large.check(options).rescued_launches(), 0);
    }
  }
}

TEST(LargeBatch, WeightsBeyondTheRegisters) {
  NEEDS_NVIDIA();
  Random random(3);
  for (const LstmSpec& spec : {LstmSpec{3, 9, 1000}, {11, 9, 1900, 0, true, false, true}}) {
    const Trial trial(context(), random, spec, {3});
    EXPECT_EQ(
        trial.check({.schedule = Schedule::cooperative, .cooperative = {64, 2}}).rescued_launches(),
        0);
  }
}

TEST(TeamsOfCores, MatchInEveryLayoutAndWhenWaitsRunOut) {
  NEEDS_X86();
  Random random(1);
  for (const unsigned features : {0U, 3U, 8U, 15U}) {
    Call call{70, {Layout::batch_major, features != 0}, std::vector<std::int32_t>(19, 70)};
    call.lengths[4] = 2;
    const Trial trial(context(), random,
                      with_features({.batch = 19, .inputs = 70, .units = 203}, features), call);
    // In the last, a team of one row ends early and relieves the other.
    for (CooperativeOptions layout :
         {CooperativeOptions{16, 1}, {48, 7}, {102, 19}, {203, 64}, {203, 18}}) {
      for (const std::uint32_t polls : {layout.poll_limit, 200U, 0U}) {
        layout.poll_limit = polls;
        trial.check({.max_steps = 50, .schedule = Schedule::cooperative, .cooperative = layout});
      }
    }
  }
}

TEST_P(LstmProperty, ProjectionWiderThanTheCell) {
  Trial(context(), random,
        {.batch = 2, .inputs = 5, .units = 20, .projection = 150, .peephole = true})
      .check_every_schedule();
}

TEST_P(LstmProperty, SlowTenThousandSteps) {
  Trial(context(), random, {.batch = 2, .inputs = 6, .units = 24}, {10000}).check_every_schedule();
}

TEST_P(LstmProperty, AnySplitIntoCallsGivesTheSameBytes) {
  const Trial trial(context(), random, with_features({.batch = 3, .inputs = 11, .units = 50}, 6),
                    {20});
  for (const StateOptions& options : every_schedule(trial.cell)) {
    QLstmState state = trial.cell.make_state(options);
    state.upload(trial.first);
    std::span<const std::int8_t> rest = trial.input;
    Codes output;
    for (const std::size_t steps : {1, 1, 7, 0, 2, 9}) {
      const Codes part = trial.cell.run(state, rest.first(steps * 3 * 11));
      output.insert(output.end(), part.begin(), part.end());
      rest = rest.subspan(steps * 3 * 11);
    }
    EXPECT_TRUE(same(output, trial.output)) << describe(options);
    EXPECT_TRUE(same(state.download(), trial.last)) << describe(options);
  }
}

TEST_P(LstmProperty, ARowDoesNotDependOnItsNeighbours) {
  const LstmSpec spec = with_features({.batch = 6, .inputs = 8, .units = 35}, 14);
  const QLstmCell cell(context(), random_lstm(random, spec));
  const Codes input = random_codes(random, spec.batch * 4 * spec.inputs);
  QLstmState together = cell.make_state();
  const Codes all = cell.run(together, input, {Layout::batch_major});
  QLstmState alone = cell.make_state({.batch = 1});
  for (std::size_t row = 0; row < spec.batch; ++row) {
    alone.reset();
    const Codes own =
        cell.run(alone, std::span(input).subspan(row * 4 * spec.inputs, 4 * spec.inputs));
    EXPECT_TRUE(same(own, std::span(all).subspan(row * own.size(), own.size())));
  }
}

/// Cells that span several work-groups on Path::nvidia, with each combination of features.
class WideCell : public testing::TestWithParam<unsigned> {
 protected:
  static Trial wide_trial() {
    Random random(GetParam());
    Call call{6, {Layout::batch_major, GetParam() % 3 == 0}, std::vector<std::int32_t>(19, 6)};
    call.lengths[4] = 2;
    return {context(), random, with_features({.batch = 19, .inputs = 30, .units = 203}, GetParam()),
            call};
  }
};

TEST_P(WideCell, SlowMatchesOnEverySchedule) { wide_trial().check_every_schedule(4); }

TEST_P(WideCell, SlowMatchesOnEveryTeamLayoutAndWhenWaitsRunOut) {
  NEEDS_NVIDIA();
  const Trial trial = wide_trial();
  const bool roomy = context().local_memory() > 96000;
  const std::size_t many_rows = !roomy ? 32 : trial.spec.projection == 0 ? 48 : 64;
  using enum Schedule;
  for (const auto& [schedule, layout] : {std::pair{cooperative, CooperativeOptions{16, 1}},
                                         {cooperative, {32, 8}},
                                         {cooperative, {64, 16}},
                                         {batched, {64, 16}},
                                         {batched, {64, many_rows}}}) {
    StateOptions options{.max_steps = 4, .schedule = schedule, .cooperative = layout};
    EXPECT_EQ(trial.check(options).rescued_launches(), 0);
    options.cooperative.poll_limit = 0;
    EXPECT_GT(trial.check(options).rescued_launches(), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Features, WideCell, testing::Range(0U, 16U));

}  // namespace
}  // namespace qlstm::test
