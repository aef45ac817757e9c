#include "formats/onnx/rewriter.hpp"

#include <algorithm>

namespace qlstm::graph::onnx {
namespace {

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

}  // namespace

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

OnnxRewriter::OnnxRewriter(std::vector<std::byte> bytes, const std::filesystem::path& path,
                           std::string prefix)
    : file_(std::move(bytes), path), prefix_(std::move(prefix)) {
  while (file_.model.bytes().find(prefix_) != Name::npos) prefix_ += '_';
  data_files = file_.storage.data_files();
}

void OnnxRewriter::survey_file() {
  Graph graph;
  Builder builder(graph);
  survey(Scope(builder, file_.graph, file_.opset));
}

std::vector<std::byte> OnnxRewriter::write(const std::vector<bool>& chosen) const {
  std::string model = file_.model.without({ModelField::graph});
  std::set<Name> needed;
  put(model, ModelField::graph, rewritten(file_.graph, chosen, needed));
  if (model.find(runtime_domain) != std::string::npos &&
      std::ranges::none_of(file_.model.texts(ModelField::opset), [](Name entry) {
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

void OnnxRewriter::survey(Scope scope, const std::map<std::size_t, Id>& constant_inputs) {
  for (std::size_t i = 0; const Message& input : scope.graph.inputs) {
    const auto known = constant_inputs.find(i++);
    scope.set(input.text(PortField::name),
              known != constant_inputs.end() ? known->second : scope.b.refuse("", {}, 1)[0]);
  }
  scope.run();
  for (const FileNode& node : scope.graph.nodes) {
    if (!node.outputs.empty()) consider({scope, node, scope.b});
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

ConstantPtr OnnxRewriter::weights_of(const Op& op, std::size_t slot, std::size_t rank) {
  const ConstantPtr values = op.has(slot) ? op.b.graph.values[op.in(slot)].constant : nullptr;
  return values && values->info.type == DataType::F32 && values->info.shape.size() == rank &&
                 values->info.elements() > 0 && !op.scope.other_float(op.node.input(slot))
             ? values
             : nullptr;
}

std::optional<Names> OnnxRewriter::constants_for(const Op& op, Key use,
                                                 const std::vector<ConstantPtr>& weights,
                                                 const std::function<Names(Replacement&)>& make) {
  Key key = Key::of(use, reinterpret_cast<std::uintptr_t>(&op.scope.graph));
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

std::string OnnxRewriter::rewritten(const FileGraph& graph, const std::vector<bool>& chosen,
                                    std::set<Name>& needed, const Hoisted& hoisted) const {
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

std::string OnnxRewriter::rewritten(const FileNode& node, const std::vector<bool>& chosen,
                                    std::set<Name>& needed) const {
  Hoisted hoisted;
  for (const std::size_t slot : handed_on(node)) {
    if (node.outputs[slot - 2].empty() || !needed.contains(node.outputs[slot - 2]))
      hoisted[slot] = node.inputs[slot];
  }
  std::string message = node.message.without({NodeField::input, NodeField::output});
  for (std::size_t i = 0; i < node.inputs.size(); ++i) {
    if (!hoisted.contains(i)) put(message, NodeField::input, *needed.insert(node.inputs[i]).first);
  }
  for (std::size_t i = 0; i < node.outputs.size(); ++i) {
    if (!hoisted.contains(i + 2)) put(message, NodeField::output, node.outputs[i]);
  }
  FileNode shorter = node;
  shorter.message = Message(message);
  return shorter.with_data_inside(
      [&](const FileGraph& graph) { return rewritten(graph, chosen, needed, hoisted); });
}

}  // namespace qlstm::graph::onnx
