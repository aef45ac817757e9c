// One step of a plain cell as tasks, which share a launch with those around them.

#include "exec/cell_routes.hpp"
#include "exec/window_task.hpp"
#include "recurrent/real_cell.hpp"

namespace qlstm::graph {
namespace {

#include "cpu/cell_step.h"

class CellTasks {
 public:
  CellTasks(StepBuilder& builder, const CellSite& site, const StridedViews& inputs)
      : b_(builder),
        task_list_(builder.task_list),
        node_(site.node),
        kind_(site.kind),
        cell_(*site.shape),
        in_(inputs),
        output_(builder.graph->info(node_.outputs[0])),
        use_(site.use) {}

  StridedViews add() {
    use_.other_route = "cell_task";
    b_.selection.cells.push_back(use_);
    const StridedView states =
        task_list_.fresh(DataType::F32, {cell_.gru ? 1U : 2U, use_.batch, cell_.units});
    b_.target.wide_lanes() ? add_for_cpu(states) : add_for_gpu(states);
    const StridedView hidden = states.slice(0, 0, 1);
    StridedViews results{task_list_.reshaped(hidden, output_.shape), hidden};
    if (!cell_.gru) results.push_back(states.slice(0, 1, 1));
    return results;
  }

 private:
  StridedView state(std::size_t slot) {
    return (node_.inputs[slot] != none ? in_[slot] : task_list_.number(0))
        .spread({1, use_.batch, cell_.units});
  }
  bool is_at_rest() const {
    return node_.inputs[Recurrence::first_h] == none && !cell_.nonfinite_weights;
  }

  void add_for_cpu(const StridedView& states) {
    const auto product = [&](const StridedView& rows, bool of_input) {
      const auto matrix_and_bias = [=, units = cell_.units, whole = kind_.cell] {
        const auto params = std::get<RecurrentParams>(whole->checked_params());
        const RecurrentWeights& own = params.forward;
        return std::pair(
            ordered_matrix(params.kind, of_input ? own.input_weights : own.recurrent_weights),
            ordered_vector(params.kind, units, of_input ? own.input_bias : own.recurrent_bias));
      };
      WindowTask layer = rows_task(task_list_, rows.with_axis(rows.rank() - 1, 1), cell_.sums());
      layer.weights = {Key::of(kind_.cell->key, of_input), matrix_and_bias};
      return start_of(add_window_task(b_, std::move(layer)));
    };
    const auto recurrent_bias = [&] {
      const TensorInfo info{DataType::F32, {cell_.sums()}};
      const auto values = [=, units = cell_.units, whole = kind_.cell] {
        const auto params = std::get<RecurrentParams>(whole->checked_params());
        return Tensor::from(info,
                            ordered_vector(params.kind, units, params.forward.recurrent_bias));
      };
      const StridedView bias = task_list_.constant(lazy_constant(info, kind_.cell->key, values));
      return start_of(task_list_.dense(bias.spread({use_.batch, cell_.sums()})));
    };
    const StridedView h = task_list_.dense(state(Recurrence::first_h));
    const StridedViews operands{
        struct_constant(task_list_,
                        CellStep{to_int(use_.batch), to_int(cell_.units), cell_.gru ? 1 : 0}),
        product(in_[0], true), is_at_rest() ? recurrent_bias() : product(h, false),
        start_of(cell_.gru ? h : task_list_.dense(state(Recurrence::first_c)))};
    task_list_.tasks.push_back({.kind = CELL_TASK,
                                .output = start_of(states),
                                .operands = operands,
                                .multiplications = 16 * real(use_.batch * cell_.sums())});
  }

  /// [batch, gates, units], in the order of CellKind.
  StridedView gate_sums(bool of_input) {
    const std::size_t sums = cell_.gates * cell_.units;
    const auto part = [&](const Shape& shape, bool is_bias) {
      const TensorInfo info{DataType::F32, shape};
      const auto values = [=, whole = kind_.cell] {
        const RecurrentWeights own = std::get<RecurrentParams>(whole->checked_params()).forward;
        if (!is_bias) return dequantized(of_input ? own.input_weights : own.recurrent_weights);
        return (of_input ? own.input_bias : own.recurrent_bias).value_or(Tensor::zeros(info));
      };
      return lazy_constant(info, Key::of(kind_.cell->key, of_input, is_bias), values);
    };
    const StridedView bias = task_list_.constant(part({sums}, true));
    const Shape shape{use_.batch, cell_.gates, cell_.units};
    if (!of_input && is_at_rest())
      return bias.reshaped({cell_.gates, cell_.units}).value().spread(shape);
    const std::size_t depth = of_input ? cell_.inputs : cell_.units;
    const StridedView rows =
        task_list_.reshaped(of_input ? in_[0] : state(Recurrence::first_h), {use_.batch, 1, depth});
    const StridedView result = task_list_.fresh(DataType::F32, {use_.batch, 1, sums});
    apply_weights(task_list_, part({sums, depth}, false), bias, result, rows);
    return result.reshaped(shape).value();
  }

