#include "quantize/calibration.hpp"

#include <algorithm>
#include <set>

#include "quantize/cell.hpp"
#include "tflite/lstm_node.hpp"

namespace qlstm::detail {
namespace {

/// Bounds the memory for recorded activations at 512 MiB.
constexpr std::size_t max_recorded_values = std::size_t{1} << 27;

bool is_among(const Node& node, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, node.name) > 0;
}

/// TFLite prescribes the output of these.
std::optional<Quantization> fixed_output(const Node& node) {
  if (is_among(node, {"SOFTMAX", "LOGISTIC"})) return Quantization{0x1p-8F, -128};
  if (node.name == "TANH") return Quantization{0x1p-7F, 0};
  return {};
}

/// Tensors that have to share a quantization.
struct Family {
  std::vector<int> members;
  std::vector<int> sources;  ///< The members that are computed, and not moved.
  std::optional<Quantization> fixed;
  bool symmetric = false;
};

std::vector<Family> find_families(const ModelPlan& plan) {
  std::vector<Family> families{{plan.inputs, plan.inputs}};
  for (const PlannedNode& planned : plan.nodes) {
    const Node& node = plan.graph.nodes[planned.index];
    Family own{{node.outputs[0]}};
    if (!only_moves(node)) {
      own.sources = own.members;
      own.fixed = fixed_output(node);
      own.symmetric = node.is_lstm() && needs_symmetric_output(read_lstm_weights(plan.graph, node));
    }
    std::erase_if(families, [&](const Family& other) {
      if (!only_moves(node) ||
          std::ranges::find_first_of(other.members, planned.plan->inputs) == other.members.end())
        return false;
      if (own.fixed && other.fixed && own.fixed != other.fixed)
        throw Unsupported(node.name +
                          " joins outputs whose quantizations TFLite fixes differently");
      own.members.insert(own.members.end(), other.members.begin(), other.members.end());
      own.sources.insert(own.sources.end(), other.sources.begin(), other.sources.end());
      if (other.fixed) own.fixed = other.fixed;
      own.symmetric = own.symmetric || other.symmetric;
      return true;
    });
    families.push_back(own);
  }
  return families;
}

/// Only a bias ahead of any layer norm can make up for a feature outside the input's range.
bool can_fold_constants(const ModelPlan& plan) {
  std::set<int> unchanged(plan.inputs.begin(), plan.inputs.end());
  return std::ranges::all_of(plan.nodes, [&](const PlannedNode& planned) {
    const Node& node = plan.graph.nodes[planned.index];
    if (std::ranges::none_of(planned.plan->inputs,
                             [&](int input) { return unchanged.contains(input); }))
      return true;
    if (node.name == "REVERSE_V2") return unchanged.insert(node.outputs[0]).second;
    return node.name == "FULLY_CONNECTED" ||
           (node.is_lstm() && !node.has_input(layer_norm_slot + 1));
  });
}

}  // namespace

bool only_moves(const Node& node) {
  return is_among(node, {"RESHAPE", "SQUEEZE", "EXPAND_DIMS", "TRANSPOSE", "STRIDED_SLICE",
                         "REVERSE_V2", "CONCATENATION"});
}

void require_float_model(const ModelPlan& plan) {
  plan.require_support();
  const auto ends = plan.operands(plan.inputs);
  if (ends.size() != 1 || ends[0].info.type != DataType::F32 || ends[0].info.shape.size() != 3) {
    throw InvalidArgument("model", "one float32 input [batch, steps, features]",
                          join(ends, [](const Operand& end) { return to_string(end.info); }));
  }
  std::set<std::string> refused;
  for (const PlannedNode& planned : plan.nodes) {
    const Node& node = plan.graph.nodes[planned.index];
    if (planned.plan->output.type != DataType::F32)
      throw InvalidArgument("model", "float32 operators", "a quantized " + node.name);
    const bool known =
        only_moves(node) || fixed_output(node) ||
        is_among(node, {"UNIDIRECTIONAL_SEQUENCE_LSTM", "FULLY_CONNECTED", "RELU", "RELU6"});
    const bool reads_constant = std::ranges::any_of(
        planned.plan->inputs, [&](int input) { return !plan.tensor(input).data.empty(); });
    if (!known || reads_constant ||
        (node.is_lstm() && plan.graph.input(node, 0).info.shape.size() != 3))
      refused.insert(node.name);
    if (node.is_lstm())
      require_quantizable(read_float_lstm(plan.graph, node),
                          "operator " + std::to_string(planned.index) + " ");
    for (std::size_t slot = 1; node.name == "FULLY_CONNECTED" && slot < 3; ++slot) {
      if (node.has_input(slot))
        require_finite(plan.graph.input(node, slot).name, plan.graph.constant(node, slot));
    }
  }
  if (!refused.empty())
    throw Unsupported(
        "the quantizer takes sequence LSTMs, fully connected layers, activations and data "
        "movement, but not this use of " +
        join(refused));
  plan.graph.find_lstm(0);
}

SampleRunner::SampleRunner(const CompileContext& context, std::span<const std::byte> model,
                           std::size_t steps, std::optional<std::size_t> until_lstm)
    : model_(Model::from_bytes(
          context, model, {.batch = 1, .steps = steps, .until_lstm = until_lstm, .fuse = false})) {}

std::map<std::size_t, Floats> SampleRunner::run(Values samples) {
  std::map<std::size_t, Floats> outputs;
  const auto record = [&](std::size_t index, const std::string& /*name*/, const Tensor& output) {
    Floats& all = outputs[index];
    if (output.info.type == DataType::F32) {
      std::ranges::copy(output.values<float>(), std::back_inserter(all));
      return;
    }
    const auto [scale, zero] = output.info.quantization;
    for (const std::int8_t code : output.values<std::int8_t>())
      all.push_back(scale * static_cast<float>(code - zero));
  };
  const TensorInfo input = model_.inputs()[0].info;
  for (; !samples.empty(); samples = samples.subspan(input.elements())) {
    model_.reset();
    model_.run({Tensor::from(input, samples.first(input.elements()))}, record);
  }
  return outputs;
}

Calibration::Calibration(const CompileContext& context, std::span<const std::byte> model,
                         const ModelPlan& plan, const Tensor& data) {
  const std::size_t steps = data.info.shape[1];
  SampleRunner first_lstm(context, model, steps, 0);
  const InputRange range = fit_input_range(data, can_fold_constants(plan), [&](Values samples) {
    return first_lstm.run(samples).rbegin()->second;
  });
  warnings = range.warnings;

  const std::size_t sample_size = steps * data.info.shape[2];
  std::size_t recorded = sample_size;
  for (const PlannedNode& planned : plan.nodes) recorded += planned.plan->output.elements();
  const int input = plan.inputs[0];
  values[input] = thin_out(range.tamed, sample_size, max_recorded_values / recorded * sample_size);
  for (auto& [index, outputs] : SampleRunner(context, model, steps).run(values[input])) {
    require_finite("the float output of operator " + std::to_string(index),
                   Tensor::from({DataType::F32, {outputs.size()}}, outputs));
    values[plan.graph.nodes[index].outputs[0]] = std::move(outputs);
  }

  for (Family& family : find_families(plan)) {
    if (family.sources == plan.inputs) family.fixed = range.quantization;
    if (!family.fixed) {
      Floats all;
      for (const int source : family.sources)
        all.insert(all.end(), values[source].begin(), values[source].end());
      family.fixed = fit_range(all, family.symmetric);
    }
    for (const int member : family.members) quantization[member] = *family.fixed;
  }
}

}  // namespace qlstm::detail
