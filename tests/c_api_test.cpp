#include <sys/wait.h>
#include <unistd.h>

#include <deque>
#include <thread>

#include "harness/golden.hpp"
#include "harness/onnx_model.hpp"
#include "qlstm/qlstm.h"
#include "qlstm/tflite.hpp"

namespace qlstm::test {
namespace {

#define ASSERT_OK(call) ASSERT_EQ(call, QLSTM_OK) << qlstm_last_error()

/// Frees a handle at the end of its scope.
template <typename T, void (*Free)(T*)>
struct Owned {
  Owned() = default;
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { Free(handle); }
  operator T*() const { return handle; }
  T* handle = nullptr;
};
using List = Owned<qlstm_tensors, qlstm_tensors_free>;

class CApi : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_OK(context().device().builtin
                  ? qlstm_context_open("builtin", &device.handle)
                  : qlstm_context_from_queue(context().queue(), &device.handle));
  }

  /// It keeps what the result points to.
  qlstm_tensor to_c(const std::string& name, const Tensor& tensor) {
    const auto& [own_name, own] = kept.emplace_back(name, tensor);
    const std::map<std::string, qlstm_type> types{{"float32", QLSTM_FLOAT32},
                                                  {"int8", QLSTM_INT8},
                                                  {"int16", QLSTM_INT16},
                                                  {"int32", QLSTM_INT32}};
    const TensorInfo& info = own.info;
    const bool channels = !info.channel_scales.empty();
    return {own_name.c_str(),
            types.at(storage_name(info.type)),
            info.shape.size(),
            info.shape.data(),
            own.data.data(),
            own.data.size(),
            channels ? info.channel_scales.size() : 1,
            channels ? info.channel_scales.data() : &info.quantization.scale,
            channels ? nullptr : &info.quantization.zero_point};
  }

  static testing::AssertionResult holds(const qlstm_tensor& got, const Tensor& expected) {
    const auto* bytes = static_cast<const std::byte*>(got.data);
    return same(
        Tensor{{expected.info.type, {got.shape, got.shape + got.rank}}, {bytes, bytes + got.bytes}},
        expected);
  }

  static testing::AssertionResult fails(qlstm_status got, qlstm_status expected,
                                        std::initializer_list<const char*> parts) {
    return got == expected ? mentions(qlstm_last_error(), parts)
                           : testing::AssertionFailure() << "status " << got;
  }

  const std::string stem = "tests/models/keras_stacked";
  Owned<qlstm_context, qlstm_context_free> device;
  Owned<qlstm_program, qlstm_program_free> program;
  std::deque<std::pair<std::string, Tensor>> kept;
};

TEST_F(CApi, ASessionGivesTflitesBytesOnTheHostAndOnBuffers) {
  ASSERT_OK(qlstm_program_load(device, (stem + ".tflite").c_str(), nullptr, &program.handle));
  List ports;
  ASSERT_OK(qlstm_program_inputs(program, &ports.handle));
  ASSERT_EQ(qlstm_tensors_count(ports), 1);
  EXPECT_GT(qlstm_tensors_items(ports)->scales[0], 0);
  Owned<qlstm_session, qlstm_session_free> session;
  ASSERT_OK(qlstm_session_create(program, &session.handle));
  qlstm_program_free(std::exchange(program.handle, nullptr));

  const Tensor x = npy::load(stem + ".input.npy");
  const Tensor y = npy::load(stem + ".output.npy");
  const qlstm_tensor input = to_c(qlstm_tensors_items(ports)->name, x);
  List initial;
  List outputs;
  ASSERT_OK(qlstm_session_save(session, &initial.handle));
  ASSERT_OK(qlstm_session_run(session, &input, 1, &outputs.handle));
  EXPECT_TRUE(holds(*qlstm_tensors_items(outputs), y));

  ASSERT_OK(
      qlstm_session_restore(session, qlstm_tensors_items(initial), qlstm_tensors_count(initial)));
  List described;
  ASSERT_OK(qlstm_session_prepare(session, qlstm_tensors_items(ports), 1, &described.handle));
  EXPECT_NE(qlstm_tensors_find(described, qlstm_tensors_items(outputs)->name), nullptr);
  const DeviceTensor from(context(), x);
  const DeviceTensor to(context(), y.info);
  const std::array<qlstm_buffer, 2> buffers{{{from.view().memory, 0}, {to.view().memory, 0}}};
  ASSERT_OK(qlstm_session_submit(session, buffers.data(), 1, &buffers[1], 1));
  EXPECT_TRUE(same(to.download(), y));
}

