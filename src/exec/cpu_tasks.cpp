#include "exec/cpu_tasks.hpp"

#include <algorithm>
#include <cstring>

#include "recurrent/real_cell.hpp"

namespace qlstm::graph {
namespace {

RealConstants constants_of(const PackedCell& cell) {
  RealConstants k{};
  std::memcpy(&k, cell.constants.data(), sizeof k);
  return k;
}

/// Of the gate whose two products are the operands from `first` on.
int gate_of(Formula& formula, Function curve, int first) {
  return formula.apply(curve, formula.apply(Function::add, first, first + 1));
}

Place start_of(const Place& place) { return {place.block, place.type, {}, {}, place.start}; }

Place layer_constant(Loops& loops, const Layer& layer) {
  const auto words = std::bit_cast<std::array<std::int32_t, sizeof(Layer) / 4>>(layer);
  return start_of(
      loops.constant(make_constant(Tensor::from({DataType::S32, {words.size()}}, words))));
}

bool is_silu(const Formula& formula) {
  const auto is = [&](std::size_t step, Function function, std::array<int, 2> from) {
    const TaskStep& own = formula.steps[step];
    return own.code == code_of(function) &&
           std::ranges::is_permutation(std::span(own.from).first(2), from);
  };
  return formula.steps.size() == 2 && is(0, Function::sigmoid, {0, 0}) &&
         is(1, Function::multiply, {0, TASK_OPERANDS});
}

}  // namespace

Convolution2dParams dense_as_convolution(std::size_t rows, const Shape& matrix) {
  return {.input = {DataType::F32, {1, 1, rows, matrix[1]}},
          .weights = {{DataType::F32, {matrix[0], 1, 1, matrix[1]}}},
          .output = {DataType::F32, {1, 1, rows, matrix[0]}}};
}

Place add_layer_task(Draft& draft, const Layer& layer, const Place& input, const Place& weights,
                     const Place& bias, const Shape& shape) {
  Loops& loops = draft.loops;
  Place result = loops.fresh(DataType::F32, shape);
  const Places operands{
      layer_constant(loops, layer), start_of(loops.dense(input)), weights, bias,
      start_of(loops.fresh(DataType::F32, {draft.target.core_shares(),
                                           static_cast<std::size_t>(layer.space_bytes) / 4}))};
  loops.tasks.push_back({.kind = LAYER_TASK,
                         .output = start_of(result),
                         .operands = operands,
                         .multiplications = real(result.elements()) * layer.g.y.window *
                                            layer.g.x.window * layer.g.channels});
  return result;
}

bool fuse_silu(Loops& loops, const Graph& graph, const Node& node, const Place& input) {
  if (!is_silu(node.as<Elementwise>()->formula)) return false;
  const auto task = std::ranges::find_if(loops.tasks, [&](const Task& own) {
    return own.kind == LAYER_TASK && own.output.block == input.block;
  });
  if (task == loops.tasks.end() || graph.layer_of(node.inputs[0], graph.count_uses()) == none)
    return false;
  Layer layer{};
  std::memcpy(&layer, loops.blocks[task->operands[0].block].constant->values()->data.data(),
              sizeof layer);
  if (layer.zero_point != static_cast<int>(Activation::none)) return false;
  layer.zero_point = SILU;
  task->operands[0] = layer_constant(loops, layer);
  return true;
}

bool suits_tasks(const Node& node, const CellShape& cell, std::size_t batch, const Target& target) {
  return target.wide_lanes() && node.as<Recurrence>()->carried.empty() &&
         node.inputs[Recurrence::lengths] == none && cell.form == FLOAT_FORM && cell.simple() &&
         !cell.peephole && !cell.any_curve && !cell.clips_memory && cell.directions == 1 &&
         (cell.gru || cell.gates == 4) &&
         is_small_product(real(batch * cell.sums() * std::max(cell.inputs, cell.units)), target);
}

Places add_cell_tasks(Draft& draft, const CellUse& use, const Place& x, const Place& h,
                      const Place& c) {
  using enum Function;
  const PackedCell& cell = *use.packed;
  const CellLayout layout = constants_of(cell).layout;
  const std::size_t units = cell.shape.units;
  const Shape shape{1, use.batch, units};
  const Place packed = draft.held(cell.packed);
  const auto product = [&](const PackedProduct& matrix, const Place& rows, std::size_t width,
                           int bias) {
    Place weights = packed;
    Place starts = packed;
    weights.start = signed_size(matrix.weights.offset / 4);
    starts.start = bias;
    const Convolution2dParams params = dense_as_convolution(use.batch, {cell.shape.sums(), width});
    return add_layer_task(draft,
                          cpu_layer(draft.target, detail::Convolution(params), matrix).value(),
                          rows, weights, starts, {1, use.batch, cell.shape.sums()});
  };
  const Place of_x = product(cell.to_terms, x, cell.shape.inputs, layout.input_start);
  const Place of_h = product(cell.recurrent, h.spread(shape), units, layout.recurrent_start);
  const auto map = [&](const Shape& gates, const Place& state, const Formula& formula) {
    Places operands;
    for (const std::size_t gate : gates) {
      for (const Place& sums : {of_x, of_h})
        operands.push_back(sums.slice(2, gate * pad16(units), units));
    }
    operands.push_back(state);
    Place result = draft.loops.fresh(DataType::F32, shape);
    draft.loops.map(result, operands, formula);
    return result;
  };

  Formula f;
  const int kept = gate_of(f, sigmoid, 0);
  if (cell.shape.gru) {
    const int recalled = f.apply(multiply, gate_of(f, sigmoid, 4), 3);
    const int candidate = f.apply(tanh, f.apply(add, 2, recalled));
    f.apply(add, candidate, f.apply(multiply, kept, f.apply(subtract, 6, candidate)));
    const Place hidden = map({UPDATE_GATE, CANDIDATE_GATE, RESET_GATE}, h, f);
    return {hidden, hidden};
  }
  const int candidate = gate_of(f, tanh, 2);
  const int added = f.apply(multiply, candidate, gate_of(f, sigmoid, 4));
  f.apply(add, added, f.apply(multiply, kept, 6));
  const Place memory = map({FORGET_GATE, CELL_GATE, INPUT_GATE}, c, f);
  Formula g;
  const int shown = gate_of(g, sigmoid, 0);
  g.apply(multiply, shown, g.apply(tanh, 2));
  const Place hidden = map({cell.shape.gates - 1}, memory, g);
  return {hidden, hidden, memory};
}

}  // namespace qlstm::graph
