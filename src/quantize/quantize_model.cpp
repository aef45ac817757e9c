#include <cmath>

#include "quantize/calibration.hpp"
#include "quantize/cell.hpp"
#include "quantize/weights.hpp"
#include "quantize/writer.hpp"

namespace qlstm {

using namespace detail;

namespace {

constexpr double poor_db = 20;

/// The quantized weights of a float model's layers, by operator index.
struct Layers {
  Layers(const ModelPlan& plan, const Calibration& seen) {
    for (const PlannedNode& planned : plan.nodes) {
      const Node& node = plan.graph.nodes[planned.index];
      const Floats& inputs = seen.values.at(node.inputs[0]);
      const Quantization input = seen.quantization.at(node.inputs[0]);
      if (node.is_lstm()) {
        const LstmExtent extent = lstm_extent(plan.graph, node);
        lstms[planned.index] =
            quantize_cell(read_float_lstm(plan.graph, node), {inputs, extent.steps, extent.layout},
                          input, seen.quantization.at(node.outputs[0]));
      } else if (node.name == "FULLY_CONNECTED") {
        const Tensor weights = plan.graph.constant(node, 1);
        const Affine affine =
            quantize_affine(weights, plan.graph.optional_constant(node, 2),
                            {inputs, weights.info.shape[1], input}, input.scale, true);
        const auto& options = node.options<fb::DenseOptions>();
        dense[planned.index] = {
            .weights = affine.weights,
            .bias = quantize_bias(affine.bias, affine.weights.info, input.scale),
            .activation = to_activation(options.fused()),
            .keep_rank = options.keep_rank()};
      }
    }
  }

