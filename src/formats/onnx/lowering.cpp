#include "formats/onnx/lowering.hpp"

#include <algorithm>

namespace qlstm::graph::onnx {
namespace {

/// Before opset 7 these mean something else. Other changes of that time show in the attributes.
constexpr std::array<Name, 3> changed_in_7{"BatchNormalization", "Dropout", "PRelu"};

const Translation* find_translation(Name type);

void list_unknown(const FileNode& node, std::set<std::string>& names) {
  if (find_translation(node.type) == nullptr) names.insert(node.type);
  for (const auto& [name, attribute] : node.attributes) {
    if (!attribute.graph) continue;
    for (const FileNode& own : attribute.graph->nodes) list_unknown(own, names);
  }
}

Ids branch(const Op& op) {
  const std::array branches{op.attribute("else_branch"), op.attribute("then_branch")};
  const Attribute* taken = branches[op.b.known_number(op.in(), "condition") != 0 ? 1 : 0];
  if (taken == nullptr || !taken->graph || !taken->graph->inputs.empty())
    throw InvalidArgument("branch", "a graph without inputs", "none");
  std::set<std::string> unknown;
  for (const Attribute* other : branches) {
    if (other == taken || other == nullptr || !other->graph) continue;
    for (const FileNode& node : other->graph->nodes) list_unknown(node, unknown);
  }
  op.b.graph.origins[op.b.origin].lacked = join(unknown);
  return Scope(op.b, *taken->graph, op.scope.opset, &op.scope).run();
}

const Translation* find_translation(Name type) {
  static const Translations all = [] {
    Translations table{{"If", branch}};
    for (const auto part :
         {arithmetic_operators, control_operators, indexing_operators, layer_operators,
          movement_operators, product_operators, quantized_operators, recurrent_operators,
          resize_operators, runtime_operators, static_operators})
      table.merge(part());
    return table;
  }();
  return all.contains(type) ? &all.at(type) : nullptr;
}

Ids translate(const Op& op, const Translation* translation) {
  if (translation == nullptr) throw Lacking("not implemented");
  if (op.scope.opset < 7 && std::ranges::count(changed_in_7, op.node.type) > 0)
    throw InvalidArgument("opset", "7 or later", std::to_string(op.scope.opset));
  Ids outputs = (*translation)(op);
  for (const auto& [name, attribute] : op.node.attributes) {
    if (!op.asked.contains(name))
      throw Lacking("its attribute '" + printable(name) + "' is not implemented");
  }
  while (outputs.size() < op.node.outputs.size())
    outputs.push_back(op.b.refuse(
        "its output " + std::to_string(outputs.size()) + " is not implemented", {}, 1)[0]);
  return outputs;
}

}  // namespace

bool is_implemented(Name type) { return find_translation(type) != nullptr; }

std::string unknown_operators(const FileNode& node) {
  std::set<std::string> names;
  list_unknown(node, names);
  return join(names);
}

Id Scope::value(Name name) {
  if (name.empty()) return none;
  if (const auto known = ids_.find(name); known != ids_.end()) return known->second;
  if (!graph.initializers.contains(name)) {
    if (outer_ == nullptr)
      throw FileError("tensor '" + printable(name) + "' is read, but nothing computes it");
    return outer_->value(name);
  }
  const FileTensor& stored = graph.initializers.at(name);
  if (stored.values) return ids_[name] = b.constant(stored.values);
  const std::size_t reader = b.origin;
  const Ids refused =
      b.add_operator({none, "initializer '" + printable(name) + "'"}, 1, [&]() -> Ids {
        throw Lacking("its type is " + element_name(stored.message.integer(TensorField::type)));
      });
  b.origin = reader;
  return ids_[name] = refused[0];
}

std::optional<OtherFloat> Scope::other_float(Name name) {
  if (const auto found = other_floats_.find(name); found != other_floats_.end())
    return found->second;
  if (!graph.initializers.contains(name))
    return outer_ != nullptr && !ids_.contains(name) ? outer_->other_float(name) : std::nullopt;
  const FileTensor& stored = graph.initializers.at(name);
  if (!stored.is_other_float()) return {};
  return other_floats_[name] = other_float_of(b, stored);
}

Ids Scope::translate_with(const FileNode& node, const std::map<Name, Id>& inputs) {
  Scope inner(b, graph, opset, this);
  inner.ids_.insert(inputs.begin(), inputs.end());
  return translate({inner, node, b}, find_translation(node.type));
}

Ids Scope::translate_alone(Builder& scratch, const FileNode& node,
                           const std::map<Name, Id>& inputs) const {
  Scope alone(scratch, graph, opset);
  alone.ids_.insert(inputs.begin(), inputs.end());
  return translate({alone, node, scratch}, find_translation(node.type));
}

Ids Scope::add(const FileNode& node) {
  b.in_half = false;
  if (node.type == "DequantizeLinear") {
    if (const Ids sources = sources_of_codes(*this, node.input(0)); !sources.empty())
      return b.add_operator({node.index, node.type, sources}, node.outputs.size(), [&] {
        return Ids(node.outputs.size(), floats_of_codes(*this, node.input(0)));
      });
  }
  if (const auto layer = IntegerLayer::ending_in(graph, node)) {
    return b.add_operator({layer->product->index, layer->product->type, layer->inputs(*this)}, 1,
                          [&] { return Ids{layer->lower(*this)}; });
  }
  Ids inputs;
  // A branch that is not taken may read what is unknown, but a loop's body may not.
  for (const Name name : node.attributes.contains("body") ? node.needs() : node.inputs)
    inputs.push_back(value(name));
  const Translation* translation = find_translation(node.type);
  // An unknown operator is named even behind another one.
  Ids outputs = b.add_operator(
      {node.index, node.type, translation != nullptr ? inputs : Ids()}, node.outputs.size(), [&] {
        const Op op{*this, node, b};
        // The nodes of a branch or a body say so for themselves.
        b.in_half = other_float(node.input(0)).value_or(OtherFloat{float32}).type == float16;
        Ids results = translate(op, translation);
        const auto floats = follow_other_floats(op, results);
        for (std::size_t i = 0; i < std::min(floats.size(), node.outputs.size()); ++i) {
          if (floats[i]) other_floats_[node.outputs[i]] = floats[i].value();
        }
        return results;
      });
  b.in_half = false;
  if (translation == nullptr) b.graph.origins.back().inputs = b.graph.nodes.back().inputs = inputs;
  const auto is_unknown = [&](Id id) { return id != none && b.graph.values[id].unknown; };
  if (b.asks_each_node && translation != nullptr && std::ranges::any_of(inputs, is_unknown))
    b.graph.nodes.back().kind = ask_alone(*this, node, inputs);
  return outputs;
}

Ids Scope::run() {
  for (const FileNode& node : graph.nodes) {
    const Ids outputs = add(node);
    for (std::size_t i = 0; i < node.outputs.size(); ++i) set(node.outputs[i], outputs[i]);
  }
  Ids results;
  for (const Message& output : graph.outputs) {
    if (results.emplace_back(value(output.text(PortField::name))) == none)
      throw FileError("an output has no name");
  }
  return results;
}

Id Op::value_or_list(std::size_t slot) const {
  if (!has(slot)) throw InvalidArgument("input " + std::to_string(slot), "a tensor", "none");
  return scope.value(node.inputs[slot]);
}

Expr Op::in(std::size_t slot) const {
  const Id id = value_or_list(slot);
  if (b.list_in(id) != nullptr)
    throw InvalidArgument("input " + std::to_string(slot), "a tensor", "a sequence");
  return {&b, id};
}

Expr Op::as(const std::string& type, const Ids& inputs, std::optional<std::int64_t> opset) const {
  FileNode other = node;
  other.type = type;
  other.inputs.clear();
  other.outputs.resize(1);
  std::vector<std::string> names(inputs.size());
  Scope inner(b, scope.graph, opset.value_or(scope.opset), &scope);
  for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
    // No name in a file has a zero byte.
    if (inputs[slot] != none) names[slot] = '\0' + std::to_string(slot);
    inner.set(other.inputs.emplace_back(names[slot]), inputs[slot]);
  }
  const Op own{inner, other, b};
  const Id result = (*find_translation(type))(own).at(0);
  asked.merge(own.asked);
  return {&b, result};
}

