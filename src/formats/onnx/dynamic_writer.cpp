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
#include "formats/onnx/lowering.hpp"
#include "formats/onnx/onnx.hpp"

namespace qlstm::graph::onnx {
namespace {

constexpr Name runtime_domain = "com.microsoft";
using Names = std::vector<std::string>;

/// What takes the place of some nodes of one graph.
struct Replacement {
  /// Returns the first output.
  std::string add_node(Name type, const Names& inputs, Names outputs = {},
                       std::string message = {}) {
    if (outputs.empty()) outputs = {fresh_name()};
    for (const std::string& name : inputs) put(message, NodeField::input, name);
    for (const std::string& name : outputs) put(message, NodeField::output, name);
    put(message, NodeField::type, type);
    if (type.starts_with("DynamicQuantize")) put(message, NodeField::domain, runtime_domain);
    nodes.push_back(message);
    reads.insert(reads.end(), inputs.begin(), inputs.end());
    return outputs[0];
  }
  std::string add_constant(const Tensor& values) {
    std::string name = fresh_name();
    constants.emplace_back(name, tensor_message(name, values));
    return name;
  }
  std::string fresh_name() { return prefix + std::to_string(names++); }

  std::string prefix;
  std::size_t names = 0;
  Names nodes{};
  Names reads{};
  std::vector<std::pair<std::string, std::string>> constants{};
  std::size_t layer = 0;
};

std::string integer_attribute(Name name, std::int64_t value) {
  constexpr std::int64_t integer_type = 2;
  std::string attribute;
  put(attribute, AttributeField::name, name);
  put(attribute, AttributeField::integer, value);
  put(attribute, AttributeField::type, integer_type);
  std::string field;
  put(field, NodeField::attribute, attribute);
  return field;
}

Names copied(const std::vector<Name>& names) { return {names.begin(), names.end()}; }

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

/// The inputs of a Loop that its body hands on unchanged, which is how tf2onnx passes weights. Such
/// an input i is the body's input i and output i - 1, and the node's output i - 2.
Indices handed_on(const FileNode& node) {
  const auto found = node.attributes.find("body");
  if (node.type != "Loop" || found == node.attributes.end() || !found->second.graph) return {};
  const FileGraph& body = *found->second.graph;
  Indices slots;
  for (std::size_t i = 2; i < std::min({node.inputs.size(), body.inputs.size(),
                                        body.outputs.size() + 1, node.outputs.size() + 2});
       ++i) {
    Name result = body.outputs[i - 1].text(PortField::name);
    while (const FileNode* copy = body.producer(result, "Identity")) result = copy->input(0);
    if (result == body.inputs[i].text(PortField::name)) slots.push_back(i);
  }
  return slots;
}

/// Inputs of a Loop that are left out, with the values that its body reads from outside instead.
using Hoisted = std::map<std::size_t, Name>;

class OnnxRewriter final : public Rewriter {
 public:
  OnnxRewriter(std::vector<std::byte> bytes, const std::filesystem::path& path)
      : file_(std::move(bytes), path) {
    while (file_.model.bytes().find(prefix_) != Name::npos) prefix_ += '_';
    data_files = file_.storage.data_files();
    Graph graph;
    Builder builder(graph);
    survey(Scope(builder, file_.graph, file_.opset));
  }

  std::vector<std::byte> write(const std::vector<bool>& chosen) const override {
    std::string model = file_.model.without({ModelField::graph});
    std::set<Name> needed;
    put(model, ModelField::graph, rewritten(file_.graph, chosen, needed));
    if (std::ranges::none_of(file_.model.texts(ModelField::opset), [](Name entry) {
          return Message(entry).text(OpsetField::domain) == runtime_domain;
        })) {
      std::string entry;
      put(entry, OpsetField::domain, runtime_domain);
      put(entry, OpsetField::version, 1);
      put(model, ModelField::opset, entry);
    }
    if (model.size() > INT32_MAX)
      throw Unsupported("the result would exceed the 2 GiB of one ONNX file");
    return {bytes_of(model).begin(), bytes_of(model).end()};
  }

