// A model whose cells, dense layers and convolutions compute in float16. A Cast stands on each side
// of them, so all else stays float32, the inputs and outputs too.

#include <algorithm>

#include "base/half.hpp"
#include "formats/onnx/onnx.hpp"
#include "formats/onnx/rewriter.hpp"

namespace qlstm::graph::onnx {
namespace {

bool fits_halves(const ConstantPtr& weights) {
  const TensorPtr all = weights->values();
  return std::ranges::all_of(all->values<float>(), [](float x) { return std::abs(x) <= 65504; });
}

class HalfWriter final : public OnnxRewriter {
 public:
  HalfWriter(std::vector<std::byte> bytes, const std::filesystem::path& path)
      : OnnxRewriter(std::move(bytes), path, "float16_") {
    survey_file();
  }

 private:
  void consider(const Op& op) override {
    const std::string& type = op.node.type;
    const bool is_cell = type == "LSTM" || type == "GRU" || type == "RNN";
    const bool is_product = type == "MatMul" || type == "Gemm";
    // A signal's transforms have too wide a range, and narrow layers gain nothing.
    const ConstantPtr filters = type != "Conv"         ? nullptr
                                : weights_of(op, 1, 3) ? weights_of(op, 1, 3)
                                                       : weights_of(op, 1, 4);
    const bool is_wide = filters && std::min(filters->info.shape[0], filters->info.shape[1]) >= 16;
    if ((!is_cell && !is_wide && !(is_product && weights_of(op, 1, 2))) || !op.has(0) ||
        op.b.is_constant(op.in()))
      return;
    Indices slots;
    std::vector<ConstantPtr> weights;
    for (std::size_t slot = 1; slot < op.node.inputs.size(); ++slot) {
      const ConstantPtr values = op.has(slot) ? op.b.graph.values[op.in(slot)].constant : nullptr;
      if (!values || !weights_of(op, slot, values->info.shape.size())) continue;
      slots.push_back(slot);
      weights.push_back(values);
    }
    if (slots.empty() || slots[0] != 1 || !std::ranges::all_of(weights, fits_halves)) return;
    const Names stored =
        constants_for(op, Key(), weights, [&](Replacement& to) {
          Names names;
          for (const ConstantPtr& values : weights)
            names.push_back(to.add_constant(narrowed_to_halves(*values->values())));
          return names;
        }).value();

    Replacement& to = replacement_of(op);
    Names inputs = copied(op.node.inputs);
    constexpr std::size_t lengths = 4;
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
      if (const auto known = std::ranges::find(slots, slot); known != slots.end()) {
        inputs[slot] = stored.begin()[known - slots.begin()];
      } else if (op.has(slot) && slot != lengths) {
        inputs[slot] = to.add_node("Cast", {inputs[slot]}, {}, integer_attribute("to", float16));
      }
    }
    Names halves;
    for (const Name output : op.node.outputs)
      halves.push_back(output.empty() ? "" : to.fresh_name());
    to.add_node(type, inputs, halves,
                op.node.message.without({NodeField::input, NodeField::output, NodeField::type}));
    for (std::size_t i = 0; i < halves.size(); ++i) {
      if (!halves[i].empty())
        to.add_node("Cast", {halves[i]}, copied({op.node.outputs[i]}),
                    integer_attribute("to", float32));
    }
  }
};

}  // namespace

RewriterPtr half_writer(std::vector<std::byte> bytes, const std::filesystem::path& path) {
  return std::make_unique<HalfWriter>(std::move(bytes), path);
}

}  // namespace qlstm::graph::onnx
