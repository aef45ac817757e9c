// A dynamic-range model from a float one, in operators that ONNX Runtime has.
//
//   LSTM          DynamicQuantizeLSTM
//   MatMul, Gemm  DynamicQuantizeMatMul
//   GRU, RNN,     int8 weights, which are multiplied by their scales. It has no other form of
//   Gather        these, nor of a batch-major LSTM. We run such a cell on the int8 weights.
//   Conv          The same, since its ConvInteger is slower than float and ties a batch's rows
//                 together. The node's description allows us int8 products.

#include <algorithm>

#include "base/real_matrix.hpp"
#include "formats/onnx/onnx.hpp"
#include "formats/onnx/rewriter.hpp"

namespace qlstm::graph::onnx {
namespace {

/// Codes, and a scale for each row.
struct Codes {
  /// A row has the last `axes`.
  explicit Codes(const ConstantPtr& weights, std::size_t axes = 1) {
    const Shape& shape = weights->info.shape;
    const Shape outer(shape.begin(), shape.end() - signed_size(axes));
    Tensor rows = weights->copy();
    rows.info.shape = {element_count(outer), rows.info.elements() / element_count(outer)};
    codes = quantized_weights(rows, true);
    scales = Tensor::from({DataType::F32, outer}, codes.info.channel_scales);
    codes.info = {DataType::QASYMM8_SIGNED, shape};
  }
  /// As ONNX Runtime takes them: with the last two axes exchanged, then scales and zero points.
  /// They are uint8, because its sums of int8 weights saturate on processors without VNNI.
  Names add_turned(Replacement& to) const {
    Tensor turned = *rearranged(make_constant(codes), [](TaskList&, const StridedView& all) {
                       return all.transposed(all.rank() == 2 ? Shape{1, 0} : Shape{0, 2, 1});
                     })->values();
    Tensor zeros = Tensor::zeros({DataType::QASYMM8, scales.info.shape});
    turned.info.type = DataType::QASYMM8;
    for (Tensor* shifted : {&turned, &zeros}) {
      for (std::byte& code : shifted->data) code ^= std::byte{128};
    }
    return {to.add_constant(turned), to.add_constant(scales), to.add_constant(zeros)};
  }
  /// With the codes' rank.
  Tensor scale_column() const {
    Tensor column = scales;
    column.info.shape.resize(codes.info.shape.size(), 1);
    return column;
  }

  Tensor codes;
  Tensor scales;
};

std::string add_scaling(Replacement& to, const std::string& codes, const std::string& scales,
                        const Names& outputs = {}) {
  return to.add_node(
      "Mul", {to.add_node("Cast", {codes}, {}, integer_attribute("to", float32)), scales}, outputs);
}

bool is_scaled_cell(const Op& op) {
  return op.node.type == "GRU" || op.node.type == "RNN" ||
         (op.node.type == "LSTM" && op.flag("layout"));
}

class DynamicWriter final : public OnnxRewriter {
 public:
  DynamicWriter(std::vector<std::byte> bytes, const std::filesystem::path& path)
      : OnnxRewriter(std::move(bytes), path, "int8_") {
    survey_file();
  }

 private:
  void consider(const Op& op) override {
    if (op.node.type == "LSTM" || is_scaled_cell(op)) replace_cell(op);
    if (op.node.type == "Conv") replace_convolution(op);
    if (op.node.type == "Gather" && op.integer("axis", 0) == 0) replace_embedding(op);
    if (op.node.type == "MatMul" || (op.node.type == "Gemm" && !op.flag("transA") &&
                                     op.real("alpha", 1) == 1 && op.real("beta", 1) == 1))
      replace_product(op);
  }

