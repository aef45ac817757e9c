// The routes of a recurrence: a schedule, or on a CPU one step as tasks.

#include "exec/window_task.hpp"
#include "recurrent/real_cell.hpp"

namespace qlstm::graph {
namespace {

#include "cpu/cell_step.h"

/// The offer of a cell's schedules for one batch. Plans of other lengths share it.
struct ScheduleRoute {
  RankedSchedules ranked;
  Route route;
};

class CellRoutes {
 public:
  CellRoutes(StepBuilder& builder, const Node& node, const StridedViews& inputs)
      : b_(builder),
        node_(node),
        kind_(*node.as<Recurrence>()),
        in_(inputs),
        output_(builder.graph->info(node.outputs[0])),
        steps_(output_.shape[kind_.time_axis()]),
        use_{.cell = kind_.cell,
             .batch = output_.shape[1 - kind_.time_axis()],
             .max_steps =
                 builder.options.any_length && kind_.source != Recurrence::one_step ? 0 : steps_,
             .carried = kind_.carried,
             .index = builder.graph->origins[node.origin].index} {}

  StridedViews add() {
    const auto call = [this] { return as_call(); };
    if (kind_.cell->form == Cell::legacy)
      return b_.choose("legacy LSTM", {{{"legacy", {}, {legacy_kernel(b_.target)}}, call}});

    const CellShape& cell =
        *b_.remembered(kind_.cell->key, [&] { return shape_of(kind_.cell->checked_params()); });
    const auto scheduled = b_.remembered(Key::of(kind_.cell->key, use_.batch, use_.max_steps),
                                         [&] { return offer_schedules(cell); });
    use_.schedules = {scheduled, &scheduled->ranked};
    std::vector<Candidate> candidates{{scheduled->route, call}};
    if (fits_tasks(cell)) {
      const double products = real(use_.batch * cell.sums() * std::max(cell.inputs, cell.units));
      candidates.push_back(
          {{"cell_task",
            {is_small_product(products, b_.target) ? Tier::best : Tier::fallback, products / 32},
            {task_kernel_spec(b_.target)}},
           [&] { return as_tasks(cell); }});
    }
    return b_.choose("route of a " + scheduled->ranked.problem.describe(), std::move(candidates));
  }

 private:
  ScheduleRoute offer_schedules(const CellShape& cell) const {
    const Preferences& preferences = b_.preferences;
    RankedSchedules ranked(cell, {use_.batch, use_.max_steps}, b_.target, preferences.tuning);
    ranked.forced = preferences.keep_forced(ranked.sequences);
    if (ranked.forced) ranked.single_steps.clear();
    const ScheduleOffer& best = ranked.sequences[0];
    const std::size_t chunk =
        std::min(best.most_steps, ranked.max_steps != 0 ? ranked.max_steps : SIZE_MAX);
    Route route{"schedule",
                {Tier::usual, best.cost.cycles * real(steps_)},
                schedule_kernels(best, ranked.problem, chunk, b_.target, preferences.tuning),
                names_of(ranked.sequences),
                ranked.forced};
    return {std::move(ranked), std::move(route)};
  }

  /// A single step of a plain float cell, whose state the graph passes on.
  bool fits_tasks(const CellShape& cell) const {
    return b_.target.wide_lanes() && use_.max_steps == 1 && kind_.carried.empty() &&
           node_.inputs[Recurrence::lengths] == none && cell.form == float_form && cell.simple() &&
           !cell.peephole && !cell.any_curve && !cell.clips_memory && cell.directions == 1 &&
           (cell.gru || cell.gates == 4);
  }

