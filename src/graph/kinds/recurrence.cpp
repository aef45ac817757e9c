#include <algorithm>

#include "base/real_matrix.hpp"
#include "graph/kinds.hpp"
#include "recurrent/integer_cell.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::graph {
namespace {

/// Gates with this bias are 0 or 1 in float32. Under a clip they also have to be steep.
constexpr float saturating_bias = 100;
constexpr GateFunction steep_gate{GateFunction::hard_sigmoid, 0x1p100F, 0};

Tensor behind_idle_gates(const Tensor& candidate) {
  Tensor zeros = Tensor::zeros(candidate.info);
  zeros.info.quantization.zero_point = 0;
  std::ranges::fill(zeros.info.channel_zero_points, 0);
  return stacked_rows({zeros, zeros, candidate});
}

void add_constant_gates(RecurrentWeights& own, bool is_clipped) {
  const std::size_t units = own.input_weights.info.shape[0];
  own.input_weights = behind_idle_gates(own.input_weights);
  own.recurrent_weights = behind_idle_gates(own.recurrent_weights);
  if (own.recurrent_bias) own.recurrent_bias = behind_idle_gates(*own.recurrent_bias);
  const std::span bias = own.input_bias
                             .emplace(behind_idle_gates(
                                 own.input_bias.value_or(Tensor::zeros({DataType::F32, {units}}))))
                             .values<float>();
  std::ranges::fill(bias.first(units), saturating_bias);
  std::ranges::fill(bias.subspan(units, units), -saturating_bias);
  own.gate = is_clipped ? steep_gate : GateFunction();
}

}  // namespace

CellShape shape_of(const CellParams& params) {
  if (const auto* own = std::get_if<RecurrentParams>(&params)) return detail::shape_of(*own);
  const auto& directions = std::get<std::vector<QLstmParams>>(params);
  CellShape shape = detail::shape_of(directions[0]);
  shape.directions = directions.size();
  shape.fine_table = shape.fine_table || detail::shape_of(directions.back()).fine_table;
  return shape;
}

CellParams Cell::checked_params() const {
  CellParams all = params();
  Shape sizes;
  if (const auto* basic = std::get_if<LegacyLstmParams>(&all)) {
    const std::size_t units = validated(*basic).bias.info.elements() / 4;
    sizes = {1, basic->input.shape[1], units, units};
  } else {
    const auto* each = std::get_if<std::vector<QLstmParams>>(&all);
    Checker check;
    check.add(each == nullptr     ? validate(std::get<RecurrentParams>(all))
              : each->size() == 1 ? validate(each->at(0))
                                  : validate(each->at(0), each->at(1)));
    check.raise();
    const CellShape shape = shape_of(all);
    sizes = {shape.directions, shape.inputs, shape.gru ? 0 : shape.units, shape.outputs};
  }
  const Shape stated{directions(), input.shape[1],
                     cell_states.empty() ? 0 : cell_states[0].shape[1], outputs()};
  if (sizes != stated)
    throw InvalidArgument("weights", "directions, inputs, units and outputs " + to_string(stated),
                          to_string(sizes));
  return all;
}

std::string Cell::description() const {
  constexpr std::array forms{"float", "dynamic-range", "integer", "legacy uint8"};
  const std::size_t units = cell_states.empty() ? outputs() : cell_states[0].shape[1];
  return (directions() == 2 ? "bidirectional " : "") + name_in(forms, form) +
         (is_plain_rnn          ? " RNN of "
          : cell_states.empty() ? " GRU of "
                                : " LSTM of ") +
         std::to_string(units) + " units";
}

CellPtr real_cell(CellKind kind, const TensorInfo& input_weights, std::size_t outputs,
                  std::size_t directions, Key key, const std::function<RecurrentParams()>& params,
                  Key features) {
  const auto row = [](std::size_t width) { return TensorInfo{DataType::F32, {1, width}}; };
  const std::size_t units = input_weights.shape[0] / gate_count(kind);
  return std::make_shared<Cell>(Cell{
      input_weights.type == DataType::F32 ? Cell::real : Cell::dynamic_range, Key::of(key, kind),
      Key::of(features, kind, input_weights.type == DataType::F32, input_weights.shape, outputs),
      row(input_weights.shape[1]), std::vector(directions, row(outputs)),
      std::vector(is_gru(kind) ? 0 : directions, row(units)), params});
}

CellPtr plain_cell(const TensorInfo& input_weights, std::size_t directions, Key key,
                   const std::function<RecurrentParams()>& params, Key features) {
  const auto with_gates = [params] {
    RecurrentParams all = params();
    all.kind = CellKind::gru;
    add_constant_gates(all.forward, all.gate_clip > 0);
    if (all.backward) add_constant_gates(*all.backward, all.gate_clip > 0);
    return all;
  };
  const Shape& shape = input_weights.shape;
  Cell cell = *real_cell(CellKind::gru, {input_weights.type, {3 * shape[0], shape[1]}}, shape[0],
                         directions, Key::of(key, "plain"), with_gates, Key::of(features, "plain"));
  cell.is_plain_rnn = true;
  return std::make_shared<Cell>(std::move(cell));
}

std::vector<TensorInfo> Recurrence::infer(const Infos& in) const {
  const Shape& shape = in[x]->shape;
  if (shape.size() != 3 || shape[2] != cell->input.shape[1] || in[x]->type != cell->input.type) {
    throw InvalidArgument("input",
                          "steps of " + to_string(with_shape(cell->input, {cell->input.shape[1]})),
                          to_string(*in[x]));
  }
  const std::size_t batch = shape[1 - time_axis()];
  require(batch > 0, "input", "at least one row", *in[x]);
  std::vector outputs{with_shape(cell->output_states[0],
                                 {shape[0], shape[1], cell->directions() * cell->outputs()})};
  for (const auto* states : {&cell->output_states, &cell->cell_states}) {
    if (states->empty()) continue;
    outputs.push_back(
        with_shape(states->front(), {cell->directions(), batch, states->front().shape[1]}));
  }
  const auto check_input = [&](Input slot, const char* operand, const TensorInfo& expected) {
    if (in[slot] != nullptr &&
        (in[slot]->shape != expected.shape || in[slot]->type != expected.type))
      throw InvalidArgument(operand, to_string(expected), to_string(*in[slot]));
  };
  check_input(first_h, "initial output state", outputs[last_h]);
  check_input(first_c, "initial cell state", outputs.back());
  check_input(lengths, "lengths", {DataType::S32, {batch}});
  check_input(mask, "mask", {DataType::BOOL, {shape[0], shape[1], 1}});
  return outputs;
}

AxisLinks Recurrence::links(const Infos& /*in*/) const {
  const std::size_t steps = time_axis();
  const std::size_t rows = 1 - steps;
  return {{AxisLink::apart, {rows, 1, 1, 0, rows}, {rows, 1, 1}},
          {AxisLink::time, {steps, no_axis, no_axis, no_axis, steps}, {steps}}};
}

}  // namespace qlstm::graph