 private:
  /// With unknown inputs, what still folds is constant for all shapes.
  void survey(Scope scope, const std::map<std::size_t, Id>& constant_inputs = {}) {
    for (std::size_t i = 0; const Message& input : scope.graph.inputs) {
      const auto known = constant_inputs.find(i++);
      scope.set(input.text(PortField::name),
                known != constant_inputs.end() ? known->second : scope.b.refuse("", {}, 1)[0]);
    }
    scope.run();
    for (const FileNode& node : scope.graph.nodes) {
      consider({scope, node, scope.b});
      for (const auto& [name, attribute] : node.attributes) {
        if (!attribute.graph) continue;
        std::map<std::size_t, Id> constants;
        for (const std::size_t slot : handed_on(node)) {
          if (const Id id = scope.value(node.inputs[slot]);
              id != none && scope.b.is_constant(id) && scope.b.list_in(id) == nullptr)
            constants[slot] = id;
        }
        survey(Scope(scope.b, *attribute.graph, scope.opset, &scope), constants);
      }
    }
  }

  /// Null unless they are constants of this rank, and float32 in the file.
  static ConstantPtr weights_of(const Op& op, std::size_t slot, std::size_t rank) {
    const ConstantPtr values = op.has(slot) ? op.b.graph.values[op.in(slot)].constant : nullptr;
    return values && values->info.type == DataType::F32 && values->info.shape.size() == rank &&
                   values->info.elements() > 0 && !op.scope.other_float(op.node.input(slot))
               ? values
               : nullptr;
  }

  /// The new constants for these weights. Nodes that share weights are one layer, and `make` runs
  /// for the first of them. Nothing if one is null.
  std::optional<Names> constants_for(const Op& op, const std::vector<ConstantPtr>& weights,
                                     const std::function<Names(Replacement&)>& make) {
    Key key = Key::of(op.node.type == "Gather", op.node.type == "Conv", is_scaled_cell(op),
                      reinterpret_cast<std::uintptr_t>(&op.scope.graph));
    std::size_t count = 0;
    for (const ConstantPtr& matrix : weights) {
      if (!matrix) return {};
      key.add(matrix->key);
      count += matrix->info.elements();
    }

    Replacement& own = replacements_[&op.node] = {prefix_ + std::to_string(op.node.index) + "_"};
    if (!shared_.contains(key)) {
      shared_[key] = {layers.size(), make(own)};
      layers.push_back({Origin{op.node.index, op.node.type}.label(), count});
    }
    own.layer = shared_[key].first;
    return shared_[key].second;
  }