  void replace_cell(const Op& op) {
    const bool scaled = is_scaled_cell(op);
    const std::vector weights{weights_of(op, 1, 3), weights_of(op, 2, 3)};
    const auto stored = constants_for(op, Key::of(scaled), weights, [&](Replacement& to) {
      Names all;
      for (const ConstantPtr& matrix : weights) {
        const Codes own(matrix);
        std::ranges::copy(
            scaled ? Names{to.add_constant(own.codes), to.add_constant(own.scale_column())}
                   : own.add_turned(to),
            std::back_inserter(all));
      }
      return all;
    });
    if (!stored) return;
    Replacement& to = replacement_of(op);
    const Names& s = *stored;
    Names inputs = copied(op.node.inputs);
    inputs[1] = scaled ? add_scaling(to, s[0], s[1]) : s[0];
    inputs[2] = scaled ? add_scaling(to, s[2], s[3]) : s[3];
    if (!scaled) inputs.resize(8);
    if (!scaled) inputs.insert(inputs.end(), {s[1], s[2], s[4], s[5]});
    std::string rest =
        op.node.message.without({NodeField::input, NodeField::output, NodeField::type,
                                 NodeField::domain, NodeField::attribute});
    for (const auto& [name, attribute] : op.node.attributes) {
      if (scaled || name != "layout") put(rest, NodeField::attribute, attribute.message.bytes());
    }
    to.add_node(scaled ? op.node.type : "DynamicQuantizeLSTM", inputs, copied(op.node.outputs),
                rest);
  }

  void replace_convolution(const Op& op) {
    const ConstantPtr filters = weights_of(op, 1, 3) ? weights_of(op, 1, 3) : weights_of(op, 1, 4);
    if (!filters || op.integer("group", 1) != 1) return;
    const Shape& shape = filters->info.shape;
    if (!suits_int8_convolution(shape[0], shape[1], element_count(shape) / shape[0] / shape[1],
                                shape.size() == 3))
      return;
    const Names stored =
        constants_for(
            op, Key::of(op.node.type == "Gather", op.node.type == "Conv"), {filters},
            [&](Replacement& to) {
              const Codes own(filters, shape.size() - 1);
              return Names{to.add_constant(own.codes), to.add_constant(own.scale_column())};
            })
            .value();
    Replacement& to = replacement_of(op);
    Names inputs = copied(op.node.inputs);
    inputs[1] = add_scaling(to, stored[0], stored[1]);
    std::string rest = op.node.message.without(
        {NodeField::input, NodeField::output, NodeField::type, NodeField::description});
    put(rest, NodeField::description, int8_products_mark);
    to.add_node("Conv", inputs, copied(op.node.outputs), rest);
  }

  void replace_embedding(const Op& op) {
    const ConstantPtr table = weights_of(op, 0, 2);
    if (!op.has(1) || op.b.is_constant(op.in(1))) return;
    const auto stored = constants_for(
        op, Key::of(op.node.type == "Gather", op.node.type == "Conv"), {table},
        [&](Replacement& to) {
          const Codes own(table);
          return Names{to.add_constant(own.codes), to.add_constant(own.scale_column())};
        });
    if (!stored) return;
    Replacement& to = replacement_of(op);
    const auto rows = [&](const std::string& all) {
      return to.add_node("Gather", {all, std::string(op.node.input(1))});
    };
    const std::string codes = rows(stored->front());
    add_scaling(to, codes, rows(stored->back()), copied(op.node.outputs));
  }

  void replace_product(const Op& op) {
    if (!weights_of(op, 1, 2) || op.b.is_constant(op.in())) return;
    const ConstantPtr rows =
        op.b.known(op.flag("transB") ? op.in(1) : op.b.transpose(op.in(1), {1, 0}), "weights");
    if (rows->info.shape[1] > max_dynamic_depth) return;
    const auto stored =
        constants_for(op, Key::of(op.node.type == "Gather", op.node.type == "Conv"), {rows},
                      [&](Replacement& to) { return Codes(rows).add_turned(to); });
    if (!stored) return;
    Replacement& to = replacement_of(op);
    Names inputs = *stored;
    inputs.emplace(inputs.begin(), op.node.input(0));
    const std::string product =
        to.add_node("DynamicQuantizeMatMul", inputs, op.has(2) ? Names() : copied(op.node.outputs));
    if (op.has(2))
      to.add_node("Add", {product, std::string(op.node.input(2))}, copied(op.node.outputs));
  }
};

}  // namespace

RewriterPtr dynamic_writer(std::vector<std::byte> bytes, const std::filesystem::path& path) {
  return std::make_unique<DynamicWriter>(std::move(bytes), path);
}

}  // namespace qlstm::graph::onnx
