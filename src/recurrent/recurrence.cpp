#include "recurrent/recurrence.hpp"

#include "device/queue.hpp"
#include "recurrent/calls.hpp"

namespace qlstm::detail {
namespace {

StateBuffers state_for(const PackedCell& cell, std::size_t batch) {
  return {cell.context, with_batch(cell.output_state, batch), with_batch(cell.cell_state, batch),
          16};
}

/// The kernels' LSTM_PARAMETERS.
auto common_arguments(const PackedCell& cell, const LstmWorkspace& workspace, const Chunk& chunk) {
  return std::tuple(cell.device_constants.get(), cell.recurrent_weights.data.get(),
                    cell.projection_weights.data.get(), cell.vectors.get(), cell.activations.get(),
                    workspace.gate_inputs.get(), workspace.state.output_state().get(),
                    workspace.state.cell_state().get(), chunk.output, chunk.output_step_stride,
                    chunk.output_row_stride, chunk.lengths, to_int(workspace.batch),
                    to_int(chunk.steps), chunk.first_time, chunk.time_direction);
}

Kernel portable_kernel(const PackedCell& cell, const char* file, const char* name) {
  // On a GPU a group has one row, and every work-item a matrix row of its own.
  const PathTraits& traits = path_traits(cell.context.path());
  const bool cpu = traits.lanes > 1;
  return {cell.context,
          file,
          name,
          lstm_group(cell.context),
          {{"LAYER_NORM", cell.shape.layer_norm},
           {"TILE_ROWS", cpu ? traits.tile_rows : 1},
           {"STRIP_TILES", cpu ? traits.strip_tiles : 1}}};
}

/// Makes the current state the previous one, and undoes that if queueing throws.
class StateSwap {
 public:
  StateSwap(StateBuffers& current, StateBuffers& previous)
      : current_(current), previous_(previous) {
    std::swap(current_, previous_);
  }
  StateSwap(const StateSwap&) = delete;
  StateSwap& operator=(const StateSwap&) = delete;
  ~StateSwap() {
    if (std::uncaught_exceptions() > exceptions_) std::swap(current_, previous_);
  }

 private:
  StateBuffers& current_;
  StateBuffers& previous_;
  int exceptions_ = std::uncaught_exceptions();
};

class Rows final : public Recurrence {
 public:
  Rows(const PackedCell& cell, const LstmPlan& plan)
      : cell_(cell),
        group_rows_(plan.group_rows),
        kernel_(portable_kernel(cell, "recurrent/rows.cl", "lstm_rows")) {}

  void advance(LstmWorkspace& workspace, const Chunk& chunk) override {
    kernel_.launch(ceil_div(workspace.batch, group_rows_),
                   common_arguments(cell_, workspace, chunk), to_int(group_rows_),
                   workspace.products, workspace.staged, chunk.input, chunk.input_row_stride,
                   cell_.input_weights.data);
  }

 private:
  const PackedCell& cell_;
  std::size_t group_rows_;
  Kernel kernel_;
};

class Steps final : public Recurrence {
 public:
  Steps(const PackedCell& cell, std::size_t batch)
      : cell_(cell),
        recurrent_(product_with(cell.recurrent_weights, batch)),
        update_(portable_kernel(cell, "recurrent/steps.cl", "lstm_update")),
        project_(portable_kernel(cell, "recurrent/steps.cl", "lstm_project")) {
    if (cell.shape.projection) projection_ = product_with(cell.projection_weights, batch);
  }

  void advance(LstmWorkspace& workspace, const Chunk& chunk) override {
    const auto common = common_arguments(cell_, workspace, chunk);
    const std::size_t batch = workspace.batch;
    const BufferView products{workspace.products.get()};
    for (int step = 0; step < to_int(chunk.steps); ++step) {
      recurrent_.launch(
          {{workspace.state.output_state().get()}, batch, to_int(pad16(cell_.shape.outputs))},
          cell_.vector_at(cell_.constants.recurrent_bias), products, workspace.products_stride);
      update_.launch(batch, common, step, workspace.products, workspace.staged);
      if (!projection_) continue;
      projection_->launch({{workspace.staged.get()}, batch, to_int(workspace.staged_stride)},
                          cell_.vector_at(cell_.constants.projection_bias), products,
                          workspace.products_stride);
      project_.launch(batch, common, step, workspace.products);
    }
  }

