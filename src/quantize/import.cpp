#include "base/checker.hpp"
#include "qlstm/quantizer.hpp"
#include "quantize/state_dict.hpp"
#include "quantize/writer.hpp"

namespace qlstm {

using namespace detail;

namespace {

int add_direction(ModelWriter& writer, int input, const LstmWeights& weights,
                  const std::string& name) {
  const Shape shape = writer.info(input).shape;
  const Shape& matrix = weights.forget_gate.input_weights->info.shape;
  if (matrix[1] != shape[2]) {
    throw InvalidArgument(
        name, "weights for the " + std::to_string(shape[2]) + " outputs of the layer before",
        "ones for " + std::to_string(matrix[1]));
  }
  const auto rows = [&](std::size_t width) { return TensorInfo{DataType::F32, {shape[0], width}}; };
  const FloatLstmParams params{weights, rows(matrix[1]),
                               rows(weights.forget_gate.recurrent_weights->info.shape[1]),
                               rows(matrix[0])};
  return writer.add_lstm(input, validated(params), Layout::batch_major);
}

int add_reversal(ModelWriter& writer, int input) {
  return writer.add("REVERSE_V2", {input, writer.integers({1})}, writer.info(input));
}

int add_layer(ModelWriter& writer, int input, const RecurrentLayer& layer) {
  const int forward = add_direction(writer, input, layer.forward, layer.name);
  if (!layer.backward) return forward;
  const int backward = add_reversal(
      writer,
      add_direction(writer, add_reversal(writer, input), *layer.backward, layer.name + "_reverse"));
  TensorInfo both = writer.info(forward);
  both.shape[2] += writer.info(backward).shape[2];
  fb::ConcatOptionsT options;
  options.axis = 2;
  return writer.add("CONCATENATION", {forward, backward}, both, as_union(options));
}

int add_last_step(ModelWriter& writer, int input) {
  const Shape shape = writer.info(input).shape;
  fb::SliceOptionsT options;
  options.begin_mask = options.end_mask = 0b101;
  options.shrink_mask = 0b010;
  return writer.add(
      "STRIDED_SLICE",
      {input, writer.integers({0, -1, 0}), writer.integers({0, 0, 0}), writer.integers({1, 1, 1})},
      {DataType::F32, {shape[0], shape[2]}}, as_union(options));
}

}  // namespace

ImportedModel import_safetensors(std::span<const std::byte> bytes, const ImportOptions& options) {
  Safetensors file(bytes);
  const std::vector<RecurrentLayer> layers = take_lstms(file, options.lstms);
  const TensorInfo described{
      DataType::F32,
      {options.batch, options.steps, layers[0].forward.forget_gate.input_weights->info.shape[1]}};
  Checker check;
  check.info("input", described, {DataType::F32});
  check.raise();

  ModelWriter writer;
  const int input = writer.tensor(described, "input");
  int last = input;
  for (const RecurrentLayer& layer : layers) last = add_layer(writer, last, layer);
  if (options.last_step) last = add_last_step(writer, last);
  if (options.head) {
    FullyConnectedParams head = take_head(file, *options.head, writer.info(last).shape.back());
    head.input = writer.info(last);
    last = writer.add_dense(last, head, output_info(head));
  }
  return {writer.finish(input, {last}), file.untaken()};
}

}  // namespace qlstm
