#include <algorithm>

#include "harness/golden.hpp"
#include "qlstm/tflite.hpp"

namespace qlstm::test {
namespace {

class LstmGolden : public testing::TestWithParam<GoldenCase> {};

TEST_P(LstmGolden, MatchesTfliteOnEverySchedule) {
  const GoldenCase& golden = GetParam();
  const tflite::LstmLayer layer = tflite::read_lstm_layer(golden.model());
  const Tensor input = golden.array("input");
  const Tensor output = golden.expected("output");
  const StateSnapshot last{golden.expected("output_state"), golden.expected("cell_state")};

  const QLstmCell cell(context_for(golden.path), layer.params);
  for (const StateOptions& options : every_schedule(cell)) {
    SCOPED_TRACE(describe(options));
    QLstmState state = cell.make_state(options);
    state.upload(golden.initial_state(state.download()));
    EXPECT_TRUE(same(cell.run(state, input.values<std::int8_t>(), layer.sequence),
                     output.values<std::int8_t>()));
    EXPECT_TRUE(same(state.download(), last));
    EXPECT_EQ(state.plan().path, golden.path);
    const std::vector<Schedule> allowed =
        options.schedule ? std::vector{*options.schedule} : cell.schedules();
    EXPECT_EQ(std::ranges::count(allowed, state.plan().schedule), 1);
    EXPECT_EQ(state.plan().fallbacks, std::vector<std::string>());
  }

  StateSnapshot state =
      golden.initial_state(reference::zero_state(layer.params, layer.params.input.shape[0]));
  EXPECT_TRUE(
      same(reference::lstm(layer.params, state, input.values<std::int8_t>(), layer.sequence),
           output.values<std::int8_t>()));
  EXPECT_TRUE(same(state, last));
}

INSTANTIATE_TEST_SUITE_P(On, LstmGolden,
                         testing::ValuesIn(golden_cases({"seq_", "step_", "quirk_"})),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace qlstm::test