 private:
  GemmKernel product_with(const PackedMatrix& weights, std::size_t batch) const {
    return {cell_.context,
            weights,
            {},
            plan_gemm(cell_.context, batch, weights.columns, weights.depth)};
  }

  const PackedCell& cell_;
  GemmKernel recurrent_;
  std::optional<GemmKernel> projection_;
  Kernel update_;
  Kernel project_;
};

/// Its work-groups all read the whole output state, so it writes another copy.
class Frames final : public Recurrence {
 public:
  Frames(const PackedCell& cell, std::size_t batch)
      : cell_(cell),
        previous_(state_for(cell, batch)),
        kernel_(cell.context, "recurrent/frame.cl", "lstm_frame", flat_group(cell.context),
                {{"GATES", cell.shape.gates}, {"PEEPHOLE", cell.shape.peephole}}) {}

  void advance(LstmWorkspace& workspace, const Chunk& chunk) override {
    const StateSwap swap(workspace.state, previous_);
    kernel_.launch(workspace.batch * ceil_div(cell_.shape.units, 16),
                   common_arguments(cell_, workspace, chunk), previous_.output_state(),
                   previous_.cell_state(), chunk.input, chunk.input_row_stride,
                   cell_.input_weights.data, cell_.constants);
  }

 private:
  const PackedCell& cell_;
  StateBuffers previous_;
  Kernel kernel_;
};

class Resident final : public Recurrence {
 public:
  Resident(const PackedCell& cell, const LstmPlan& plan)
      : cell_(cell),
        kernel_(cell.context, "nvidia/resident.cl", "lstm_resident", round_up(cell.shape.units, 32),
                {{"UNITS", cell.shape.units},
                 {"GATES", cell.shape.gates},
                 {"PEEPHOLE", cell.shape.peephole},
                 {"TABLE_IN_LOCAL", plan.table_in_local}}) {}

  void advance(LstmWorkspace& workspace, const Chunk& chunk) override {
    kernel_.launch(workspace.batch, common_arguments(cell_, workspace, chunk));
  }

 private:
  const PackedCell& cell_;
  Kernel kernel_;
};

class Fused final : public Recurrence {
 public:
  Fused(const PackedCell& cell, const LstmPlan& plan)
      : cell_(cell),
        kernel_(cell.context, "nvidia/fused.cl", "lstm_fused", 4 * round_up(cell.shape.units, 8),
                {{"INPUTS", cell.shape.inputs},
                 {"UNITS", cell.shape.units},
                 {"GATES", cell.shape.gates},
                 {"PEEPHOLE", cell.shape.peephole},
                 {"BLOCKS", ceil_div(std::max(cell.shape.inputs, cell.shape.units), 64)},
                 {"TABLE_IN_LOCAL", plan.table_in_local}}) {}

  void advance(LstmWorkspace& workspace, const Chunk& chunk) override {
    kernel_.launch(ceil_div(workspace.batch, 8), common_arguments(cell_, workspace, chunk),
                   chunk.input, chunk.input_step_stride, chunk.input_row_stride,
                   cell_.input_weights.data, cell_.constants);
  }

