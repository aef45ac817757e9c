#include "graph/expressions.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

/// The two entries of Graph::extremes.
Ids extremes_of(Builder& b, const Bound& bound) {
  Expr values{&b, b.reshape(bound.value, {b.graph.info(bound.value).elements()})};
  if (bound.excludes_zero) values = values(Function::unequal, 0);
  values = values.as(DataType::S64);
  const auto extreme = [&](Function which) {
    return b.shape(values)[0] > 1 ? reduce(values, which, {0}) : values;
  };
  return {extreme(Function::minimum), values.like(-1).minus(extreme(Function::maximum))};
}

/// Gives a loop one more state, with the extremes of all its trips, and returns its last value.
Id gather_extremes(Builder& b, std::size_t place) {
  Node node = b.graph.nodes[place];
  Loop& loop = std::get<Loop>(node.kind);
  Graph body = *loop.body;
  Builder inner(body);
  const TensorInfo info = body.info(body.extremes);
  const Expr so_far{&inner, inner.placeholder(info)};
  const Id next = so_far.at_most(so_far.with(std::exchange(body.extremes, none)));
  const Id last = b.placeholder(info);
  b.graph.values[last].producer = place;
  node.outputs.insert(iterator_at(node.outputs, loop.states++), last);
  node.inputs.insert(iterator_at(node.inputs, loop.states),
                     b.expand(b.integers({INT64_MAX}), info.shape));
  body.inputs.insert(iterator_at(body.inputs, loop.states), so_far);
  body.outputs.insert(iterator_at(body.outputs, loop.states), next);
  loop.body = std::make_shared<const Graph>(std::move(body));
  b.graph.nodes[place] = std::move(node);
  return last;
}

}  // namespace

void add_device_checks(Graph& graph, bool is_body) {
  const std::vector<bool> on_host = graph.values_on_host();
  Builder b(graph);
  Ids parts;
  for (std::size_t place = 0, count = graph.nodes.size(); place < count; ++place) {
    b.origin = graph.nodes[place].origin;
    if (const auto* loop = graph.nodes[place].as<Loop>();
        loop != nullptr && !loop->body->checks.empty()) {
      std::ranges::copy(loop->body->checks, std::back_inserter(graph.checks));
      parts.push_back(gather_extremes(b, place));
    }
    const std::optional<Bound> bound = graph.bound(graph.nodes[place]);
    if (!bound || b.is_constant(bound->value) || (on_host[bound->value] && !is_body) ||
        graph.info(bound->value).elements() == 0)
      continue;
    graph.checks.push_back({*bound, graph.origins[b.origin].label()});
    std::ranges::copy(extremes_of(b, *bound), std::back_inserter(parts));
  }
  if (!parts.empty()) graph.extremes = b.concat(parts, 0);
}

}  // namespace qlstm::graph