TEST_F(CApi, LargeResultsKeepTheirValuesWhileOthersComeAndGo) {
  OnnxModel model;
  model.output(model.node("Neg", {model.input("x", {-1})}));
  const std::vector<std::byte> file = model.file();
  ASSERT_OK(qlstm_program_from_bytes(device, file.data(), file.size(), nullptr, &program.handle));
  Owned<qlstm_session, qlstm_session_free> session;
  ASSERT_OK(qlstm_session_create(program, &session.handle));
  // A GPU's are more than it has page-locked memory for.
  const std::size_t count = context().device().kind == DeviceKind::gpu ? 6'000'011 : 300'007;
  Tensor x = Tensor::zeros({F32, {count}});
  qlstm_tensor input = to_c("x", x);
  input.data = x.data.data();
  std::array<List, 14> kept;
  for (float value = 0; List & outputs : kept) {
    std::ranges::fill(x.values<float>(), ++value);
    List dropped;
    ASSERT_OK(qlstm_session_run(session, &input, 1, &dropped.handle));
    ASSERT_OK(qlstm_session_run(session, &input, 1, &outputs.handle));
  }
  qlstm_session_free(std::exchange(session.handle, nullptr));
  const pid_t child = fork();
  const qlstm_tensor& first = *qlstm_tensors_items(kept[0]);
  if (child == 0) {
    auto* const own = static_cast<float*>(const_cast<void*>(first.data));
    _exit(std::exchange(own[count - 1], 7) == -1 ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  for (float value = 0; const List& outputs : kept) {
    std::ranges::fill(x.values<float>(), --value);
    EXPECT_TRUE(holds(*qlstm_tensors_items(outputs), x)) << value;
  }
}

TEST_F(CApi, APoolGivesTflitesBytes) {
  ASSERT_OK(qlstm_program_load(device, (stem + ".tflite").c_str(), nullptr, &program.handle));
  Owned<qlstm_pool, qlstm_pool_free> pool;
  ASSERT_OK(qlstm_pool_create(program, 1, nullptr, 0, &pool.handle));
  List ports;
  ASSERT_OK(qlstm_pool_inputs(pool, 1, &ports.handle));
  EXPECT_EQ(qlstm_tensors_items(ports)->shape[1], QLSTM_ANY_SIZE);
  const qlstm_tensor input = to_c(qlstm_tensors_items(ports)->name, npy::load(stem + ".input.npy"));
  qlstm_stream stream = 0;
  ASSERT_OK(qlstm_pool_open(pool, &stream));
  List initial;
  ASSERT_OK(qlstm_pool_save(pool, stream, &initial.handle));

  List first;
  ASSERT_OK(qlstm_pool_step(pool, &stream, 1, &input, 1, nullptr, &first.handle));
  ASSERT_OK(
      qlstm_pool_restore(pool, stream, qlstm_tensors_items(initial), qlstm_tensors_count(initial)));
  Owned<qlstm_tick, qlstm_tick_free> tick;
  ASSERT_OK(qlstm_pool_submit(pool, &stream, 1, &input, 1, nullptr, &tick.handle));
  List second;
  ASSERT_OK(qlstm_tick_wait(tick, &second.handle));
  for (const List* outputs : {&first, &second})
    EXPECT_TRUE(holds(*qlstm_tensors_items(*outputs), npy::load(stem + ".output.npy")));
  ASSERT_OK(qlstm_pool_close(pool, stream));
  EXPECT_TRUE(fails(qlstm_pool_reset(pool, stream), QLSTM_INVALID_ARGUMENT, {"closed"}));
}

TEST_F(CApi, AContinuousPoolIsPreparedSplitAndFlushed) {
  const std::string windows = "tests/models/keras_conv1d_lstm";
  ASSERT_OK(qlstm_program_load(device, (windows + ".tflite").c_str(), nullptr, &program.handle));
  Owned<qlstm_pool, qlstm_pool_free> pool;
  ASSERT_OK(
      qlstm_pool_create_continuous(program, 2, nullptr, 0, QLSTM_CONTINUOUS_TRUE, &pool.handle));
  List ports;
  ASSERT_OK(qlstm_pool_inputs(pool, 1, &ports.handle));
  const qlstm_tensor input =
      to_c(qlstm_tensors_items(ports)->name, npy::load(windows + ".input.npy"));
  ASSERT_OK(qlstm_pool_prepare(pool, &input, 1));
  std::size_t delay = 1;
  ASSERT_OK(qlstm_pool_delay(pool, nullptr, &delay));
  EXPECT_EQ(delay, 0);  // Its output is that of the last step.
  EXPECT_TRUE(fails(qlstm_pool_delay(pool, "absent", &delay), QLSTM_INVALID_ARGUMENT, {"absent"}));

  qlstm_stream stream = 0;
  ASSERT_OK(qlstm_pool_open(pool, &stream));
  Owned<qlstm_tick, qlstm_tick_free> tick;
  ASSERT_OK(qlstm_pool_submit(pool, &stream, 1, &input, 1, nullptr, &tick.handle));
  List so_far, last;
  ASSERT_OK(qlstm_tick_split(tick, &so_far.handle, 1));
  EXPECT_EQ(qlstm_tensors_count(so_far), 1);
  ASSERT_OK(qlstm_pool_flush(pool, stream, nullptr, 0, &last.handle));
  EXPECT_TRUE(holds(*qlstm_tensors_items(last), npy::load(windows + ".output.npy")));
}

TEST_F(CApi, ContinuousGivesAPoolState) {
  const char* const path = "tests/exports/keras/forecaster_float.tflite";
  const auto state_parts = [&](qlstm_continuous of_program, qlstm_continuous of_pool) {
    const qlstm_program_options options{0, 1, nullptr, of_program};
    Owned<qlstm_program, qlstm_program_free> own;
    Owned<qlstm_pool, qlstm_pool_free> pool;
    qlstm_stream stream = 0;
    List state;
    const bool works =
        qlstm_program_load(device, path, &options, &own.handle) == QLSTM_OK &&
        qlstm_pool_create_continuous(own, 1, nullptr, 0, of_pool, &pool.handle) == QLSTM_OK &&
        qlstm_pool_open(pool, &stream) == QLSTM_OK &&
        qlstm_pool_save(pool, stream, &state.handle) == QLSTM_OK;
    EXPECT_TRUE(works) << qlstm_last_error();
    return works ? qlstm_tensors_count(state) : 0;
  };
  EXPECT_GT(state_parts(QLSTM_CONTINUOUS_TRUE, QLSTM_CONTINUOUS_UNSET), 0);
  EXPECT_GT(state_parts(QLSTM_CONTINUOUS_FALSE, QLSTM_CONTINUOUS_TRUE), 0);
  EXPECT_EQ(state_parts(QLSTM_CONTINUOUS_FALSE, QLSTM_CONTINUOUS_UNSET), 0);
}

TEST_F(CApi, AnIntegerCellGivesTflitesBytes) {
  const QLstmParams params = tflite::read_lstm(stem + ".tflite");
  std::vector operands{to_c("input", {params.input}), to_c("output_state", {params.output_state}),
                       to_c("cell_state", {params.cell_state}),
                       to_c("hidden", {{QASYMM8_SIGNED, {}, params.hidden}}),
                       to_c("cell_clip", Tensor::from({}, std::array{params.cell_clip}))};
  for (const auto& [name, gate] : {std::pair<std::string, LstmGate>("input", params.input_gate),
                                   {"forget", params.forget_gate},
                                   {"cell", params.cell_gate},
                                   {"output", params.output_gate}}) {
    operands.push_back(to_c(name + "_gate.input_weights", gate.input_weights.value()));
    operands.push_back(to_c(name + "_gate.recurrent_weights", gate.recurrent_weights.value()));
    operands.push_back(to_c(name + "_gate.bias", gate.bias.value()));
  }
  Owned<qlstm_cell, qlstm_cell_free> cell;
  Owned<qlstm_state, qlstm_state_free> state;
  ASSERT_OK(qlstm_cell_create(device, QLSTM_INTEGER_LSTM, operands.data(), operands.size(),
                              &cell.handle));
  ASSERT_OK(qlstm_state_create(cell, 1, 0, &state.handle));
  const Tensor x = npy::load(stem + ".input.npy");
  Tensor y = Tensor::zeros({QASYMM8_SIGNED, {1, 40, qlstm_cell_outputs(cell)}});
  for (int twice = 0; twice < 2; ++twice) {
    ASSERT_OK(qlstm_cell_run(cell, state, x.data.data(), x.data.size(), y.data.data(),
                             y.data.size(), QLSTM_BATCH_MAJOR, nullptr));
    EXPECT_TRUE(same(y, npy::load(stem + ".lstm0_output.npy")));
    ASSERT_OK(qlstm_state_reset(state, nullptr, 0));
  }
}

TEST_F(CApi, ADynamicRangeGruMatchesTheReference) {
  Random random(3);
  RecurrentParams params =
      samples::random_recurrent(random, {2, 5, 7}, {CellKind::gru, QSYMM8_PER_CHANNEL, true});
  params.forward.candidate = params.backward->candidate = {GateFunction::scaled_tanh, 0.5F, 2};
  std::vector<qlstm_tensor> operands;
  for (const auto& [prefix, own] : {std::pair<std::string, RecurrentWeights>("", params.forward),
                                    {"backward.", *params.backward}}) {
    operands.push_back(to_c(prefix + "input_weights", own.input_weights));
    operands.push_back(to_c(prefix + "recurrent_weights", own.recurrent_weights));
    operands.push_back(to_c(prefix + "input_bias", own.input_bias.value()));
    operands.push_back(to_c(prefix + "recurrent_bias", own.recurrent_bias.value()));
    operands.push_back(
        to_c(prefix + "candidate.scaled_tanh", Tensor::from({F32, {2}}, Floats{0.5F, 2})));
  }
  Owned<qlstm_cell, qlstm_cell_free> cell;
  Owned<qlstm_state, qlstm_state_free> state;
  ASSERT_OK(qlstm_cell_create(device, QLSTM_GRU, operands.data(), operands.size(), &cell.handle));
  ASSERT_OK(qlstm_state_create(cell, 2, 0, &state.handle));
  const Tensor x = random_tensor(random, {F32, {3, 2, 5}});
  const DeviceTensor from(context(), x);
  const DeviceTensor to(context(), TensorInfo{F32, {3, 2, 14}});
  ASSERT_OK(
      qlstm_cell_submit(cell, state, {from.view().memory, 0}, {to.view().memory, 0}, 3, 0, {}));
  StateSnapshot start = reference::zero_state(params, 2);
  EXPECT_TRUE(
      same(to.download(),
           Tensor::from({F32, {3, 2, 14}}, reference::recurrent(params, start, x.values<float>())),
           1e-2F));

  operands.push_back(to_c("input_weight", x));
  EXPECT_TRUE(
      fails(qlstm_cell_create(device, QLSTM_GRU, operands.data(), operands.size(), &cell.handle),
            QLSTM_INVALID_ARGUMENT, {"'input_weight'"}));
  EXPECT_EQ(qlstm_cell_inputs(cell), 5);
}

TEST_F(CApi, AContextTakesOptionsAndRefusesThoseOfALaterVersion) {
  Owned<qlstm_context, qlstm_context_free> own;
  const auto open = [&](const qlstm_context_options& options) {
    return qlstm_context_open_with("builtin", &options, &own.handle);
  };
  EXPECT_TRUE(fails(open({.threads = 5000}), QLSTM_INVALID_ARGUMENT, {"threads", "5000"}));
  EXPECT_TRUE(fails(open({.path = "nvidia"}), QLSTM_INVALID_ARGUMENT, {"path", "nvidia"}));
  EXPECT_TRUE(fails(open({.reserved = {0, 1}}), QLSTM_INVALID_ARGUMENT, {"reserved", "newer"}));
  const std::string slowest = to_string(CompileContext::devices().back().paths.back());
  ASSERT_OK(open({1, slowest.c_str(), ""}));
  EXPECT_TRUE(mentions(qlstm_context_device_name(own), {"builtin"}));
  void* queue = nullptr;
  EXPECT_TRUE(fails(qlstm_context_queue(own, &queue), QLSTM_DEVICE_ERROR, {"OpenCL"}));
  const qlstm_program_options later{.reserved = {1}};
  EXPECT_TRUE(fails(qlstm_program_load(own, (stem + ".tflite").c_str(), &later, &program.handle),
                    QLSTM_INVALID_ARGUMENT, {"reserved"}));

  Owned<qlstm_context, qlstm_context_free> adopted;
  ASSERT_OK(qlstm_context_from_queue(driver_context().queue(), &adopted.handle));
  ASSERT_OK(qlstm_context_queue(adopted, &queue));
  EXPECT_EQ(queue, driver_context().queue());
}

TEST_F(CApi, FailuresHaveAStatusAndAMessageForTheirThread) {
  EXPECT_TRUE(fails(qlstm_program_load(device, "absent.onnx", nullptr, &program.handle),
                    QLSTM_FILE_ERROR, {"absent.onnx"}));
  std::thread([] { EXPECT_STREQ(qlstm_last_error(), ""); }).join();
  EXPECT_TRUE(fails(qlstm_program_from_bytes(device, "junk", 4, nullptr, &program.handle),
                    QLSTM_FILE_ERROR, {}));
  EXPECT_TRUE(fails(qlstm_program_load(nullptr, "a", nullptr, &program.handle),
                    QLSTM_INVALID_ARGUMENT, {"context", "NULL"}));
  EXPECT_TRUE(fails(qlstm_program_load(device, nullptr, nullptr, &program.handle),
                    QLSTM_INVALID_ARGUMENT, {"path", "NULL"}));
  EXPECT_TRUE(
      fails(qlstm_context_open("cpu", nullptr), QLSTM_INVALID_ARGUMENT, {"context", "NULL"}));
  const qlstm_program_options steps{0, 3, nullptr};
  EXPECT_TRUE(fails(qlstm_program_load(device, "tests/exports/onnx/detector_cell_dynamo.onnx",
                                       &steps, &program.handle),
                    QLSTM_UNSUPPORTED, {"operator"}));
  EXPECT_EQ(program.handle, nullptr);

  ASSERT_OK(qlstm_program_load(device, (stem + ".tflite").c_str(), nullptr, &program.handle));
  Owned<qlstm_session, qlstm_session_free> session;
  ASSERT_OK(qlstm_session_create(program, &session.handle));
  List ports;
  List outputs;
  ASSERT_OK(qlstm_program_inputs(program, &ports.handle));
  qlstm_tensor input = *qlstm_tensors_items(ports);
  input.bytes = 360;
  EXPECT_TRUE(fails(qlstm_session_run(session, &input, 1, &outputs.handle), QLSTM_INVALID_ARGUMENT,
                    {"360 bytes", "got 0"}));
  input.shape = nullptr;
  EXPECT_TRUE(fails(qlstm_session_run(session, &input, 1, &outputs.handle), QLSTM_INVALID_ARGUMENT,
                    {"shape", "NULL"}));
  EXPECT_EQ(outputs.handle, nullptr);
}

}  // namespace
}  // namespace qlstm::test
