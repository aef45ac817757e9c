#include "python/stack.hpp"

#include "base/real_matrix.hpp"
#include "exec/planner.hpp"
#include "graph/builder.hpp"

namespace qlstm::graph {
namespace {

class Stack : public Source {
 public:
  Stack(std::vector<CellPtr> cells, Layout layout) : cells_(std::move(cells)), layout_(layout) {
    const Cell& first = *cells_[0];
    const std::size_t rows = cells_.size() * first.directions();
    const auto floats = [](Shape shape) { return TensorInfo{DataType::F32, std::move(shape)}; };
    inputs.push_back({"input", floats({1, 1, first.input.shape[1]}), {0, 1}});
    outputs.push_back({"output", floats({1, 1, first.directions() * first.outputs()}), {0, 1}});
    const auto add_state = [&](const std::string& name, std::size_t width) {
      inputs.push_back({name + "0", floats({rows, 1, width}), {1}, true});
      outputs.push_back({name + "_n", floats({rows, 1, width}), {1}});
    };
    add_state("h", first.outputs());
    if (!first.cell_states.empty()) add_state("c", first.cell_states[0].shape[1]);
    inputs.push_back({"lengths", {DataType::S32, {1}}, {0}, true});
  }

  Graph lower(const Request& request) const override {
    Graph graph;
    Builder b(graph, request.thorough);
    b.take_inputs(inputs, request);
    Id x = graph.inputs[0];
    std::vector<Ids> states(outputs.size());
    for (std::size_t layer = 0; layer < cells_.size(); ++layer) {
      b.origin = layer;
      graph.origins.push_back({layer, cells_[layer]->description()});
      const std::size_t directions = cells_[layer]->directions();
      Ids operands(Recurrence::input_count, none);
      operands[Recurrence::x] = x;
      operands[Recurrence::lengths] = graph.inputs.back();
      for (std::size_t part = 1; part < outputs.size(); ++part) {
        if (graph.inputs[part] != none)
          operands[part] = b.part(graph.inputs[part], 0, layer * directions, directions);
      }
      const Ids results = b.add_all(Recurrence{.cell = cells_[layer], .layout = layout_}, operands);
      for (std::size_t part = 1; part < results.size(); ++part)
        states[part].push_back(results[part]);
      x = results[Recurrence::y];
    }
    graph.outputs.push_back(x);
    for (const Ids& parts : std::span(states).subspan(1))
      graph.outputs.push_back(b.concat(parts, 0));
    return graph;
  }

 private:
  std::vector<CellPtr> cells_;
  Layout layout_;
};

void quantize_matrices(RecurrentWeights& weights) {
  for (Tensor* matrix : {&weights.input_weights, &weights.recurrent_weights,
                         weights.projection_weights ? &*weights.projection_weights : nullptr}) {
    if (matrix == nullptr) continue;
    require_finite("weights", *matrix);
    *matrix = quantized_weights(*matrix, true);
  }
}

}  // namespace
}  // namespace qlstm::graph

namespace qlstm::python {

exec::Program stack_of(const CompileContext& context, std::vector<RecurrentParams> layers,
                       Layout layout, bool quantize) {
  std::vector<graph::CellPtr> cells;
  for (RecurrentParams& layer : layers) {
    detail::Checker check;
    check.add(validate(layer), "layer " + std::to_string(cells.size()) + " ");
    check.raise();
    if (quantize) graph::quantize_matrices(layer.forward);
    if (quantize && layer.backward) graph::quantize_matrices(*layer.backward);
    const auto params = std::make_shared<const RecurrentParams>(std::move(layer));
    cells.push_back(graph::real_cell(params->kind, params->forward.input_weights.info,
                                     params->forward.recurrent_weights.info.shape[1],
                                     params->backward ? 2 : 1, graph::Key::of(cells.size()),
                                     [params] { return *params; }));
  }
  const auto source = std::make_shared<graph::Stack>(std::move(cells), layout);
  graph::Specializer(source, {}).example(graph::Stage::found);  // Throws unless the layers fit.
  return graph::Planner::program(context, source, {});
}

}  // namespace qlstm::python
