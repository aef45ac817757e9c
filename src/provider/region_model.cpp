#include "provider/region_model.hpp"

#include <set>

#include "formats/onnx/message.hpp"

namespace qlstm::provider {
namespace {

using namespace graph::onnx;

/// In the numbers of AttributeProto's types.
enum AttributeType : std::int64_t {
  real_type = 1,
  integer_type,
  text_type,
  tensor_type,
  graph_type,
  reals_type,
  integers_type,
  texts_type
};

template <typename Value>
std::string with_field(int field, const Value& value) {
  std::string message;
  put(message, field, value);
  return message;
}

template <typename Value>
std::string stored_tensor(const std::string& name, const Value& value) {
  const auto info = value.GetTensorTypeAndShapeInfo();
  std::string message = with_field(TensorField::name, name);
  for (const std::int64_t size : info.GetShape()) put(message, TensorField::dims, size);
  put(message, TensorField::type, std::int64_t{info.GetElementType()});
  put(message, TensorField::raw,
      {static_cast<const char*>(value.GetTensorRawData()), value.GetTensorSizeInBytes()});
  return message;
}

std::string declaration(std::string_view name, std::int64_t element,
                        const std::optional<graph::Integers>& shape = {}) {
  std::string sizes, tensor = with_field(PortField::element, element);
  for (const std::int64_t size : shape.value_or(graph::Integers()))
    put(sizes, PortField::dim, size >= 0 ? with_field(PortField::size, size) : "");
  if (shape) put(tensor, PortField::shape, sizes);
  return with_field(PortField::name, name) +
         with_field(PortField::type, with_field(PortField::tensor_type, tensor));
}

template <typename Value>
std::string listed(const Ort::ConstOpAttr& attribute, int field, AttributeType type) {
  std::vector<Value> values(1);
  Ort::ThrowOnError(type < reals_type ? attribute.GetValue(values[0])
                                      : attribute.GetValueArray(values));
  std::string message = with_field(AttributeField::type, std::int64_t{type});
  for (const Value& value : values) {
    if constexpr (std::is_same_v<Value, float>) {
      put_real(message, field, value);
    } else {
      put(message, field, value);
    }
  }
  return message;
}

/// Without its name. Empty for a graph.
std::string stored_attribute(const Ort::ConstOpAttr& attribute) {
  switch (attribute.GetType()) {
    case ORT_OP_ATTR_INT:
      return listed<std::int64_t>(attribute, AttributeField::integer, integer_type);
    case ORT_OP_ATTR_INTS:
      return listed<std::int64_t>(attribute, AttributeField::integers, integers_type);
    case ORT_OP_ATTR_FLOAT:
      return listed<float>(attribute, AttributeField::real, real_type);
    case ORT_OP_ATTR_FLOATS:
      return listed<float>(attribute, AttributeField::reals, reals_type);
    case ORT_OP_ATTR_STRING:
      return listed<std::string>(attribute, AttributeField::text, text_type);
    case ORT_OP_ATTR_STRINGS:
      return listed<std::string>(attribute, AttributeField::texts, texts_type);
    case ORT_OP_ATTR_TENSOR: {
      Ort::Value value{nullptr};
      Ort::ThrowOnError(attribute.GetTensorAttributeAsOrtValue(value));
      return with_field(AttributeField::type, std::int64_t{tensor_type}) +
             with_field(AttributeField::tensor, stored_tensor("", value));
    }
    default:
      return "";
  }
}

std::string stored_body(const GraphView& body, const Names& captured);

std::string stored_node(const NodeView& node) {
  std::string message = with_field(NodeField::type, node.handle.GetOperatorType()) +
                        with_field(NodeField::domain, node.handle.GetDomain());
  for (const std::string& name : node.inputs) put(message, NodeField::input, name);
  for (const std::string& name : node.outputs) put(message, NodeField::output, name);
  for (const Ort::ConstOpAttr& attribute : node.handle.GetAttributes()) {
    if (const std::string stored = stored_attribute(attribute); !stored.empty())
      put(message, NodeField::attribute,
          with_field(AttributeField::name, attribute.GetName()) + stored);
  }
  for (const auto& [name, body] : node.bodies) {
    put(message, NodeField::attribute,
        with_field(AttributeField::name, name) +
            with_field(AttributeField::type, std::int64_t{graph_type}) +
            with_field(AttributeField::graph, stored_body(body, node.captured)));
  }
  return message;
}

/// The nodes, and the constants that they and `more` need, apart from those of an `outer` graph.
std::string stored_nodes(const GraphView& graph, const Indices& nodes, const Names& more,
                         const Names& outer) {
  std::string message = with_field(GraphField::name, "region");
  std::set<std::string> needed(more.begin(), more.end());
  for (const std::size_t place : nodes) {
    put(message, GraphField::node, stored_node(graph.nodes[place]));
    std::ranges::copy(graph.nodes[place].needs(), std::inserter(needed, needed.end()));
  }
  for (const std::string& name : outer) needed.erase(name);
  for (const std::string& name : needed) {
    if (!graph.values.at(name).is_constant) continue;
    Ort::ConstValue value{nullptr};
    Ort::ThrowOnError(graph.values.at(name).handle.GetInitializer(value));
    put(message, GraphField::initializer, stored_tensor(name, value));
  }
  return message;
}

std::string stored_body(const GraphView& body, const Names& captured) {
  Names outputs;
  for (const Ort::ConstValueInfo& value : body.handle.GetOutputs())
    outputs.push_back(value.GetName());
  std::string message = stored_nodes(body, graph::all_axes(body.nodes.size()), outputs, captured);
  for (const Ort::ConstValueInfo& value : body.handle.GetInputs()) {
    const std::string name = value.GetName();
    const ValueView& own = body.values.at(name);
    put(message, GraphField::input,
        own.is_sequence ? with_field(PortField::name, name)
                        : declaration(name, own.element, own.shape));
  }
  for (const std::string& name : outputs)
    put(message, GraphField::output, with_field(PortField::name, name));
  return message;
}

}  // namespace

std::vector<std::byte> model_of(const GraphView& graph, const Claim& claim) {
  std::string own = stored_nodes(graph, claim.nodes, {}, {});
  for (const std::string& name : claim.inputs) {
    const ValueView& value = graph.values.at(name);
    put(own, GraphField::input,
        declaration(name, value.element, value.shape.value_or(graph::Integers{-1})));
  }
  for (const std::string& name : claim.outputs)
    put(own, GraphField::output, declaration(name, graph.values.at(name).element));
  // Before version 4, constants had to be inputs too.
  std::string model =
      with_field(ModelField::version, std::max<std::int64_t>(graph.handle.GetOnnxIRVersion(), 4));
  for (const Ort::OperatorSet& set : graph.handle.GetOperatorSets())
    put(model, ModelField::opset,
        with_field(OpsetField::domain, set.domain) + with_field(OpsetField::version, set.version));
  put(model, ModelField::graph, std::exchange(own, {}));
  return {bytes_of(model).begin(), bytes_of(model).end()};
}

std::string without_input_shapes(std::span<const std::byte> model) {
  const Message whole(text_of(model)), graph = whole.child(ModelField::graph);
  std::string own = graph.without({GraphField::input});
  for (const std::string_view input : graph.texts(GraphField::input)) {
    const Message port(input);
    put(own, GraphField::input,
        declaration(
            port.text(PortField::name),
            port.child(PortField::type).child(PortField::tensor_type).integer(PortField::element)));
  }
  return whole.without({ModelField::graph}) + with_field(ModelField::graph, own);
}

}  // namespace qlstm::provider
