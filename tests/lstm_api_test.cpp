#include <malloc.h>

#include <algorithm>
#include <thread>

#include "harness/testing.hpp"

namespace qlstm::test {
namespace {

class LstmApi : public testing::Test {
 protected:
  explicit LstmApi(CompileContext chosen = test::context()) : device(std::move(chosen)) {}
  const CompileContext& context() const { return device; }

  static constexpr std::size_t steps = 4;

  DeviceTensor on_device(const Codes& codes) const {
    return {context(), Tensor::from({QASYMM8_SIGNED, {codes.size()}}, codes)};
  }

  CompileContext device;
  Random random{7};
  QLstmParams params =
      samples::random_lstm(random, {.batch = 3, .inputs = 10, .units = 21, .projection = 9});
  QLstmCell cell{context(), params};
  QLstmState state = cell.make_state();
  Codes input = random_codes(random, steps * 3 * 10);
  StateSnapshot zero = reference::zero_state(params, 3);
  StateSnapshot last = zero;
  Codes output = reference::lstm(params, last, input);
};

struct LstmOnOpenCl : LstmApi {
  LstmOnOpenCl() : LstmApi(driver_context()) {}
};

TEST_F(LstmApi, StartsAndResetsToRealZero) {
  ASSERT_NE(params.output_state.quantization.zero_point, 0);
  EXPECT_EQ(state.download(), zero);
  cell.run(state, input);
  state.reset();
  EXPECT_EQ(state.download(), zero);
}

TEST_F(LstmApi, ResetsChosenRowsOnly) {
  cell.run(state, input);
  EXPECT_TRUE(refuses(
      [&] {
        state.reset(std::array<std::size_t, 2>{0, 3});
      },
      {"rows", "0 to 2", "got 3"}));
  state.reset(std::array<std::size_t, 1>{1});
  std::ranges::fill(last.cell_state.values<std::int16_t>().subspan(21, 21), 0);
  std::ranges::fill(last.output_state.values<std::int8_t>().subspan(9, 9),
                    zero.output_state.values<std::int8_t>()[0]);
  EXPECT_TRUE(same(state.download(), last));
}

TEST_F(LstmOnOpenCl, EnqueueWaitsForItsEventsAndKeepsToItsOffsets) {
  Codes memory(3, 55);
  memory.insert(memory.end(), input.begin(), input.end());
  const std::size_t output_at = memory.size() + 2;
  memory.resize(output_at + output.size() + 5, 55);
  const DeviceTensor shared = on_device(memory);
  cl_mem buffer = shared.view().memory;

  const Event gate(clCreateUserEvent(context().handle(), nullptr));
  const Event done =
      cell.enqueue(state, {{buffer, 3}, {buffer, output_at}, steps}, {gate.address(), 1});
  cl_int status = CL_COMPLETE;
  clGetEventInfo(done.get(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
  EXPECT_GT(status, CL_COMPLETE);
  clSetUserEventStatus(gate.get(), CL_COMPLETE);
  done.wait();
  std::ranges::copy(output, &memory[output_at]);
  EXPECT_TRUE(same(shared.download().values<std::int8_t>(), memory));
}

TEST_F(LstmApi, OneStepTakesAndGivesTheState) {
  const StateSnapshot from = samples::random_state(random, params);
  const Tensor frame = random_tensor(random, params.input);
  StateSnapshot to = from;
  const Codes expected = reference::lstm(params, to, frame.values<std::int8_t>());

  const StepResult result = cell.step(state, frame, from);
  EXPECT_TRUE(same(result.state, to));
  EXPECT_TRUE(same(result.output.values<std::int8_t>(), expected));

  const DeviceTensor x(context(), frame);
  const DeviceTensor h(context(), from.output_state);
  const DeviceTensor c(context(), from.cell_state);
  const Buffer odd = context().allocate(200);
  const DeviceTensor new_h(context(), params.output_state, {odd.get(), 13});
  const DeviceTensor y(context(), params.output_state);
  cell.enqueue_step(state, {x, h, c, new_h, c, y}).wait();
  EXPECT_TRUE(same({new_h.download(), c.download()}, to));
  EXPECT_TRUE(same(y.download().values<std::int8_t>(), expected));
}

TEST_F(LstmApi, SteadyStateNeitherCompilesNorAllocates) {
  const DeviceTensor x = on_device(input);
  const DeviceTensor y = on_device(output);
  cell.run(state, input);
  const ContextStatistics before = context().statistics();
  for (std::size_t count = 1; count <= steps; ++count) {
    cell.run(state, std::span(input).first(count * 30));
    cell.enqueue(state, {x, y, count}).wait();
    state.reset();
  }
  const ContextStatistics after = context().statistics();
  EXPECT_EQ(after.allocations, before.allocations);
  EXPECT_EQ(programs_built(after), programs_built(before));
}

TEST_F(LstmApi, SlowMemoryStaysFlatOverAHundredThousandCalls) {
  Codes frame(27);
  const auto heap_after = [&](int calls) {
    for (int call = 0; call < calls; ++call) cell.run(state, std::span(input).first(30), frame);
    return mallinfo2().uordblks;
  };
  const std::size_t settled = heap_after(1000);
  const std::size_t allocations = context().statistics().allocations;
  EXPECT_LT(heap_after(100000), settled + 400000);  // Less than 4 bytes a call.
  EXPECT_EQ(context().statistics().allocations, allocations);
}

TEST_F(LstmApi, EightThreadsShareACell) {
  Codes serial;
  for (int call = 0; call < 20; ++call) serial = cell.run(state, input);
  std::vector<Codes> results(8);
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (Codes& result : results) {
    threads.emplace_back([&] {
      QLstmState own = cell.make_state();
      for (int call = 0; call < 20; ++call) result = cell.run(own, input);
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const Codes& result : results) EXPECT_TRUE(same(result, serial));
}

TEST_F(LstmOnOpenCl, ObjectsMayBeDestroyedWhileWorkIsInFlight) {
  const DeviceTensor y = on_device(Codes(output.size()));
  const Event gate(clCreateUserEvent(context().handle(), nullptr));
  Event done;
  {
    const QLstmCell brief(context(), params);
    QLstmState brief_state = brief.make_state();
    done = brief.enqueue(brief_state, {on_device(input), y, steps}, {gate.address(), 1});
  }
  clSetUserEventStatus(gate.get(), CL_COMPLETE);
  done.wait();
  EXPECT_TRUE(same(y.download().values<std::int8_t>(), output));
}

TEST_F(LstmApi, BadHostArgumentsLeaveTheStateAlone) {
  cell.run(state, input);
  Codes small(5);
  EXPECT_TRUE(refuses([&] { cell.run(state, small); }, {"input", "[3, 10]", "5 values"}));
  EXPECT_TRUE(refuses([&] { cell.run(state, input, small); }, {"output", "[4, 3, 9]", "got 5"}));
  EXPECT_TRUE(refuses(
      [&] {
        cell.run(state, input, Sequence{}, std::array{1, 2});
      },
      {"lengths", "3 rows", "got 2"}));
  EXPECT_TRUE(refuses(
      [&] {
        cell.run(state, input, Sequence{}, std::array{1, 5, 2});
      },
      {"lengths[1]", "0 to 4", "got 5"}));
  EXPECT_TRUE(refuses(
      [&] {
        state.upload({zero.output_state, zero.output_state});
      },
      {"cell_state", "int16", "int8"}));
  EXPECT_TRUE(
      refuses([&] { QLstmCell(context(), params).run(state, input); }, {"state", "another cell"}));
  EXPECT_TRUE(refuses([&] { cell.make_state({.batch = SIZE_MAX}); }, {"batch"}));
  EXPECT_TRUE(refuses([&] { cell.make_state({.schedule = Schedule::resident}); },
                      {"schedule", "rows", "resident"}));
  EXPECT_TRUE(same(state.download(), last));
}

TEST_F(LstmOnOpenCl, BadDeviceBuffersLeaveTheStateAlone) {
  cell.run(state, input);
  const DeviceTensor x = on_device(input);
  const DeviceTensor y = on_device(output);
  const DeviceTensor large = on_device(Codes(8192));
  cl_mem memory = large.view().memory;
  const cl_buffer_region region{4096, 1024};
  const Buffer part(clCreateSubBuffer(memory, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr));
  const Buffer read_only(
      clCreateBuffer(context().handle(), CL_MEM_READ_ONLY, 1024, nullptr, nullptr));
  const Buffer foreign = CompileContext::open(driver_selector()).allocate(1024);
  const auto call = [&](const SequenceBuffers& buffers) {
    return [&, buffers] { cell.enqueue(state, buffers); };
  };

  EXPECT_TRUE(
      refuses(call({x, y, steps + 1}), {"input: expected 150 bytes", "120 bytes", "output"}));
  EXPECT_TRUE(refuses(call({x, {memory, SIZE_MAX}, steps}), {"output", "8192 bytes"}));
  EXPECT_TRUE(refuses(call({x, y, SIZE_MAX}), {"steps"}));
  EXPECT_TRUE(refuses(call({{}, y, steps}), {"input", "null"}));
  EXPECT_TRUE(refuses(call({{memory, 0}, {memory, 119}, steps}), {"output", "overlaps input"}));
  EXPECT_TRUE(refuses(call({{memory, 4100}, {part.get()}, steps}), {"output", "overlaps input"}));
  EXPECT_TRUE(refuses(call({x, y, steps, {}, {memory, 2}}), {"lengths", "multiple of 4"}));
  EXPECT_TRUE(refuses(call({x, {read_only.get()}, steps}), {"output", "read-only"}));
  EXPECT_TRUE(refuses(call({{foreign.get()}, y, steps}), {"input", "another context"}));
  EXPECT_TRUE(same(state.download(), last));
}

}  // namespace
}  // namespace qlstm::test