Ids Op::all_inputs() const {
  Ids all{in()};
  while (all.size() < node.inputs.size()) all.push_back(in(all.size()));
  return all;
}

const Attribute* Op::attribute(Name name) const {
  asked.insert(name);
  return node.attributes.contains(name) ? &node.attributes.at(name) : nullptr;
}

std::int64_t Op::integer(Name name, std::int64_t otherwise) const {
  const Attribute* given = attribute(name);
  return given != nullptr ? given->message.integer(AttributeField::integer) : otherwise;
}

float Op::real(Name name, float otherwise) const {
  const Attribute* given = attribute(name);
  return given != nullptr ? given->message.real(AttributeField::real) : otherwise;
}

Name Op::text(Name name, Name otherwise) const {
  const Attribute* given = attribute(name);
  return given != nullptr ? given->message.text(AttributeField::text) : otherwise;
}

Integers Op::integers(Name name) const {
  const Attribute* given = attribute(name);
  return given != nullptr ? given->message.integers(AttributeField::integers) : Integers();
}

std::optional<Integers> Op::list(const char* name, std::size_t slot) const {
  if (attribute(name) != nullptr) return integers(name);
  return has(slot) ? std::optional(known(slot, name)) : std::nullopt;
}

}  // namespace qlstm::graph::onnx
