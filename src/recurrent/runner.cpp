#include "recurrent/runner.hpp"

namespace qlstm::detail {
namespace {

LstmPlan checked_plan(const PackedCell& cell, const StateOptions& options) {
  const std::size_t widest =
      std::max({cell.shape.sums(), pad16(cell.shape.inputs), pad16(cell.shape.outputs)});
  check_batch(options.batch, widest);
  return plan_lstm(cell.context, cell.shape, options);
}

/// The steps whose input terms the workspace has room for.
std::size_t term_steps(const LstmPlan& plan) {
  return plan.schedule == Schedule::fused ? 1 : plan.chunk_steps;
}

/// Where a chunk's first step lies in a caller's buffer, and how to reach the others.
struct Walk {
  BufferView start;
  cl_long step_stride;
  cl_long row_stride;
};

Walk walk(BufferView buffer, const SequenceBuffers& call, std::size_t batch, std::size_t width,
          std::size_t time) {
  const bool time_major = call.sequence.layout == Layout::time_major;
  const std::size_t step_stride = time_major ? batch * width : width;
  return {{buffer.memory, buffer.offset + time * step_stride},
          static_cast<cl_long>(step_stride) * (call.sequence.reversed ? -1 : 1),
          static_cast<cl_long>(time_major ? width : call.steps * width)};
}

}  // namespace

LstmRunner::LstmRunner(const std::shared_ptr<const PackedCell>& cell, const StateOptions& options)
    : LstmRunner(cell, options, checked_plan(*cell, options)) {}

LstmRunner::LstmRunner(const std::shared_ptr<const PackedCell>& cell, const StateOptions& options,
                       const LstmPlan& plan)
    : cell_(cell), workspace_(*cell, options.batch, term_steps(plan)) {
  const CompileContext& context = cell->context;
  const std::size_t sums = cell->shape.sums();
  const std::size_t rows = term_steps(plan) * batch();
  const bool frames_only = plan.frame_schedule && plan.chunk_steps == 1;
  const Schedule schedule = frames_only ? *plan.frame_schedule : plan.schedule;
  recurrence_ = make_recurrence(schedule, *cell, plan, options);
  if (plan.frame_schedule == schedule) {
    frame_ = recurrence_;
  } else if (plan.frame_schedule) {
    frame_ = make_recurrence(*plan.frame_schedule, *cell, plan, options);
  }
  if (!frames_only && schedule != Schedule::fused) {
    input_product_.emplace(
        context, cell->input_weights,
        OutputStage{2, cell->input_multipliers, 0, code_range(DataType::QSYMM16)},
        plan_gemm(context, rows, sums, cell->shape.inputs));
  }
  const std::size_t scratch = batch() * (4 * workspace_.products_stride + workspace_.staged_stride);
  summary_ = {context.path(), schedule, plan.chunk_steps,
              2 * rows * sums + scratch + recurrence_->own_bytes()};
}

void LstmRunner::submit(const SequenceBuffers& call) {
  const CellShape& shape = cell_->shape;
  const bool reversed = call.sequence.reversed;
  for (std::size_t done = 0; done < call.steps; done += summary_.chunk_steps) {
    const std::size_t steps = std::min(summary_.chunk_steps, call.steps - done);
    const std::size_t time = reversed ? call.steps - 1 - done : done;
    const Walk input = walk(call.input, call, batch(), shape.inputs, time);
    const Walk output = walk(call.output, call, batch(), shape.outputs, time);
    Chunk chunk{steps,        to_int(time),       reversed ? -1 : 1,
                output.start, output.step_stride, output.row_stride,
                call.lengths};
    const bool frame = steps == 1 && frame_;
    if (frame || !input_product_) {
      chunk.input = input.start;
      chunk.input_step_stride = input.step_stride;
      chunk.input_row_stride = input.row_stride;
      (frame ? frame_ : recurrence_)->advance(workspace_, chunk);
      continue;
    }
    input_product_->launch(
        {input.start, steps * batch(), input.step_stride, batch(), input.row_stride},
        cell_->vector_at(cell_->constants.input_bias), {workspace_.gate_inputs.get()},
        shape.sums());
    recurrence_->advance(workspace_, chunk);
  }
}

}  // namespace qlstm::detail