 private:
  const PackedCell& cell_;
  Kernel kernel_;
};

Kernel team_kernel(Schedule schedule, const PackedCell& cell, const TeamLayout& team) {
  Defines defines{{"UNITS", cell.shape.units},
                  {"OUTPUTS", cell.shape.outputs},
                  {"GATES", cell.shape.gates},
                  {"PEEPHOLE", cell.shape.peephole},
                  {"LAYER_NORM", cell.shape.layer_norm},
                  {"PROJECTION", cell.shape.projection},
                  {"GROUPS", team.groups},
                  {"GROUP_OUTPUTS", team.group_outputs},
                  {"TEAM_ROWS", team.team_rows},
                  {"TEAM_MAILBOX_BYTES", team.mailbox_bytes},
                  {"TABLE_IN_LOCAL", team.table_in_local}};
  if (schedule == Schedule::batched) {
    defines.insert(defines.end(), {{"BLOCKS", ceil_div(cell.shape.outputs, 64)},
                                   {"PROJECTION_ROWS", team.projection_rows}});
    return {cell.context, "nvidia/batched.cl", "lstm_batched", team.threads, defines};
  }
  defines.insert(defines.end(), {{"GROUP_UNITS", team.group_units},
                                 {"GATE_SLICES", team.gate_slices},
                                 {"PROJECTION_SLICES", team.projection_slices},
                                 {"MOST_TILES", team.most_tiles},
                                 {"MOST_BLOCKS", team.most_blocks},
                                 {"VALUE_STRIDE", team.value_stride}});
  return {cell.context, "nvidia/cooperative.cl", "lstm_cooperative", team.threads, defines};
}

/// Schedule::cooperative and Schedule::batched. Their kernels read one copy of the state and write
/// another, so that a launch which gives up can be redone.
class Teams final : public Recurrence {
 public:
  Teams(Schedule schedule, const PackedCell& cell, const TeamLayout& team,
        const StateOptions& options)
      : cell_(cell),
        team_(team),
        poll_limit_(options.cooperative.poll_limit),
        previous_(state_for(cell, options.batch)),
        mailboxes_(upload(cell.context, std::vector<std::byte>(own_bytes()))),
        status_(upload(cell.context, std::vector<cl_uint>(2))),
        kernel_(team_kernel(schedule, cell, team)) {
    // A cooperative team of one group never waits.
    if (team.groups > 1 || schedule == Schedule::batched)
      rescue_ = portable_kernel(cell, "recurrent/rescue.cl", "lstm_rescue");
  }

  void advance(LstmWorkspace& workspace, const Chunk& chunk) override {
    const StateSwap swap(workspace.state, previous_);
    serial_ = serial_ % UINT32_MAX + 1;  // Never 0, with which the status starts.
    const std::tuple shared(common_arguments(cell_, workspace, chunk),
                            previous_.output_state().get(), previous_.cell_state().get(),
                            mailboxes_.get(), status_.get(), serial_);
    kernel_.launch(team_.teams * team_.groups, shared, poll_limit_, cell_.constants);
    if (rescue_) {
      rescue_->launch(workspace.batch, shared, to_int(own_bytes() / 16), workspace.products,
                      workspace.staged);
    }
  }

  std::size_t rescued_launches() const override {
    std::array<cl_uint, 2> status{};
    read(cell_.context, {status_.get()}, std::as_writable_bytes(std::span(status)));
    return status[1];
  }

  std::size_t own_bytes() const override { return team_.teams * team_.mailbox_bytes; }

 private:
  const PackedCell& cell_;
  TeamLayout team_;
  cl_uint poll_limit_;
  cl_uint serial_ = 0;
  StateBuffers previous_;
  Buffer mailboxes_;
  Buffer status_;
  Kernel kernel_;
  std::optional<Kernel> rescue_;
};

}  // namespace

LstmWorkspace::LstmWorkspace(const PackedCell& cell, std::size_t rows, std::size_t term_steps)
    : batch(rows),
      products_stride(std::max(cell.shape.sums(), pad16(cell.shape.outputs))),
      staged_stride(pad16(std::max(cell.shape.inputs, cell.shape.units))),
      state(state_for(cell, batch)),
      gate_inputs(cell.context.allocate(term_steps * batch * cell.shape.sums() * sizeof(cl_short))),
      products(cell.context.allocate(batch * products_stride * sizeof(cl_int))),
      staged(cell.context.allocate(batch * staged_stride)) {}

std::unique_ptr<Recurrence> make_recurrence(Schedule schedule, const PackedCell& cell,
                                            const LstmPlan& plan, const StateOptions& options) {
  switch (schedule) {
    case Schedule::steps:
      return std::make_unique<Steps>(cell, options.batch);
    case Schedule::frames:
      return std::make_unique<Frames>(cell, options.batch);
    case Schedule::resident:
      return std::make_unique<Resident>(cell, plan);
    case Schedule::fused:
      return std::make_unique<Fused>(cell, plan);
    case Schedule::cooperative:
    case Schedule::batched:
      return std::make_unique<Teams>(schedule, cell, plan.team, options);
    default:
      return std::make_unique<Rows>(cell, plan);
  }
}

}  // namespace qlstm::detail
