// Whether a node can run, from its attributes, its constants and the types that the file declares.
// An input of unknown sizes gets stand-ins. They only ever decide what is reported, never a result.

#include <algorithm>

#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

/// An axis of an image that any usual window fits.
constexpr std::size_t roomy_size = 64;

/// What the file says of a value. A size of 0 is free.
struct Declared {
  std::int64_t element = float32;
  std::optional<Shape> shape{};
};

Declared declared(const FileGraph& graph, Name name) {
  const auto found = graph.declarations.find(name);
  if (found == graph.declarations.end()) return {};
  const Message tensor = found->second.child(PortField::type).child(PortField::tensor_type);
  Declared own{tensor.integer(PortField::element)};
  if (!tensor.has(PortField::shape)) return own;
  Shape& shape = own.shape.emplace();
  for (const Name dim : tensor.child(PortField::shape).texts(PortField::dim))
    shape.push_back(
        static_cast<std::size_t>(std::max<std::int64_t>(Message(dim).integer(PortField::size), 0)));
  return own;
}

/// Sizes for free axes: all ones, or with one axis as wide as one of a known operand's.
std::vector<Shape> stand_ins(const Graph& graph, const Ids& inputs) {
  std::set<std::size_t> widths{1};
  std::vector<Shape> shapes;
  for (const Id id : inputs) {
    if (id == none || graph.values[id].unknown) continue;
    const Shape& own = graph.info(id).shape;
    if (!graph.values[id].constant) shapes.push_back(own);
    if (widths.size() < 8) widths.insert(own.begin(), own.end());
  }
  for (const std::size_t rank : {3, 4, 2, 1}) {
    for (const std::size_t width : widths) {
      shapes.emplace_back(rank, 1).back() = width;
      if (rank < 3) continue;
      Shape& image = shapes.emplace_back(rank, roomy_size);
      image[0] = 1;
      image[1] = width;
    }
  }
  return shapes;
}

void try_with(const Scope& scope, const FileNode& node, const Ids& inputs, const Shape& stand_in) {
  Graph graph;
  Builder scratch(graph);
  graph.origins.push_back({node.index, node.type});
  std::map<Name, Id> ids;
  for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
    if (inputs[slot] == none) continue;
    const Value& value = scope.b.graph.values[inputs[slot]];
    TensorInfo info = value.info;
    if (value.unknown) {
      const Declared own = declared(scope.graph, node.inputs[slot]);
      const std::optional<DataType> type =
          own.element == float16 ? DataType::F32 : data_type(own.element);
      // What computes a value of another type is refused already.
      if (!type) throw InvalidArgument("input", "a type that we have", element_name(own.element));
      info = {*type, own.shape.value_or(stand_in)};
      for (std::size_t axis = 0; axis < info.shape.size(); ++axis) {
        if (info.shape[axis] == 0)
          info.shape[axis] = stand_in.size() == info.shape.size() ? stand_in[axis] : 1;
      }
      require(info.shape.size() <= max_rank && element_count(info.shape) <= max_elements, "input",
              "a smaller one", info);
    }
    ids[node.inputs[slot]] =
        value.constant ? scratch.constant(value.constant) : scratch.placeholder(info);
  }
  scope.translate_alone(scratch, node, ids);
}

/// A list of axes or sizes may be wrong for the stand-in alone, but a word is wrong for any.
bool blames_a_word(const InvalidArgument& error, const FileNode& node) {
  return std::ranges::any_of(error.problems(), [&](const Problem& problem) {
    const auto found = node.attributes.find(problem.operand);
    return found != node.attributes.end() && (found->second.message.has(AttributeField::text) ||
                                              found->second.message.has(AttributeField::texts));
  });
}

}  // namespace

Indices deciding_inputs(Name type) {
  static const std::map<Name, Indices> all{{"ConstantOfShape", {0}},
                                           {"CumSum", {1}},
                                           {"Dropout", {2}},
                                           {"Expand", {1}},
                                           {"If", {0}},
                                           {"OneHot", {1}},
                                           {"Pad", {1, 2, 3}},
                                           {"Range", {0, 1, 2}},
                                           {"Reshape", {1}},
                                           {"Resize", {1, 2, 3}},
                                           {"SequenceErase", {1}},
                                           {"SequenceInsert", {2}},
                                           {"Slice", {1, 2, 3, 4}},
                                           {"Split", {1}},
                                           {"SplitToSequence", {1}},
                                           {"Squeeze", {1}},
                                           {"Tile", {1}},
                                           {"TopK", {1}},
                                           {"Unsqueeze", {1}},
                                           {"Upsample", {1}}};
  return all.contains(type) ? all.at(type) : type.starts_with("Reduce") ? Indices{1} : Indices();
}

Indices weight_inputs(Name type) {
  if (type.ends_with("LSTM") || type == "GRU" || type == "RNN") return {1, 2, 3, 7, 8, 9, 10, 11};
  if (type.ends_with("QLinearConv")) return {3, 4, 5, 8};
  if (type.ends_with("DynamicQuantizeMatMul")) return {1, 2, 3, 4};
  return type.ends_with("Conv") || type == "ConvTranspose" ? Indices{1, 2} : Indices();
}

Refused ask_alone(Scope& scope, const FileNode& node, const Ids& inputs) {
  if (const std::string unknown = unknown_operators(node); node.type != "If" && !unknown.empty())
    return {.reason = "its body has " + unknown + ", not implemented",
            .is_lacking = !scope.is_in_branch()};
  const bool takes_lists = node.type.starts_with("Sequence") || node.type == "ConcatFromSequence";
  for (const Shape& stand_in : node.type == "If" || node.attributes.contains("body") || takes_lists
                                   ? std::vector<Shape>()
                                   : stand_ins(scope.b.graph, inputs)) {
    try {
      try_with(scope, node, inputs, stand_in);
      return {.is_supported = true};
    } catch (const Lacking& error) {
      return {.reason = error.what(), .is_lacking = !scope.is_in_branch()};
    } catch (const InvalidArgument& error) {
      if (blames_a_word(error, node))
        return {.reason = join_names(error.problems(), "; "), .is_lacking = !scope.is_in_branch()};
    } catch (const Error&) {
      continue;  // Such as a pattern of several nodes, of which this is one.
    }
  }
  return {};
}

}  // namespace qlstm::graph::onnx
