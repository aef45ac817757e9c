#include "qlstm/float_lstm.hpp"

#include <cmath>

#include "ops/common.hpp"
#include "recurrent/calls.hpp"
#include "recurrent/constants.hpp"
#include "recurrent/state_buffers.hpp"
#include "recurrent/structure_check.hpp"

namespace qlstm {
namespace detail {

#include "recurrent/float_constants.h"

namespace {

using Floats = std::vector<float>;
using Member = std::optional<Tensor> LstmGate::*;

void append(Floats& all, const std::optional<Tensor>& tensor, std::size_t zeros_if_absent) {
  if (!tensor) return all.resize(all.size() + zeros_if_absent);
  const auto values = tensor->values<float>();
  all.insert(all.end(), values.begin(), values.end());
}

/// One operand of every gate, below each other.
Floats stacked(const FloatLstmParams& params, std::initializer_list<Member> members) {
  Floats all;
  for (const Member member : members) {
    for (const LstmGate* gate : stored_gates(params))
      append(all, gate->*member, params.cell_state.shape[1]);
  }
  return all;
}

Floats gate_matrix(const FloatLstmParams& params) {
  const std::size_t rows = stored_gates(params).size() * params.cell_state.shape[1];
  Floats all = transposed<float>(stacked(params, {&LstmGate::input_weights}), rows);
  const Floats recurrent = transposed<float>(stacked(params, {&LstmGate::recurrent_weights}), rows);
  all.insert(all.end(), recurrent.begin(), recurrent.end());
  all.resize(all.size() + 7);
  return all;
}

Floats projection_matrix(const FloatLstmParams& params) {
  const std::size_t outputs = params.output_state.shape[1];
  Floats all = params.projection() ? transposed(params.projection_weights->values<float>(), outputs)
                                   : Floats();
  append(all, params.projection_bias, outputs);
  return all;
}

}  // namespace

struct PackedFloatCell {
  CompileContext context;
  TensorInfo output_state;
  TensorInfo cell_state;
  CallShape widths;
  std::tuple<FloatLstmConstants, Buffer, Buffer, Buffer> arguments;
};

struct FloatStateImpl {
  FloatStateImpl(std::shared_ptr<const PackedFloatCell> owner, std::size_t batch)
      : cell(std::move(owner)),
        shape{batch, cell->widths.inputs, cell->widths.outputs, sizeof(float)},
        state(cell->context, with_batch(cell->output_state, batch),
              with_batch(cell->cell_state, batch), 1),
        scratch(cell->context.allocate(5 * batch * cell->cell_state.shape[1] * sizeof(float))),
        kernel(Kernel::flat(cell->context, "recurrent/float.cl", "float_lstm")) {}

  void submit(const SequenceBuffers& call) const {
    const bool time_major = call.sequence.layout == Layout::time_major;
    // A display's watchdog ends a long launch, so each has a bounded number of products.
    const Target& target = target_of(cell->context);
    const std::size_t products = ceil_div(shape.batch, target.compute_units) * 5 *
                                 cell->cell_state.shape[1] * (shape.inputs + shape.outputs);
    const std::size_t chunk =
        target.short_loops ? 1 : std::clamp<std::size_t>(64 * MiB / products, 1, 256);
    for (std::size_t done = 0; done < call.steps; done += chunk) {
      kernel.launch(shape.batch, cell->arguments, state.output_state(), state.cell_state(), scratch,
                    call.input, call.output, call.lengths, to_int(call.steps), to_int(done),
                    to_int(std::min(done + chunk, call.steps)),
                    to_int(time_major ? shape.batch : 1), to_int(time_major ? 1 : call.steps),
                    static_cast<int>(call.sequence.reversed));
    }
  }

