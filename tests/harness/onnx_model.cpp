#include "harness/onnx_model.hpp"

namespace qlstm::test {

using namespace graph::onnx;

namespace {

template <typename Value>
std::string with_field(int field, const Value& value, std::string message = {}) {
  put(message, field, value);
  return message;
}

std::string named(std::string_view name) { return with_field(1, name); }

}  // namespace

Attribute::Attribute(const char* name, std::int64_t value)
    : bytes(with_field(AttributeField::integer, value, named(name))) {}

Attribute::Attribute(const char* name, const Sizes& values) : bytes(named(name)) {
  for (const std::int64_t value : values) put(bytes, AttributeField::integers, value);
}

Attribute::Attribute(const char* name, const std::string& value, int field)
    : bytes(with_field(field, value, named(name))) {}

std::string OnnxModel::input(const std::string& name, const Sizes& shape, Element type) {
  std::string dims;
  for (const std::int64_t size : shape)
    put(dims, PortField::dim, size < 0 ? "" : with_field(PortField::size, size));
  const std::string tensor =
      with_field(PortField::shape, dims, with_field(PortField::element, type));
  put(graph, GraphField::input,
      with_field(PortField::type, with_field(PortField::tensor_type, tensor), named(name)));
  return name;
}

std::string OnnxModel::constant(const Tensor& values) {
  std::string name = "c" + std::to_string(names_++);
  put(graph, GraphField::initializer, tensor_message(name, values));
  return name;
}

std::string OnnxModel::integers(const Sizes& values) {
  return constant(Tensor::from({S64, {values.size()}}, values));
}

std::string OnnxModel::weights(Random& random, const Shape& shape) {
  return constant(random_tensor(random, {F32, shape}));
}

std::string OnnxModel::node(const std::string& type, const Names& inputs,
                            const std::vector<Attribute>& attributes, Names outputs,
                            const std::string& description) {
  if (outputs.empty()) outputs = {"v" + std::to_string(names_++)};
  std::string message =
      with_field(NodeField::type, type, with_field(NodeField::description, description));
  for (const std::string& name : inputs) put(message, NodeField::input, name);
  for (const std::string& name : outputs) put(message, NodeField::output, name);
  for (const Attribute& attribute : attributes) put(message, NodeField::attribute, attribute.bytes);
  put(graph, GraphField::node, message);
  return outputs[0];
}

void OnnxModel::output(const std::string& name) { put(graph, GraphField::output, named(name)); }

std::vector<std::byte> OnnxModel::file(std::int64_t opset) const {
  const std::string model =
      with_field(ModelField::opset, with_field(OpsetField::version, opset),
                 with_field(ModelField::graph, graph, with_field(1, std::int64_t{8})));
  return {bytes_of(model).begin(), bytes_of(model).end()};
}

}  // namespace qlstm::test