  std::map<std::size_t, QuantizedLstm> lstms;
  std::map<std::size_t, FullyConnectedParams> dense;
};

/// An operator without weights, as it is in the float model.
int copy_node(ModelWriter& writer, const ModelPlan& plan, const PlannedNode& planned,
              std::vector<int> inputs, const TensorInfo& output) {
  const Node& node = plan.graph.nodes[planned.index];
  if (!planned.plan->prepare)
    return writer.add("RESHAPE",
                      {inputs[0], writer.integers({output.shape.begin(), output.shape.end()})},
                      output);
  for (std::size_t slot = inputs.size(); slot < node.inputs.size(); ++slot) {
    inputs.push_back(
        writer.integers(plan.graph.integers(node, slot), plan.graph.input(node, slot).info.shape));
  }
  fb::OperatorEntryT entry;
  node.entry->UnPackTo(&entry);
  return writer.add(node.name, inputs, output,
                    entry.options.value != nullptr ? std::move(entry.options) : fb::OptionsUnion());
}

/// The shapes are those of `plan`.
std::vector<std::byte> write_model(const ModelPlan& plan, const Calibration& seen,
                                   const Layers& layers, bool int8_ends) {
  const auto as_int8 = [&](int tensor) {
    return TensorInfo{DataType::QASYMM8_SIGNED, plan.tensor(tensor).info.shape,
                      seen.quantization.at(tensor)};
  };
  ModelWriter writer;
  const int source = plan.inputs[0];
  const int input = writer.tensor(int8_ends ? as_int8(source) : plan.tensor(source).info,
                                  plan.tensor(source).name);
  std::map<int, int> written{
      {source, int8_ends ? input : writer.add("QUANTIZE", {input}, as_int8(source))}};
  for (const PlannedNode& planned : plan.nodes) {
    const Node& node = plan.graph.nodes[planned.index];
    std::vector<int> inputs;
    for (const int tensor : planned.plan->inputs) inputs.push_back(written.at(tensor));
    const int output = node.outputs[0];
    if (node.is_lstm()) {
      written[output] = writer.add_lstm(inputs[0], layers.lstms.at(planned.index),
                                        lstm_extent(plan.graph, node).layout);
    } else if (layers.dense.contains(planned.index)) {
      written[output] =
          writer.add_dense(inputs[0], layers.dense.at(planned.index), as_int8(output));
    } else {
      written[output] = copy_node(writer, plan, planned, inputs, as_int8(output));
    }
  }
  std::vector<int> outputs;
  outputs.reserve(plan.outputs.size());
  for (const int tensor : plan.outputs) {
    outputs.push_back(
        int8_ends ? written.at(tensor)
                  : writer.add("DEQUANTIZE", {written.at(tensor)}, plan.tensor(tensor).info));
  }
  return writer.finish(input, outputs);
}

std::size_t weight_bytes(const Graph& graph, const Node& node) {
  std::size_t bytes = 0;
  for (std::size_t slot = 0; slot < node.inputs.size(); ++slot)
    bytes += node.has_input(slot) ? graph.input(node, slot).data.size() : 0;
  return bytes;
}

LayerReport compare(std::string name, Values truth, Values got, Quantization quantization) {
  double signal = 0;
  double noise = 0;
  double saturated = 0;
  for (std::size_t i = 0; i < truth.size(); ++i) {
    signal += std::pow(truth[i], 2);
    noise += std::pow(truth[i] - got[i], 2);
    saturated += saturates(truth[i], quantization) ? 1 : 0;
  }
  return {std::move(name), noise > 0 ? 10 * std::log10(signal / noise) : INFINITY,
          saturated / static_cast<double>(truth.size())};
}

/// Runs both models on some of the data, outliers and all.
std::vector<LayerReport> measure(const CompileContext& context,
                                 std::span<const std::byte> float_model, const ModelPlan& plan,
                                 const Calibration& seen, const Layers& layers,
                                 const Tensor& data) {
  const Shape& shape = data.info.shape;
  const Floats samples = thin_out(data.values<float>(), shape[1] * shape[2], 16384 * shape[2]);
  const std::vector<std::byte> int8_model = write_model(plan, seen, layers, false);
  const Graph int8_graph(int8_model);
  auto truth = SampleRunner(context, float_model, shape[1]).run(samples);
  auto got = SampleRunner(context, int8_model, shape[1]).run(samples);
  std::vector reports{compare("input", samples, got[0], seen.quantization.at(plan.inputs[0]))};
  for (std::size_t i = 0; i < plan.nodes.size(); ++i) {
    const std::size_t index = plan.nodes[i].index;
    const Node& node = plan.graph.nodes[index];
    if (only_moves(node)) continue;
    // Operator 0 of the int8 model quantizes the input.
    LayerReport report =
        compare(std::to_string(index) + " " + (node.is_lstm() ? "LSTM" : node.name), truth[index],
                got[i + 1], seen.quantization.at(node.outputs[0]));
    report.float_bytes = weight_bytes(plan.graph, node);
    report.int8_bytes = weight_bytes(int8_graph, int8_graph.nodes[i + 1]);
    reports.push_back(report);
  }
  return reports;
}

/// A slice's constants are copied as they are, which may not suit another size.
void check_shapes(std::span<const std::byte> bytes) {
  const ModelPlan inferred(bytes, {});
  inferred.require_support();
  const Graph stated(bytes);
  for (const PlannedNode& planned : inferred.nodes) {
    const Node& node = stated.nodes[planned.index];
    if (stated.output(node).info.shape != planned.plan->output.shape) {
      throw Unsupported(node.name +
                        " has the float model's batch or steps built in; quantize with those");
    }
  }
}

}  // namespace

QuantizedModel quantize_model(const CompileContext& context,
                              std::span<const std::byte> float_tflite, const Tensor& calibration,
                              const ModelQuantizerOptions& options) {
  const std::vector<std::byte> aligned(float_tflite.begin(), float_tflite.end());
  const ModelPlan target(aligned, {options.batch, options.steps});
  require_float_model(target);
  check_calibration(calibration, target.tensor(target.inputs[0]).info.shape[2]);
  const ModelPlan sampled(aligned, {1, calibration.info.shape[1]});
  try {
    sampled.require_support();
  } catch (const Unsupported& error) {
    throw InvalidArgument("calibration", "a number of steps that the model can take",
                          to_string(calibration.info.shape) + ", with which " + error.what());
  }

  const Calibration seen(context, aligned, sampled, calibration);
  const Layers layers(sampled, seen);
  QuantizedModel result{write_model(target, seen, layers, options.int8_ends),
                        measure(context, aligned, sampled, seen, layers, calibration),
                        seen.warnings};
  check_shapes(result.tflite);
  for (const auto& [index, lstm] : layers.lstms) {
    const std::string subject = "layer " + std::to_string(index) + ": ";
    for (const std::string& warning : lstm.warnings) result.warnings.push_back(subject + warning);
    if (lstm.peephole() && lstm.output_state.shape != lstm.cell_state.shape) {
      result.warnings.push_back(subject +
                                "TFLite mishandles peepholes under a projection of another width, "
                                "so its results will differ");
    }
  }
  for (const LayerReport& layer : std::span(result.layers).subspan(1)) {
    if (layer.signal_to_noise_db >= poor_db) continue;
    result.warnings.push_back(
        "layer " + layer.name +
        ": accuracy is poor, below 20 dB; check the task's own metric, and "
        "that the features have similar scales and the calibration data is typical");
  }
  return result;
}

}  // namespace qlstm
