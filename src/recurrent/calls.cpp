#include "recurrent/calls.hpp"

#include "base/checker.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {

namespace {

void check_steps(const CallShape& shape, std::size_t steps) {
  Checker check;
  check.within("steps", "a number", steps, 0,
               max_elements / (shape.batch * std::max(shape.inputs, shape.outputs)));
  check.raise();
}

}  // namespace

TensorInfo with_batch(TensorInfo info, std::size_t batch) {
  info.shape[0] = batch;
  return info;
}

void check_batch(std::size_t batch, std::size_t widest) {
  Checker check;
  check.within("batch", "a number of rows", batch, 1, max_elements / widest);
  check.raise();
}

void check_snapshot(const StateSnapshot& snapshot, const TensorInfo& output_state,
                    const TensorInfo& cell_state) {
  Checker check;
  check.values("output_state", snapshot.output_state, output_state);
  if (cell_state.elements() > 0 || !snapshot.cell_state.data.empty())
    check.values("cell_state", snapshot.cell_state, cell_state);
  check.raise();
}

void check_call(const CompileContext& context, const CallShape& shape,
                const SequenceBuffers& call) {
  check_steps(shape, call.steps);
  const std::size_t size = shape.element_bytes;
  const std::size_t column = call.steps * shape.batch * size;
  const std::array<BufferUse, 3> uses{
      {{"input", call.input, column * shape.inputs, size, Access::read},
       {"output", call.output, column * shape.outputs, size, Access::write},
       {"lengths", call.lengths, 4 * shape.batch, 4, Access::read}}};
  check_buffers(context, std::span(uses).first(call.lengths.memory != nullptr ? 3 : 2));
}

std::size_t count_steps(std::size_t values, const CallShape& shape,
                        std::span<const std::int32_t> lengths) {
  const std::size_t batch = shape.batch;
  const std::size_t inputs = shape.inputs;
  if (values % (batch * inputs) != 0) {
    throw InvalidArgument("input", "whole steps of " + to_string(Shape{batch, inputs}) + " values",
                          std::to_string(values) + " values");
  }
  if (!lengths.empty() && lengths.size() != batch) {
    throw InvalidArgument("lengths", "one for each of " + std::to_string(batch) + " rows",
                          std::to_string(lengths.size()));
  }
  const std::size_t steps = values / (batch * inputs);
  for (std::size_t row = 0; row < lengths.size(); ++row) {
    if (lengths[row] < 0 || static_cast<std::size_t>(lengths[row]) > steps) {
      throw InvalidArgument("lengths[" + std::to_string(row) + "]",
                            "0 to " + std::to_string(steps) + " steps",
                            std::to_string(lengths[row]));
    }
  }
  check_steps(shape, steps);
  return steps;
}

void HostStaging::run(const CompileContext& context, SequenceBuffers call,
                      std::span<const std::byte> input, std::span<std::byte> output,
                      std::span<const std::int32_t> lengths,
                      const std::function<void(const SequenceBuffers&)>& submit) {
  if (call.steps == 0) return;
  const auto room = [&](std::size_t index, std::size_t bytes) {
    if (buffers_[index].second < bytes) buffers_[index] = {context.allocate(bytes), bytes};
    return BufferView{buffers_[index].first.get()};
  };
  call.input = room(0, input.size());
  call.output = room(1, output.size());
  HostCall transfers(context);
  if (!lengths.empty()) {
    call.lengths = room(2, lengths.size_bytes());
    transfers.send(call.lengths, std::as_bytes(lengths));
  }
  transfers.send(call.input, input);
  submit(call);
  transfers.receive(call.output, output);
}

}  // namespace qlstm::detail
