#include "api/cell_operands.hpp"

#include <algorithm>
#include <cstring>

#include "base/checker.hpp"

namespace qlstm::detail {
namespace {

constexpr const char* backward_prefix = "backward.";
/// In the order of GateFunction::Kind.
constexpr std::array gate_function_names{"sigmoid",     "tanh",       "relu",
                                         "clamp",       "affine",     "hard_sigmoid",
                                         "scaled_tanh", "leaky_relu", "thresholded_relu",
                                         "elu",         "softsign",   "softplus"};

/// The operands that have not been taken yet.
class GivenOperands {
 public:
  explicit GivenOperands(exec::NamedTensors all) : left_(std::move(all)) {}

  std::vector<std::string> directions() const {
    const auto next = left_.lower_bound(backward_prefix);
    if (next == left_.end() || !next->first.starts_with(backward_prefix)) return {""};
    return {"", backward_prefix};
  }

  std::optional<Tensor> take(const std::string& name) {
    auto entry = left_.extract(name);
    return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
  }

  Tensor require(const std::string& name) {
    std::optional<Tensor> tensor = take(name);
    if (!tensor) throw InvalidArgument(name, "an operand of that name", "none");
    return std::move(*tensor);
  }

  /// With int8 and int16 as the types that have no zero point.
  std::optional<Tensor> take_symmetric(const std::string& name) {
    std::optional<Tensor> tensor = take(name);
    if (tensor && tensor->info.type == DataType::QASYMM8_SIGNED)
      tensor->info.type = DataType::QSYMM8;
    return tensor;
  }

  float number(const std::string& name) {
    return numbers(name, 1).value_or(std::array<float, 2>())[0];
  }

  void function(const std::string& name, GateFunction& chosen) {
    for (std::size_t kind = 0; kind < gate_function_names.size(); ++kind) {
      if (const auto values = numbers(name + "." + gate_function_names[kind], 2)) {
        chosen = {static_cast<GateFunction::Kind>(kind), (*values)[0], (*values)[1]};
        return;
      }
    }
  }

  void finish() const {
    if (left_.empty()) return;
    throw InvalidArgument(
        "operands", "only those of this kind of cell",
        join(left_, [](const auto& entry) { return "'" + printable(entry.first) + "'"; }));
  }

 private:
  std::optional<std::array<float, 2>> numbers(const std::string& name, std::size_t most) {
    const std::optional<Tensor> tensor = take(name);
    if (!tensor) return {};
    if (tensor->info.type != DataType::F32 || tensor->data.size() > most * sizeof(float) ||
        tensor->data.size() % sizeof(float) != 0)
      throw InvalidArgument(name, most == 1 ? "one float" : "up to two floats",
                            to_string(tensor->info));
    std::array<float, 2> values{};
    std::ranges::copy(tensor->data, std::as_writable_bytes(std::span(values)).begin());
    return values;
  }

  exec::NamedTensors left_;
};

}  // namespace

RecurrentParams recurrent_params(CellKind kind, const exec::NamedTensors& operands) {
  GivenOperands all(operands);
  RecurrentParams params{kind};
  for (const std::string& prefix : all.directions()) {
    RecurrentWeights& own = prefix.empty() ? params.forward : params.backward.emplace();
    own = {all.require(prefix + "input_weights"),   all.require(prefix + "recurrent_weights"),
           all.take(prefix + "input_bias"),         all.take(prefix + "recurrent_bias"),
           all.take(prefix + "peephole_weights"),   all.take(prefix + "layer_norm_weights"),
           all.take(prefix + "projection_weights"), all.take(prefix + "projection_bias")};
    all.function(prefix + "gate", own.gate);
    all.function(prefix + "candidate", own.candidate);
    all.function(prefix + "output", own.output);
  }
  params.gate_clip = all.number("gate_clip");
  params.cell_clip = all.number("cell_clip");
  params.projection_clip = all.number("projection_clip");
  all.finish();
  return params;
}

std::vector<QLstmParams> integer_params(const exec::NamedTensors& operands) {
  GivenOperands all(operands);
  std::vector<QLstmParams> directions;
  for (const std::string& prefix : all.directions()) {
    QLstmParams& own = directions.emplace_back();
    for (const auto& [name, gate] : {std::pair("input_gate.", &own.input_gate),
                                     {"forget_gate.", &own.forget_gate},
                                     {"cell_gate.", &own.cell_gate},
                                     {"output_gate.", &own.output_gate}}) {
      const std::string stem = prefix + name;
      *gate = {all.take_symmetric(stem + "input_weights"),
               all.take_symmetric(stem + "recurrent_weights"),
               all.take(stem + "bias"),
               all.take(stem + "peephole_weights"),
               all.take(stem + "layer_norm_weights"),
               all.number(stem + "intermediate_scale")};
    }
    own.projection_weights = all.take_symmetric(prefix + "projection_weights");
    own.projection_bias = all.take(prefix + "projection_bias");
    own.cell_clip = all.number(prefix + "cell_clip");
    own.projection_clip = all.number(prefix + "projection_clip");
    own.input = all.require(prefix + "input").info;
    own.output_state = all.require(prefix + "output_state").info;
    own.cell_state = all.require(prefix + "cell_state").info;
    own.hidden = all.require(prefix + "hidden").info.quantization;
    if (const std::optional<Tensor> output = all.take(prefix + "output")) own.output = output->info;
  }
  all.finish();
  return directions;
}

}  // namespace qlstm::detail
