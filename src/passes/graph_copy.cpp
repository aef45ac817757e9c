#include "passes/graph_copy.hpp"

#include <algorithm>

namespace qlstm::graph {

GraphCopy::GraphCopy(const Graph& original, Along followed)
    : old(original), along(followed), ids_(original.values.size(), none) {
  result.values.reserve(old.values.size());
  result.nodes.reserve(old.nodes.size());
  result.origins = old.origins;
  result.observed = old.observed;
}

Id GraphCopy::mapped(Id id) {
  if (id != none && ids_[id] == none && old.values[id].constant)
    ids_[id] = b.constant(old.values[id].constant);
  return id != none ? ids_[id] : none;
}

Ids GraphCopy::mapped(Ids ids) {
  for (Id& id : ids) id = mapped(id);
  return ids;
}

void GraphCopy::set(const Ids& olds, const Ids& news) {
  for (std::size_t i = 0; i < olds.size(); ++i) ids_[olds[i]] = news[i];
}

std::size_t GraphCopy::origin_of(Id id) const {
  return old.producer(id) != nullptr ? old.producer(id)->origin : 0;
}

void GraphCopy::start(const InputAxis& axis, std::size_t size) {
  std::size_t end = 0;
  const auto next = [&](Id id) {
    const std::optional<TrackedAxis> place =
        end < axis.places.size() ? axis.places[end] : std::nullopt;
    ++end;
    if (id == none || old.values[id].constant) return mapped(id);
    TensorInfo info = old.info(id);
    if (place) info.shape[place->axis] = place->outer * size * place->inner;
    Checker check;
    check.size("input", info.shape);
    check.raise();
    return ids_[id] = b.placeholder(info);
  };
  for (const Id id : old.inputs) result.inputs.push_back(next(id));
  for (const Variable& variable : old.variables)
    result.variables.push_back({next(variable.read), none, none, variable.name});
}

Ids GraphCopy::guarded(std::size_t origin, const Ids& old_inputs, std::size_t outputs,
                       const std::function<Ids()>& make) {
  b.origin = origin;
  const Ids inputs = mapped(old_inputs);
  if (std::ranges::any_of(inputs, [&](Id id) { return id != none && result.values[id].unknown; }))
    return b.refuse("", inputs, outputs);
  try {
    return make();
  } catch (const InvalidArgument& error) {
    return b.refuse("with " + subject_of(along) + " changed, " + join_names(error.problems(), "; "),
                    inputs, outputs);
  } catch (const Unsupported& error) {
    return b.refuse(error.what(), inputs, outputs);
  }
}

void GraphCopy::refuse(const char* before, const char* after) const {
  throw Unsupported(before + subject_of(along) + after);
}

Graph GraphCopy::finish() {
  std::ranges::copy(mapped(old.kept), std::back_inserter(result.kept));
  std::erase(result.kept, none);
  for (Origin& origin : result.origins) {
    origin.inputs = mapped(origin.inputs);
    origin.outputs = mapped(origin.outputs);
  }
  result.tidy();
  return std::move(result);
}

Graph refused(Graph graph, const Finding& finding, const std::string& remedy) {
  Builder b(graph);
  b.origin = finding.origin;
  const Id obstacle = b.refuse(finding.reason + remedy, {}, 1)[0];
  graph.kept.push_back(obstacle);
  return graph;
}

}  // namespace qlstm::graph