  StridedViews as_tasks(const CellShape& cell) {
    use_.as_tasks = true;
    b_.selection.cells.push_back(use_);
    TaskList& task_list = b_.task_list;
    const Shape shape{1, use_.batch, cell.units};
    const auto state = [&](std::size_t slot) {
      return task_list.dense(
          (node_.inputs[slot] != none ? in_[slot] : task_list.number(0)).spread(shape));
    };
    const auto product = [&](const StridedView& rows, bool of_input) {
      const auto matrix_and_bias = [=, whole = kind_.cell] {
        const auto params = std::get<RecurrentParams>(whole->checked_params());
        const RecurrentWeights& own = params.forward;
        return std::pair(
            ordered_matrix(params.kind, of_input ? own.input_weights : own.recurrent_weights),
            ordered_vector(params.kind, cell.units,
                           of_input ? own.input_bias : own.recurrent_bias));
      };
      WindowTask layer = rows_task(task_list, rows.with_axis(rows.rank() - 1, 1), cell.sums());
      layer.weights = {Key::of(kind_.cell->key, of_input), matrix_and_bias};
      return start_of(add_window_task(b_, std::move(layer)));
    };
    const auto recurrent_bias = [&] {
      const TensorInfo info{DataType::F32, {cell.sums()}};
      const auto values = [=, whole = kind_.cell] {
        const auto params = std::get<RecurrentParams>(whole->checked_params());
        return Tensor::from(info,
                            ordered_vector(params.kind, cell.units, params.forward.recurrent_bias));
      };
      const StridedView bias = task_list.constant(lazy_constant(info, kind_.cell->key, values));
      return start_of(task_list.dense(bias.spread({use_.batch, cell.sums()})));
    };
    const StridedView h = state(Recurrence::first_h);
    const bool is_at_rest = node_.inputs[Recurrence::first_h] == none && !cell.nonfinite_weights;
    const StridedViews operands{
        struct_constant(task_list,
                        CellStep{to_int(use_.batch), to_int(cell.units), cell.gru ? 1 : 0}),
        product(in_[0], true), is_at_rest ? recurrent_bias() : product(h, false),
        start_of(cell.gru ? h : state(Recurrence::first_c))};
    const StridedView states =
        task_list.fresh(DataType::F32, {cell.gru ? 1U : 2U, use_.batch, cell.units});
    task_list.tasks.push_back({.kind = CELL_TASK,
                               .output = start_of(states),
                               .operands = operands,
                               .multiplications = 16 * real(use_.batch * cell.sums())});
    const StridedView hidden = states.slice(0, 0, 1);
    StridedViews results{task_list.reshaped(hidden, output_.shape), hidden};
    if (!cell.gru) results.push_back(states.slice(0, 1, 1));
    return results;
  }

  StridedViews as_call() {
    const std::size_t index = b_.selection.cells.size();
    b_.selection.cells.push_back(use_);
    StridedViews results{{}};
    Indices state_blocks;
    std::size_t offset = 0;
    for (std::size_t part = 1; part < node_.outputs.size(); ++part) {
      const TensorInfo& info = b_.graph->info(node_.outputs[part]);
      state_blocks.push_back(b_.session_block({SessionBuffer::cell_state, index}));
      const Shape padded{info.shape[0], info.shape[1], use_.padded(info.shape[2])};
      StridedView& state = results.emplace_back(
          StridedView::dense(state_blocks.back(), info.type, padded).slice(2, 0, info.shape[2]));
      state.start = signed_size(offset / element_size(info.type));
      offset = StateBuffers::cell_offset(element_count(padded) * element_size(info.type));
      if (node_.inputs[part] != none) b_.task_list.copy(state, in_[part]);
      if (node_.inputs[part] == none && kind_.carried.empty())
        start_from_zero(state, part == Recurrence::last_h ? kind_.cell->output_states
                                                          : kind_.cell->cell_states);
    }

    // The kernels take either layout, so an input that lies in the other needs no copy.
    const Shape swap{1, 0, 2};
    const bool turned = !in_[0].is_dense() && in_[0].transposed(swap).is_dense();
    const StridedView x = turned ? in_[0].transposed(swap) : in_[0];
    const StridedView y =
        b_.task_list.fresh(output_.type, {x.shape[0], x.shape[1], output_.shape[2]});
    const Sequence sequence{
        (kind_.layout == Layout::time_major) != turned ? Layout::time_major : Layout::batch_major,
        kind_.reversed};
    StridedViews inputs{x};
    if (node_.inputs[Recurrence::lengths] != none) inputs.push_back(in_[Recurrence::lengths]);
    b_.call(RecurrenceCall{index, steps_, sequence}, inputs, {y}, state_blocks);
    results[0] = turned ? y.transposed(swap) : y;
    return results;
  }

  /// Each direction's codes have their own zero point.
  void start_from_zero(const StridedView& state, const std::vector<TensorInfo>& directions) {
    if (state.type == DataType::F32) return b_.task_list.copy(state, b_.task_list.number(0));
    for (std::size_t d = 0; d < directions.size(); ++d) {
      const Integers zero{directions[d].quantization.zero_point};
      b_.task_list.copy(state.slice(0, d, 1),
                        b_.task_list.constant(make_constant(tensor_of({state.type}, zero))));
    }
  }

  StepBuilder& b_;
  const Node& node_;
  const Recurrence& kind_;
  const StridedViews& in_;
  const TensorInfo& output_;
  std::size_t steps_;
  CellUse use_;
};

}  // namespace

StridedViews add_recurrence(StepBuilder& builder, const Node& node, const StridedViews& inputs) {
  StridedViews outputs = CellRoutes(builder, node, inputs).add();
  const std::string& name = builder.graph->origins[node.origin].name;
  builder.selection.choices.back().is_found_cell =
      name.find("LSTM") == std::string::npos && name != "GRU" && name != "RNN";
  return outputs;
}

}  // namespace qlstm::graph
