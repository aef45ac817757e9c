#include "formats/onnx/file.hpp"

#include <queue>

#include "formats/onnx/functions.hpp"
#include "graph/builder.hpp"

namespace qlstm::graph::onnx {
namespace {

constexpr std::size_t max_graph_depth = 16;

bool is_standard(Name domain) { return domain.empty() || domain == "ai.onnx"; }

void list_producers(FileGraph& graph) {
  graph.producers.clear();
  for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
    for (const Name name : graph.nodes[i].outputs) {
      if (!name.empty() &&
          (!graph.producers.emplace(name, i).second || graph.initializers.contains(name)))
        throw FileError("tensor '" + printable(name) + "' gets its values twice");
    }
  }
}

/// The standard asks for this order, but runtimes do not, so edited files often lack it.
void sort_nodes(FileGraph& graph) {
  list_producers(graph);
  Shape waiting(graph.nodes.size());
  std::vector<Shape> readers(graph.nodes.size());
  std::priority_queue<std::size_t, Shape, std::greater<>> ready;
  for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
    for (const Name name : graph.nodes[i].needs()) {
      if (!graph.producers.contains(name)) continue;
      readers[graph.producers[name]].push_back(i);
      ++waiting[i];
    }
    if (waiting[i] == 0) ready.push(i);
  }
  std::vector<FileNode> sorted;
  while (!ready.empty()) {
    const std::size_t next = ready.top();
    ready.pop();
    sorted.push_back(std::move(graph.nodes[next]));
    for (const std::size_t reader : readers[next]) {
      if (--waiting[reader] == 0) ready.push(reader);
    }
  }
  for (std::size_t i = 0; i < waiting.size(); ++i) {
    if (waiting[i] > 0)
      throw FileError("the graph has a cycle, at or ahead of " +
                      Origin{graph.nodes[i].index, graph.nodes[i].type}.label());
  }
  graph.nodes = std::move(sorted);
  list_producers(graph);
}

void list_captured(FileGraph& graph) {
  for (const FileNode& node : graph.nodes) {
    for (const Name name : node.needs()) graph.captured.insert(name);
  }
  for (const Message& output : graph.outputs) graph.captured.insert(output.text(PortField::name));
  for (const Message& input : graph.inputs) graph.captured.erase(input.text(PortField::name));
  std::erase_if(graph.captured, [&](Name name) {
    return graph.producers.contains(name) || graph.initializers.contains(name);
  });
}

class Parser {
 public:
  explicit Parser(Storage& storage) : storage_(storage) {}

  FileGraph graph(Message message, std::size_t depth) {
    if (depth > max_graph_depth)
      throw FileError("expected subgraphs at most 16 deep, got deeper ones");
    if (message.has(GraphField::sparse)) throw Unsupported("the model has sparse weights");
    FileGraph parsed{message};
    message.each(GraphField::initializer, [&](Name bytes) {
      count(1);
      parsed.initializers.insert_or_assign(Message(bytes).text(TensorField::name),
                                           FileTensor(Message(bytes), storage_));
    });
    for (const Name bytes : message.texts(GraphField::input)) {
      if (!parsed.initializers.contains(Message(bytes).text(PortField::name)))
        parsed.inputs.emplace_back(bytes);
    }
    for (const Name bytes : message.texts(GraphField::output)) parsed.outputs.emplace_back(bytes);
    count(parsed.inputs.size() + parsed.outputs.size());
    for (const int field : {GraphField::value_info, GraphField::input, GraphField::output})
      message.each(field, [&](Name bytes) {
        parsed.declarations.try_emplace(Message(bytes).text(PortField::name), bytes);
      });
    message.each(GraphField::node,
                 [&](Name bytes) { parsed.nodes.push_back(node(Message(bytes))); });
    for (FileNode& own : parsed.nodes) read_attributes(own, depth);
    sort_nodes(parsed);
    list_captured(parsed);
    return parsed;
  }

 private:
  void count(std::size_t more) {
    parts_ += more;
    if (parts_ > 4 * max_nodes || nodes_ > max_nodes)
      throw FileError("expected at most " + std::to_string(max_nodes) + " nodes and " +
                      std::to_string(4 * max_nodes) + " operands and attributes, got more");
  }

  FileNode node(Message message) {
    const Name domain = message.text(NodeField::domain);
    FileNode parsed{message, nodes_++,
                    (is_standard(domain) ? "" : printable(domain) + ".") +
                        printable(message.text(NodeField::type)),
                    message.texts(NodeField::input), message.texts(NodeField::output)};
    count(parsed.inputs.size() + parsed.outputs.size());
    return parsed;
  }

  void read_attributes(FileNode& own, std::size_t depth) {
    own.message.each(NodeField::attribute, [&](Name bytes) {
      count(1);
      const Message message(bytes);
      Attribute& attribute = own.attributes[message.text(AttributeField::name)] = {message};
      if (message.has(AttributeField::tensor))
        attribute.tensor =
            std::make_shared<FileTensor>(message.child(AttributeField::tensor), storage_);
      if (message.has(AttributeField::graph))
        attribute.graph =
            std::make_shared<FileGraph>(graph(message.child(AttributeField::graph), depth + 1));
    });
  }

  Storage& storage_;
  std::size_t nodes_ = 0;
  std::size_t parts_ = 0;
};

}  // namespace

std::vector<Name> FileNode::needs() const {
  std::vector<Name> all = inputs;
  for (const auto& [name, attribute] : attributes) {
    if (attribute.graph)
      all.insert(all.end(), attribute.graph->captured.begin(), attribute.graph->captured.end());
  }
  std::erase(all, "");
  return all;
}

const FileNode* FileGraph::producer(Name name, Name type) const {
  const auto found = producers.find(name);
  return found != producers.end() && nodes[found->second].type == type ? &nodes[found->second]
                                                                       : nullptr;
}

std::string FileNode::with_data_inside(
    const std::function<std::string(const FileGraph&)>& write) const {
  std::string whole = message.without({NodeField::attribute});
  for (const auto& [name, attribute] : attributes) {
    std::string own = attribute.message.without({AttributeField::tensor, AttributeField::graph});
    if (attribute.tensor) put(own, AttributeField::tensor, attribute.tensor->inlined());
    if (attribute.graph) put(own, AttributeField::graph, write(*attribute.graph));
    put(whole, NodeField::attribute, own);
  }
  return whole;
}

OnnxFile::OnnxFile(std::vector<std::byte> bytes, const std::filesystem::path& path)
    : storage(std::move(bytes), path), model(text_of(storage.model->bytes())) {
  if (model.has(ModelField::function) && model.has(ModelField::graph)) {
    const std::string inlined = with_functions_inlined(model);
    storage.model = std::make_shared<LoadedFile>(
        std::vector(bytes_of(inlined).begin(), bytes_of(inlined).end()), "");
    model = Message(text_of(storage.model->bytes()));
  }
  for (const Name entry : model.texts(ModelField::opset)) {
    if (is_standard(Message(entry).text(OpsetField::domain)))
      opset = Message(entry).integer(OpsetField::version);
  }
  if (!model.has(ModelField::graph) || !model.has(ModelField::opset))
    throw FileError("the ONNX model is cut short or damaged: it has no graph or no operator set");
  graph = Parser(storage).graph(model.child(ModelField::graph), 0);
  if (!graph.captured.empty())
    throw FileError("tensor '" + printable(*graph.captured.begin()) +
                    "' is read, but nothing computes it");
}

}  // namespace qlstm::graph::onnx
