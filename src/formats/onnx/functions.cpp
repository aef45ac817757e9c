#include "formats/onnx/functions.hpp"

#include <algorithm>
#include <map>

#include "base/sizes.hpp"
#include "graph/builder.hpp"

namespace qlstm::graph::onnx {
namespace {

using Text = std::string_view;

constexpr std::size_t max_call_depth = 32;
constexpr std::size_t max_inlined_bytes = 256 * MiB;

/// What the names inside one call of a function stand for. Outside any, they stand for themselves.
struct Call {
  std::string value(Text name) const {
    if (name.empty()) return {};
    const auto found = operands.find(name);
    return found != operands.end() ? found->second : prefix + std::string(name);
  }

  std::string prefix{};
  std::map<Text, std::string> operands{};
  std::map<std::string, std::string, std::less<>> attributes{};
};

class Inliner {
 public:
  explicit Inliner(Message model) : model_(model) {
    while (model.bytes().find(prefix_) != Text::npos) prefix_ += '_';
    for (const Text entry : model.texts(ModelField::opset))
      opsets_.emplace(Message(entry).text(OpsetField::domain), entry);
    for (const Text bytes : model.texts(ModelField::function)) {
      const Message own(bytes);
      functions_[{own.text(FunctionField::domain), own.text(FunctionField::name),
                  own.text(FunctionField::overload)}] = own;
    }
  }

  std::string model() {
    std::string result =
        model_.without({ModelField::graph, ModelField::opset, ModelField::function});
    put(result, ModelField::graph, graph(model_.child(ModelField::graph), {}, 0));
    for (const auto& [domain, entry] : opsets_) put(result, ModelField::opset, entry);
    return result;
  }

 private:
  std::string graph(Message source, const Call& call, std::size_t depth) {
    std::string result =
        source.without({GraphField::node, GraphField::initializer, GraphField::input,
                        GraphField::output, GraphField::value_info});
    for (const auto& [field, name] :
         {std::pair<int, int>(GraphField::initializer, TensorField::name),
          {GraphField::input, PortField::name},
          {GraphField::output, PortField::name}}) {
      for (const Text bytes : source.texts(field)) {
        std::string renamed = Message(bytes).without({name});
        put(renamed, name, call.value(Message(bytes).text(name)));
        put(result, field, renamed);
      }
    }
    for (const Text node : source.texts(GraphField::node))
      add_node(result, Message(node), call, depth);
    return result;
  }

  /// By name. One that refers to an attribute which the call does not give is left out.
  auto attributes_of(Message node, const Call& call, std::size_t depth) {
    decltype(Call::attributes) all;
    for (const Text bytes : node.texts(NodeField::attribute)) {
      Message own(bytes);
      const std::string name(own.text(AttributeField::name));
      const Text reference = own.text(AttributeField::reference);
      const auto given = call.attributes.find(reference);
      if (!reference.empty() && given == call.attributes.end()) continue;
      if (!reference.empty()) own = Message(given->second);
      const bool has_graph = reference.empty() && own.has(AttributeField::graph);
      std::string& result = all[name] =
          has_graph ? own.without({AttributeField::name, AttributeField::graph})
                    : own.without({AttributeField::name});
      put(result, AttributeField::name, name);
      if (has_graph)
        put(result, AttributeField::graph,
            graph(own.child(AttributeField::graph), call, depth + 1));
    }
    return all;
  }

  void add_node(std::string& to, Message node, const Call& call, std::size_t depth) {
    bytes_ += depth > 0 ? node.bytes().size() : 0;
    if (depth > max_call_depth || ++nodes_ > max_nodes || bytes_ > max_inlined_bytes)
      throw FileError("expected functions that nest at most 32 deep and make at most " +
                      std::to_string(max_nodes) + " nodes of 256 MiB, got more");
    const auto attributes = attributes_of(node, call, depth);
    const auto function = functions_.find(
        {node.text(NodeField::domain), node.text(NodeField::type), node.text(NodeField::overload)});
    if (function != functions_.end())
      return add_call(to, node, function->second, call, {.attributes = attributes}, depth);

    std::string result =
        node.without({NodeField::input, NodeField::output, NodeField::attribute, NodeField::name});
    for (const int field : {NodeField::input, NodeField::output}) {
      for (const Text name : node.texts(field)) put(result, field, call.value(name));
    }
    if (node.has(NodeField::name))
      put(result, NodeField::name, call.prefix + std::string(node.text(NodeField::name)));
    for (const auto& [name, attribute] : attributes) {
      bytes_ += depth > 0 ? attribute.size() : 0;
      put(result, NodeField::attribute, attribute);
    }
    put(to, GraphField::node, result);
  }

  void add_call(std::string& to, Message node, Message function, const Call& outer, Call call,
                std::size_t depth) {
    adopt_opsets(function);
    call.prefix = prefix_ + std::to_string(nodes_) + "_";
    const std::vector<Text> inputs = node.texts(NodeField::input);
    for (std::size_t slot = 0; const Text name : function.texts(FunctionField::input))
      call.operands[name] = slot < inputs.size() ? outer.value(inputs[slot++]) : "";
    for (const Text bytes : function.texts(FunctionField::defaults))
      call.attributes.emplace(Message(bytes).text(AttributeField::name), bytes);
    for (const Text own : function.texts(FunctionField::node))
      add_node(to, Message(own), call, depth + 1);

    // An output may also be an input of the function, or another of its outputs.
    const std::vector<Text> results = function.texts(FunctionField::output);
    const std::vector<Text> outputs = node.texts(NodeField::output);
    for (std::size_t slot = 0; slot < std::min(results.size(), outputs.size()); ++slot) {
      if (outputs[slot].empty()) continue;
      std::string copy;
      put(copy, NodeField::input, call.value(results[slot]));
      put(copy, NodeField::output, outer.value(outputs[slot]));
      put(copy, NodeField::type, "Identity");
      put(to, GraphField::node, copy);
    }
  }

  void adopt_opsets(Message function) {
    for (const Text entry : function.texts(FunctionField::opset)) {
      const std::int64_t own = Message(entry).integer(OpsetField::version);
      const Text domain = Message(entry).text(OpsetField::domain);
      const std::int64_t of_model =
          Message(opsets_.emplace(domain, entry).first->second).integer(OpsetField::version);
      // The operators that we have mean the same within each of these spans.
      const auto span_of = [](std::int64_t version) {
        return int{version >= 7} + int{version >= 13};
      };
      if (domain.empty() && span_of(own) != span_of(of_model))
        throw Unsupported("function '" + printable(function.text(FunctionField::name)) +
                          "' is of opset " + std::to_string(own) + ", and the model of " +
                          std::to_string(of_model));
    }
  }

  Message model_;
  std::string prefix_ = "call_";  ///< The start of new names; the file has it nowhere.
  std::map<Text, Text> opsets_;   ///< The entries, by domain.
  std::map<std::array<Text, 3>, Message> functions_;
  std::size_t nodes_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::string with_functions_inlined(Message model) { return Inliner(model).model(); }

}  // namespace qlstm::graph::onnx