  std::shared_ptr<const PackedFloatCell> cell;
  CallShape shape;
  StateBuffers state;
  Buffer scratch;
  Kernel kernel;
  HostStaging staging;
};

}  // namespace detail

using namespace detail;

Problems validate(const FloatLstmParams& params) {
  using enum DataType;
  Checker check;
  check_structure(check, params, params.input, params.output_state, params.cell_state,
                  {F32, F32, F32, F32, F32});
  check.expect(is_clamp(params.activation) || params.activation == Activation::tanh ||
                   params.activation == Activation::sigmoid,
               "activation", "one without a parameter", to_string(params.activation));
  return check.take();
}

FloatLstmState::FloatLstmState(std::unique_ptr<FloatStateImpl> impl) : impl_(std::move(impl)) {}
FloatLstmState::FloatLstmState(FloatLstmState&& other) noexcept = default;
FloatLstmState& FloatLstmState::operator=(FloatLstmState&& other) noexcept = default;
FloatLstmState::~FloatLstmState() = default;

FloatStateImpl& FloatLstmState::impl() const { return held(impl_, "state"); }

std::size_t FloatLstmState::batch() const { return impl().shape.batch; }
void FloatLstmState::reset() { impl().state.reset(); }
void FloatLstmState::reset(std::span<const std::size_t> rows) { impl().state.reset(rows); }
StateSnapshot FloatLstmState::download() const { return impl().state.download(); }
void FloatLstmState::upload(const StateSnapshot& snapshot) { impl().state.upload(snapshot); }

FloatLstmCell::FloatLstmCell(const CompileContext& context, const FloatLstmParams& params) {
  const CallShape widths{validated(params).input.shape[0], params.input.shape[1],
                         params.output_state.shape[1]};
  const auto clip = [](float value) { return value > 0 ? value : INFINITY; };
  const FloatLstmConstants constants{to_int(widths.inputs),
                                     to_int(params.cell_state.shape[1]),
                                     to_int(widths.outputs),
                                     to_int(stored_gates(params).size()),
                                     params.layer_norm() ? 1 : 0,
                                     params.projection() ? 1 : 0,
                                     static_cast<int>(params.activation),
                                     clip(params.cell_clip),
                                     clip(params.projection_clip)};
  const Floats vectors = stacked(
      params, {&LstmGate::bias, &LstmGate::peephole_weights, &LstmGate::layer_norm_weights});
  packed_ = std::make_shared<PackedFloatCell>(
      PackedFloatCell{context,
                      {DataType::F32, params.output_state.shape},
                      {DataType::F32, params.cell_state.shape},
                      widths,
                      {constants, upload(context, gate_matrix(params)),
                       upload(context, projection_matrix(params)), upload(context, vectors)}});
}

FloatLstmState FloatLstmCell::make_state(std::size_t batch) const {
  const std::size_t usual = held(packed_, "cell").widths.batch;
  if (batch == 0) batch = usual;
  check_batch(batch, std::max({5 * packed_->cell_state.shape[1], packed_->widths.inputs,
                               packed_->widths.outputs}));
  return FloatLstmState(std::make_unique<FloatStateImpl>(packed_, batch));
}

FloatStateImpl& FloatLstmCell::own(FloatLstmState& state) const {
  if (state.impl().cell.get() != &held(packed_, "cell"))
    throw InvalidArgument("state", "a state made by this cell", "one from another cell");
  return state.impl();
}

std::vector<float> FloatLstmCell::run(FloatLstmState& state, std::span<const float> input,
                                      Sequence sequence,
                                      std::span<const std::int32_t> lengths) const {
  FloatStateImpl& impl = own(state);
  const std::size_t steps = count_steps(input.size(), impl.shape, lengths);
  std::vector<float> output(steps * impl.shape.batch * impl.shape.outputs);
  impl.staging.run(packed_->context, {{}, {}, steps, sequence}, std::as_bytes(input),
                   std::as_writable_bytes(std::span(output)), lengths,
                   [&](const SequenceBuffers& call) { impl.submit(call); });
  return output;
}

Event FloatLstmCell::enqueue(FloatLstmState& state, const SequenceBuffers& buffers,
                             WaitList wait_for) const {
  const CallShape shape = own(state).shape;
  check_call(packed_->context, shape, buffers);
  queue_wait(packed_->context, wait_for);
  own(state).submit(buffers);
  return queue_marker(packed_->context);
}

void FloatLstmCell::submit(FloatLstmState& state, const SequenceBuffers& buffers) const {
  const CallShape shape = own(state).shape;
  check_call(packed_->context, shape, buffers);
  own(state).submit(buffers);
}

}  // namespace qlstm
