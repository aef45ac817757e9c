#include <algorithm>

#include "device/context_impl.hpp"
#include "exec/draft.hpp"

namespace qlstm::graph {
namespace {

/// The places of a graph's values, with those of constants made when they are first read.
class ValuePlaces {
 public:
  ValuePlaces(const Graph& graph, Loops& loops)
      : graph_(graph), loops_(loops), places_(graph.values.size()) {
    for (const Id id : graph.inputs) {
      const bool given = id != none && !graph.values[id].constant;
      const Place place = loops.fresh(given ? graph.info(id).type : DataType::F32,
                                      given ? graph.info(id).shape : Shape());
      if (given) places_[id] = place;
    }
  }

  Place of(Id id) {
    if (id == none) return {};
    if (!places_[id]) places_[id] = loops_.constant(graph_.values[id].constant);
    return places_[id].value();
  }
  Places of(const Ids& ids) {
    Places all;
    for (const Id id : ids) all.push_back(of(id));
    return all;
  }
  void set(const Ids& ids, const Places& places) {
    for (std::size_t i = 0; i < ids.size(); ++i) places_[ids[i]] = places[i];
  }

 private:
  const Graph& graph_;
  Loops& loops_;
  std::vector<std::optional<Place>> places_;
};

HostCheck host_check(const Graph& graph, const Node& reader, const Bound& bound) {
  HostCheck check{.bound = bound, .owner = graph.origins[reader.origin].label()};
  ValuePlaces places(graph, check.loops);
  for (const std::size_t place : graph.ancestors({bound.value})) {
    const Node& node = graph.nodes[place];
    places.set(node.outputs, {graph.lower(node, check.loops, places.of(node.inputs)).value()});
  }
  check.result = check.loops.dense(places.of(bound.value));
  return check;
}

}  // namespace

std::vector<std::string> Frame::schedules() const {
  std::vector<std::string> lines;
  for (const auto& cell : cells)
    lines.push_back("operator " + std::to_string(cell->use().index) + ": " + cell->schedule());
  return lines;
}

std::vector<std::string> Frame::fallbacks(const CompileContext& context,
                                          const std::vector<std::string>& of_plan) const {
  std::vector<std::string> lines = ContextImpl::of(context).notes;
  const auto add = [&](const std::vector<std::string>& more) {
    for (const std::string& line : more) {
      if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
  };
  add(of_plan);
  for (const auto& cell : cells) add(cell->fallbacks());
  return lines;
}

void HostCheck::run(const Given& inputs) const {
  std::vector<const std::byte*> given;
  for (const std::optional<exec::TensorView>& input : inputs)
    given.push_back(input ? input->data.data() : nullptr);
  bound.check(loops.evaluate(result, given), owner);
}

Plan make_plan(const Graph& graph, Resources& resources, bool any_length, std::size_t table_rows) {
  Draft draft(resources);
  Plan& plan = draft.plan;
  Loops& loops = draft.loops;
  ValuePlaces places(graph, loops);
  const auto copied = [&](const Place& place) {
    Place copy = loops.fresh(place.type, place.shape);
    loops.copy(copy, place);
    return copy;
  };

  // Of streams: 0 for those to read, and 1 for those to write.
  const auto rows_in_tables = [&](std::size_t which) {
    return places.of(graph.table_rows).slice(0, which, 1).transposed({1, 0});
  };

  Places variables;
  for (const Variable& variable : graph.variables) {
    const TensorInfo& info = graph.info(variable.read);
    const std::size_t block = draft.external(
        [i = variables.size()](const Frame& frame) { return frame.variables[i].get(); });
    if (table_rows > 0) {
      const Place table = Place::dense(block, info.type, {table_rows, info.shape[1]});
      const Place rows = loops.fresh(info.type, info.shape);
      variables.push_back(table.transposed({1, 0}).with_axis(0, info.shape[0]));
      loops.add({GATHER_TASK, rows, {variables.back(), rows_in_tables(0)}});
      places.set({variable.read}, {rows});
      continue;
    }
    places.set({variable.read},
               {copied(variables.emplace_back(Place::dense(block, info.type, info.shape)))});
    if (!graph.values[variable.initial].constant)
      throw Unsupported("a variable's initial value is too large");
    plan.file_variables += variable.name.empty() ? 1 : 0;
    plan.variables.push_back(graph.values[variable.initial].constant);
  }
  for (const Node& node : graph.nodes) {
    if (const auto bound = graph.bound(node); bound && !graph.values[bound->value].constant)
      plan.checks.push_back(host_check(graph, node, *bound));
    places.set(node.outputs, add_node(draft, graph, node, places.of(node.inputs), any_length));
  }
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const Place written = places.of(graph.variables[i].written);
    table_rows > 0 ? loops.add({SCATTER_TASK, variables[i], {written, rows_in_tables(1)}})
                   : loops.copy(variables[i], written);
  }

  Places kept;
  const auto slot = [&](Id id, const std::string& name = {}, std::size_t index = 0) {
    const Place place = places.of(id);
    // A tick downloads its outputs as one range, so there each has a block to itself.
    const bool stays =
        draft.in_arena(place.block) &&
        (table_rows == 0 || (graph.info(id).bytes() == loops.blocks[place.block].bytes &&
                             std::ranges::count(kept, place.block, &Place::block) == 0));
    kept.push_back(stays ? loops.dense(place) : copied(place));
    return Slot{{name, graph.info(id)}, kept.size() - 1, index};
  };
  for (const Id id : graph.inputs)
    plan.inputs.push_back(id != none && !graph.values[id].constant ? std::optional(slot(id))
                                                                   : std::nullopt);
  for (const Id id : graph.outputs) plan.outputs.push_back(slot(id));
  for (const Origin& origin : graph.origins) {
    const Id id = graph.observed && !origin.outputs.empty() ? origin.outputs[0] : none;
    if (id != none && !graph.values[id].constant)
      plan.observed.push_back(slot(id, origin.name, origin.index));
  }

  const Shape offsets = draft.finish(kept);
  for (std::optional<Slot>& input : plan.inputs) {
    if (input) input->offset = offsets[input->offset];
  }
  for (auto* slots : {&plan.outputs, &plan.observed}) {
    for (Slot& own : *slots) own.offset = offsets[own.offset];
  }
  return std::move(plan);
}

}  // namespace qlstm::graph
