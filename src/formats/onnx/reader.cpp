#include <algorithm>

#include "formats/onnx/lowering.hpp"
#include "formats/onnx/onnx.hpp"

namespace qlstm::graph::onnx {
namespace {

constexpr std::size_t max_ports = 1024;

std::string with_data_inside(const FileGraph& graph) {
  std::string message = graph.message.without({GraphField::node, GraphField::initializer});
  for (const FileNode& node : graph.nodes) {
    put(message, GraphField::node, node.with_data_inside(with_data_inside));
  }
  for (const auto& entry : graph.initializers)
    put(message, GraphField::initializer, entry.second.inlined());
  return message;
}

class OnnxSource final : public Source {
 public:
  OnnxSource(std::vector<std::byte> bytes, const std::filesystem::path& path,
             const ModelOptions& options)
      : file_(std::move(bytes), path) {
    if (!options.signature.empty())
      throw InvalidArgument("signature", "none, as an ONNX model has none",
                            "'" + printable(options.signature) + "'");
    data_files = file_.storage.data_files();
    if (file_.graph.outputs.empty()) throw FileError("the model has no output");
    if (std::max(file_.graph.inputs.size(), file_.graph.outputs.size()) > max_ports)
      throw FileError("expected at most 1024 inputs and outputs, got more");
    for (const Message& input : file_.graph.inputs) inputs.push_back(port(input, true));
    if (options.until_lstm) {
      cut_at_ = first_output_of_cell(*options.until_lstm);
      outputs.push_back({tensor_names.emplace_back(printable(cut_at_))});
      return;
    }
    for (const Message& output : file_.graph.outputs) outputs.push_back(port(output, false));
  }

  std::vector<std::byte> whole_file() const override {
    std::string model;
    file_.storage.model->use(bytes_of(file_.model.bytes()), [&] {
      if (data_files.empty()) return void(model = file_.model.bytes());
      model = file_.model.without({ModelField::graph});
      put(model, ModelField::graph, with_data_inside(file_.graph));
    });
    return {bytes_of(model).begin(), bytes_of(model).end()};
  }

  Graph lower(const Request& request) const override {
    Graph graph;
    Builder builder(graph, request.thorough);
    builder.asks_each_node = request.asks_each_node;
    builder.take_inputs(inputs, request);
    for (const std::size_t i : unreadable_inputs_) graph.values[graph.inputs[i]].unknown = true;
    Scope scope(builder, file_.graph, file_.opset);
    const auto converted = [&](const std::string& label, Id id, Expr (*convert)(const Expr&)) {
      return builder.add_operator({none, label, {id}}, 1, [&] {
        return Ids{convert({&builder, id})};
      })[0];
    };
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const Name name = file_.graph.inputs[i].text(PortField::name);
      const bool is_half = inputs[i].info.type == DataType::F16;
      scope.set(name, is_half ? converted("float16 input", graph.inputs[i], from_halves)
                              : graph.inputs[i]);
      if (is_half) scope.set_type(name, {float16});
    }
    graph.outputs = scope.run();
    if (!cut_at_.empty()) graph.outputs = {scope.value(cut_at_)};
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      if (outputs[i].info.type == DataType::F16)
        graph.outputs[i] = converted("float16 output", graph.outputs[i], to_halves);
    }
    for (Id& id : graph.outputs) {
      if (builder.list_in(id) == nullptr) continue;
      id = builder.add_operator({none, "an output"}, 1,
                                []() -> Ids { throw Lacking("it is not a tensor"); })[0];
    }
    for (const auto& [label, reason] : obstacles_)
      graph.kept.push_back(builder.add_operator(
          {none, label}, 1, [&, &why = reason]() -> Ids { throw Lacking(why); })[0]);
    return graph;
  }

 private:
  Port port(const Message& declared, bool is_input) {
    Port own{tensor_names.emplace_back(printable(declared.text(PortField::name)))};
    if (is_input && std::ranges::count(inputs, own.name, &Port::name) > 0)
      throw FileError("the model lists an input twice");
    const auto refuse = [&](const std::string& reason) {
      obstacles_.emplace_back((is_input ? "input '" : "output '") + own.name + "'", reason);
      if (is_input) unreadable_inputs_.push_back(inputs.size());
      return own;
    };
    if (!is_input && !declared.has(PortField::type)) return own;
    if (!declared.child(PortField::type).has(PortField::tensor_type))
      return refuse("it is not a tensor");
    const Message tensor = declared.child(PortField::type).child(PortField::tensor_type);
    if (is_input && !tensor.has(PortField::shape))
      return refuse("the file does not say how many axes it has");
    for (const Name dim : tensor.child(PortField::shape).texts(PortField::dim)) {
      const bool free =
          !Message(dim).has(PortField::size) || Message(dim).integer(PortField::size) < 0;
      if (free) own.free_axes.push_back(own.info.shape.size());
      own.info.shape.push_back(
          free ? 1 : static_cast<std::size_t>(Message(dim).integer(PortField::size)));
    }
    Shape sizes = own.info.shape;
    std::ranges::replace(sizes, 0, 1);
    if (is_input && (sizes.size() > max_rank || element_count(sizes) > max_elements))
      throw FileError("input '" + own.name + "': expected at most 8 axes and " +
                      std::to_string(max_elements) + " elements, got more");
    const std::int64_t element = tensor.integer(PortField::element);
    if (element == float64) {
      throw Unsupported("'" + own.name +
                        "' is float64, and nothing here computes in that.\n"
                        "Export the model in float32; in PyTorch, after model.float().");
    }
    const std::optional<DataType> type = element == float16 ? DataType::F16 : data_type(element);
    if (!type) return refuse("its type is " + element_name(element));
    own.info.type = *type;
    return own;
  }

  Name first_output_of_cell(std::size_t index) const {
    std::size_t count = 0;
    for (const FileNode& node : file_.graph.nodes) {
      if ((!node.type.ends_with("LSTM") && node.type != "GRU" && node.type != "RNN") ||
          count++ != index)
        continue;
      const auto named =
          std::ranges::find_if(node.outputs, [](Name name) { return !name.empty(); });
      if (named != node.outputs.end()) return *named;
    }
    throw InvalidArgument("LSTM index", "less than " + std::to_string(count),
                          std::to_string(index));
  }

  OnnxFile file_;
  Name cut_at_;
  Shape unreadable_inputs_;
  std::vector<std::pair<std::string, std::string>> obstacles_;  ///< Ports, and why each is refused.
};

}  // namespace

SourcePtr read(std::vector<std::byte> bytes, const std::filesystem::path& path,
               const ModelOptions& options) {
  return std::make_shared<OnnxSource>(std::move(bytes), path, options);
}

}  // namespace qlstm::graph::onnx
