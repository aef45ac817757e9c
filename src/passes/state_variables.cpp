#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

Shape without_ones(Shape shape) {
  std::erase(shape, 1);
  return shape;
}

/// A recurrence's directions may have other quantizations, and share a tensor nonetheless.
Id relabelled(Builder& b, Id id, const TensorInfo& info) {
  return b.graph.info(id) == info ? id : b.add(Reshape{info.shape, info.quantization}, {id});
}

void feed_back(Builder& b, const Pair& pair, const std::string& input, const std::string& output) {
  Graph& graph = b.graph;
  const Id read = std::exchange(graph.inputs[pair.input], none);
  const TensorInfo wanted = graph.info(read);
  const TensorInfo got = graph.info(graph.outputs[pair.output]);
  if (with_shape(wanted, without_ones(wanted.shape)) != with_shape(got, without_ones(got.shape)) ||
      wanted.elements() == 0) {
    throw InvalidArgument("state '" + input + "'", "an output that is " + to_string(wanted),
                          "'" + output + "', " + to_string(got));
  }
  const Id written = b.reshape(graph.outputs[pair.output], wanted.shape);
  graph.variables.push_back({read, written, real_zeros(b, wanted)});
}

}  // namespace

Id real_zeros(Builder& b, const TensorInfo& info) {
  const Integers zero{info.quantization.zero_point};
  return b.expand(b.constant(tensor_of(with_shape(info, {}), zero)), info.shape);
}

std::string state_name(std::size_t index, std::size_t part) {
  return "operator " + std::to_string(index) +
         (part == Recurrence::last_h ? " output_state" : " cell_state");
}

std::vector<std::string> make_state_variables(Graph& graph, const std::vector<Pair>& pairs,
                                              const Source& source) {
  Builder b(graph);
  std::vector<std::string> names;
  for (const Variable& variable : graph.variables)
    names.push_back(variable.name.empty() ? "variable " + std::to_string(names.size())
                                          : variable.name);

  // By the place in the file, because which directions are paired can depend on the shapes.
  std::map<std::pair<std::size_t, std::size_t>, Variable> carried;
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    const Node node = graph.nodes[place];
    const auto* kind = node.as<Recurrence>();
    if (kind == nullptr || kind->carried.empty()) continue;
    b.origin = node.origin;
    for (std::size_t part = Recurrence::last_h; part < node.outputs.size(); ++part) {
      if (node.inputs[part] != none) continue;
      Shape shape = b.shape(node.outputs[part]);
      shape[0] = 1;
      const auto& rows =
          part == Recurrence::last_h ? kind->cell->output_states : kind->cell->cell_states;
      Ids directions;
      for (std::size_t d = 0; d < rows.size(); ++d) {
        const TensorInfo info = with_shape(rows[d], shape);
        const Id read = b.placeholder(info);
        const Id written = relabelled(b, b.part(node.outputs[part], 0, d, 1), info);
        carried[{kind->carried[d], part}] = {read, written, real_zeros(b, info)};
        directions.push_back(relabelled(b, read, with_shape(rows[0], shape)));
      }
      const Id initial = b.concat(directions, 0);
      graph.nodes[place].inputs[part] = initial;
    }
    std::get<Recurrence>(graph.nodes[place].kind).carried.clear();
  }
  for (const auto& [key, variable] : carried) {
    graph.variables.push_back(variable);
    names.push_back(state_name(key.first, key.second));
  }

  for (const Pair& pair : pairs) {
    names.push_back(source.inputs[pair.input].name);
    feed_back(b, pair, names.back(), source.outputs[pair.output].name);
  }
  graph.tidy();
  return names;
}

}  // namespace qlstm::graph
