#include <algorithm>

#include "formats/safetensors/state_dict.hpp"
#include "formats/tflite/writer.hpp"
#include "graph/expressions.hpp"
#include "qlstm/quantizer.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::graph {
namespace {

Id add_direction(Builder& b, Id input, const LstmWeights& weights, const std::string& name) {
  const std::size_t width = b.shape(input)[2];
  const Shape& matrix = weights.forget_gate.input_weights->info.shape;
  if (matrix[1] != width) {
    throw InvalidArgument(
        name, "weights for the " + std::to_string(width) + " outputs of the layer before",
        "ones for " + std::to_string(matrix[1]));
  }
  RecurrentParams params = stacked_lstm(weights, Activation::tanh);
  const CellPtr cell =
      real_cell(params.kind, params.forward.input_weights.info,
                params.forward.recurrent_weights.info.shape[1], 1, {}, [=] { return params; });
  return b.add(Recurrence{cell, Layout::batch_major}, {input, none, none, none, none});
}

Id add_layer(Builder& b, Id input, const RecurrentLayer& layer) {
  const Id forward = add_direction(b, input, layer.forward, layer.name);
  if (!layer.backward) return forward;
  const Id backward =
      add_direction(b, b.reverse(input, 1), *layer.backward, layer.name + "_reverse");
  return b.concat({forward, b.reverse(backward, 1)}, 2);
}

}  // namespace
}  // namespace qlstm::graph

qlstm::ImportedModel qlstm::import_safetensors(std::span<const std::byte> bytes,
                                               const ImportOptions& options) {
  using namespace graph;
  Safetensors file(bytes);
  const std::vector<RecurrentLayer> layers = take_lstms(file, options.lstms);
  const TensorInfo described{
      DataType::F32,
      {options.batch, options.steps, layers[0].forward.forget_gate.input_weights->info.shape[1]}};
  Checker check;
  check.info("input", described, {DataType::F32});
  check.raise();

  Graph model;
  Builder b(model, true);
  Id last = model.inputs.emplace_back(b.placeholder(described));
  for (const RecurrentLayer& layer : layers) last = add_layer(b, last, layer);
  if (options.last_step) last = b.pick(last, 1, -1);
  if (options.head) {
    const FullyConnectedParams head = take_head(file, *options.head, b.shape(last).back());
    last =
        with_weights({&b, last}, Dense{}, b.constant(head.weights), b.constant(head.bias.value()));
  }
  model.outputs = {last};
  // Only a model that runs forward can go on where its last call ended.
  if (std::ranges::none_of(layers,
                           [](const RecurrentLayer& layer) { return layer.backward.has_value(); }))
    graph::tflite::keep_states(model);
  // One fixed step would say that the model is a frame of a stream.
  return {graph::tflite::write(model, {.tensors = {"input"}, .free_steps = options.steps == 1}),
          file.untaken()};
}