  void consider(const Op& op) {
    if (op.node.outputs.empty()) return;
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
    const auto stored = constants_for(op, weights, [&](Replacement& to) {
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
    Replacement& to = replacements_[&op.node];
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
        constants_for(op, {filters}, [&](Replacement& to) {
          const Codes own(filters, shape.size() - 1);
          return Names{to.add_constant(own.codes), to.add_constant(own.scale_column())};
        }).value();
    Replacement& to = replacements_[&op.node];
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
    const auto stored = constants_for(op, {table}, [&](Replacement& to) {
      const Codes own(table);
      return Names{to.add_constant(own.codes), to.add_constant(own.scale_column())};
    });
    if (!stored) return;
    Replacement& to = replacements_[&op.node];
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
        constants_for(op, {rows}, [&](Replacement& to) { return Codes(rows).add_turned(to); });
    if (!stored) return;
    Replacement& to = replacements_[&op.node];
    Names inputs = *stored;
    inputs.emplace(inputs.begin(), op.node.input(0));
    const std::string product =
        to.add_node("DynamicQuantizeMatMul", inputs, op.has(2) ? Names() : copied(op.node.outputs));
    if (op.has(2))
      to.add_node("Add", {product, std::string(op.node.input(2))}, copied(op.node.outputs));
  }

  /// Leaves out what nothing needs any more, and adds what it reads to `needed`.
  std::string rewritten(const FileGraph& graph, const std::vector<bool>& chosen,
                        std::set<Name>& needed, const Hoisted& hoisted = {}) const {
    std::string message =
        graph.message.without({GraphField::node, GraphField::initializer, GraphField::input,
                               GraphField::output, GraphField::value_info});
    for (std::size_t i = 0; const Message& output : graph.outputs) {
      if (hoisted.contains(++i)) continue;
      needed.insert(output.text(PortField::name));
      put(message, GraphField::output, output.bytes());
    }
    Names nodes;  // From the last to the first.
    for (auto node = graph.nodes.rbegin(); node != graph.nodes.rend(); ++node) {
      if (std::ranges::none_of(node->outputs,
                               [&](Name name) { return !name.empty() && needed.contains(name); }))
        continue;
      const auto found = replacements_.find(&*node);
      if (found != replacements_.end() && chosen[found->second.layer]) {
        nodes.insert(nodes.end(), found->second.nodes.rbegin(), found->second.nodes.rend());
        needed.insert(found->second.reads.begin(), found->second.reads.end());
      } else {
        nodes.push_back(rewritten(*node, chosen, needed));
      }
    }
    for (const auto& [slot, outside] : hoisted) {
      const Name inside = graph.inputs[slot].text(PortField::name);
      if (!needed.contains(inside) || inside == outside) continue;
      Replacement copy;
      copy.add_node("Identity", copied({outside}), copied({inside}));
      nodes.push_back(copy.nodes[0]);
      needed.insert(outside);
    }
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node)
      put(message, GraphField::node, *node);
    for (const auto& [name, tensor] : graph.initializers) {
      if (needed.contains(name)) put(message, GraphField::initializer, tensor.inlined());
    }
    for (const FileNode& node : graph.nodes) {
      if (!replacements_.contains(&node)) continue;
      for (const auto& [name, tensor] : replacements_.at(&node).constants) {
        if (needed.contains(name)) put(message, GraphField::initializer, tensor);
      }
    }
    for (std::size_t i = 0; const Name input : graph.message.texts(GraphField::input)) {
      const Name name = Message(input).text(PortField::name);
      if (graph.initializers.contains(name) ? needed.contains(name) : !hoisted.contains(i++))
        put(message, GraphField::input, input);
    }
    return message;
  }

  std::string rewritten(const FileNode& node, const std::vector<bool>& chosen,
                        std::set<Name>& needed) const {
    Hoisted hoisted;
    for (const std::size_t slot : handed_on(node)) {
      if (node.outputs[slot - 2].empty() || !needed.contains(node.outputs[slot - 2]))
        hoisted[slot] = node.inputs[slot];
    }
    std::string message = node.message.without({NodeField::input, NodeField::output});
    for (std::size_t i = 0; i < node.inputs.size(); ++i) {
      if (!hoisted.contains(i))
        put(message, NodeField::input, *needed.insert(node.inputs[i]).first);
    }
    for (std::size_t i = 0; i < node.outputs.size(); ++i) {
      if (!hoisted.contains(i + 2)) put(message, NodeField::output, node.outputs[i]);
    }
    FileNode shorter = node;
    shorter.message = Message(message);
    return shorter.with_data_inside(
        [&](const FileGraph& graph) { return rewritten(graph, chosen, needed, hoisted); });
  }

  OnnxFile file_;
  std::string prefix_ = "int8_";  ///< The start of new names; the file has it nowhere.
  std::map<const FileNode*, Replacement> replacements_;
  std::map<Key, std::pair<std::size_t, Names>> shared_;  ///< The layer and its constants.
};

}  // namespace

RewriterPtr dynamic_writer(std::vector<std::byte> bytes, const std::filesystem::path& path) {
  return std::make_unique<OnnxRewriter>(std::move(bytes), path);
}

}  // namespace qlstm::graph::onnx
