#include "provider/graph_view.hpp"

namespace qlstm::provider {
namespace {

ValueView view_of(Ort::ConstValueInfo handle) {
  ValueView value{.handle = handle,
                  .is_constant = handle.IsConstantInitializer(),
                  .is_output = handle.IsGraphOutput()};
  const OrtTypeInfo* declared = nullptr;
  if (!Ort::Status(Ort::GetApi().GetValueInfoTypeInfo(handle, &declared)).IsOK() ||
      declared == nullptr)
    return value;
  const Ort::ConstTypeInfo type(declared);
  if (type.GetONNXType() == ONNX_TYPE_SEQUENCE) {
    const Ort::TypeInfo item = type.GetSequenceTypeInfo().GetSequenceElementType();
    value.is_sequence = true;
    if (item.GetONNXType() == ONNX_TYPE_TENSOR)
      value.element = item.GetTensorTypeAndShapeInfo().GetElementType();
  } else if (type.GetONNXType() == ONNX_TYPE_TENSOR) {
    const auto tensor = type.GetTensorTypeAndShapeInfo();
    value.element = tensor.GetElementType();
    if (tensor.HasShape()) value.shape = tensor.GetShape();
  }
  return value;
}

}  // namespace

Names NodeView::needs() const {
  Names all = inputs;
  all.insert(all.end(), captured.begin(), captured.end());
  std::erase(all, "");
  return all;
}

GraphView::GraphView(Ort::ConstGraph graph) : handle(graph) {
  const auto named = [&](const std::vector<Ort::ConstValueInfo>& list) {
    Names names;
    for (const Ort::ConstValueInfo& value : list) {
      const std::string& name = names.emplace_back(value != nullptr ? value.GetName() : "");
      if (!name.empty() && !values.contains(name)) values.emplace(name, view_of(value));
    }
    return names;
  };
  named(graph.GetInputs());
  named(graph.GetOutputs());
  for (const Ort::ConstNode& own : graph.GetNodes()) {
    const std::string domain = own.GetDomain();
    NodeView node{
        own, (domain.empty() || domain == "ai.onnx" ? "" : domain + ".") + own.GetOperatorType(),
        named(own.GetInputs()), named(own.GetOutputs()), named(own.GetImplicitInputs())};
    for (const Ort::AttrNameSubgraph& body : own.GetSubgraphs())
      node.bodies.push_back({body.attr_name, GraphView(body.sub_graph)});
    for (const std::string& name : node.needs()) values.at(name).readers.push_back(nodes.size());
    for (const std::string& name : node.outputs) {
      if (!name.empty()) values.at(name).producer = nodes.size();
    }
    nodes.push_back(std::move(node));
  }
}

const NodeView* GraphView::producer(const std::string& name) const {
  return name.empty() || values.at(name).producer == none ? nullptr
                                                          : &nodes[values.at(name).producer];
}

}  // namespace qlstm::provider