  void add_for_gpu(const StridedView& states) {
    using enum Function;
    const StridedView of_state = gate_sums(false), of_input = gate_sums(true);
    // Operands 2 n and 2 n + 1 are the two sums of the n-th of these gates.
    const auto operands = [&](const Indices& gates, const StridedView& last) {
      StridedViews all;
      for (const std::size_t gate : gates) {
        for (const StridedView* sums : {&of_input, &of_state})
          all.push_back(sums->slice(1, gate, 1).transposed({1, 0, 2}));
      }
      all.push_back(last);
      return all;
    };
    Formula f;
    const auto gate = [&](int n) {
      return f.apply(sigmoid, f.apply(Function::add, 2 * n, 2 * n + 1));
    };
    const StridedView hidden = states.slice(0, 0, 1);
    if (cell_.gru) {
      const int recalled = f.apply(multiply, gate(0), 5);
      const int candidate = f.apply(tanh, f.apply(Function::add, 4, recalled));
      const int kept = gate(1);
      const int added = f.apply(multiply, f.apply(subtract, f.number(1), kept), candidate);
      f.apply(Function::add, added, f.apply(multiply, kept, 6));
      return task_list_.map(hidden, operands({0, 1, 2}, state(Recurrence::first_h)), f);
    }
    const int candidate = f.apply(tanh, f.apply(Function::add, 4, 5));
    const int added = f.apply(multiply, gate(0), candidate);
    f.apply(Function::add, added, f.apply(multiply, gate(1), 6));
    const StridedView memory = states.slice(0, 1, 1);
    task_list_.map(memory, operands({0, 1, 2}, state(Recurrence::first_c)), std::exchange(f, {}));
    const int shown = gate(0);
    f.apply(multiply, shown, f.apply(tanh, 2));
    task_list_.map(hidden, operands({3}, memory), f);
  }

  StepBuilder& b_;
  TaskList& task_list_;
  const Node& node_;
  const Recurrence& kind_;
  const CellShape& cell_;
  const StridedViews& in_;
  const TensorInfo& output_;
  CellUse use_;
};

Cost cost_of_tasks(const CellSite& site, const Target& target, bool are_chained) {
  const CellShape& cell = *site.shape;
  const std::size_t sums = site.use.batch * cell.sums(), depth = std::max(cell.inputs, cell.units);
  if (target.wide_lanes()) {
    const double products = real(sums) * real(depth);
    return {is_small_product(products, target) ? Tier::best : Tier::fallback, products / 32};
  }
  // A list of tasks would leave such products to one work-group.
  const bool pays = target.gpu() && are_chained && is_small_layer(sums, depth, target);
  return {pays ? Tier::usual : Tier::last_resort,
          4000 + real(sums) * real(cell.inputs + cell.units) / real(target.compute_units)};
}

}  // namespace

std::optional<Candidate> offer_cell_task(StepBuilder& builder, const CellSite& site,
                                         const StridedViews& inputs) {
  const CellShape& cell = *site.shape;
  const bool on_cpu = builder.target.wide_lanes();
  const bool is_single = on_cpu ? site.use.max_steps == 1 : site.is_single_step();
  if (!is_single || !site.kind.carried.empty() || site.node.inputs[Recurrence::lengths] != none ||
      (on_cpu ? cell.form != float_form : cell.integer()) || !cell.simple() || cell.peephole ||
      cell.any_curve || cell.clips_memory || cell.directions != 1 || (!cell.gru && cell.gates != 4))
    return {};
  return Candidate{
      {"cell_task",
       cost_of_tasks(site, builder.target, builder.selection.tasks != TaskMode::listed),
       {task_kernel_spec(builder.target)}},
      [&] { return CellTasks(builder, site, inputs).add(); }};
}

}  // namespace qlstm::graph
