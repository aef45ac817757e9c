// Loops, and the sequences that they collect.

#include <algorithm>

#include "base/sizes.hpp"
#include "formats/onnx/lowering.hpp"
#include "passes/loops.hpp"

namespace qlstm::graph::onnx {
namespace {

const FileGraph& body_of(const Op& op, std::size_t inputs, std::size_t outputs) {
  const Attribute* body = op.attribute("body");
  if (body == nullptr || !body->graph || body->graph->inputs.size() != inputs ||
      body->graph->outputs.size() < outputs)
    throw InvalidArgument("body", "a graph with an input and an output for each of the node's",
                          "another");
  if (const std::string unknown = unknown_operators(op.node); !unknown.empty())
    throw Lacking("its body has " + unknown + ", not implemented");
  for (const Name name : op.node.inputs) {
    if (op.scope.other_float(name).value_or(OtherFloat{float32}).type == float64)
      throw Lacking("it carries a float64");
  }
  return *body->graph;
}

Ids run_body(const Op& op, const FileGraph& body, const Ids& inputs) {
  Scope scope(op.b, body, op.scope.opset, &op.scope);
  for (std::size_t i = 0; i < inputs.size(); ++i)
    scope.set(body.inputs[i].text(PortField::name), inputs[i]);
  return scope.run();
}

/// From the body's outputs. Only a carried value may be a sequence.
TripResults results_of(const Builder& b, std::span<const Id> outputs, std::size_t carried) {
  TripResults results{{outputs.begin(), iterator_at(outputs, carried)},
                      {iterator_at(outputs, carried), outputs.end()}};
  if (std::ranges::any_of(results.items, [&](Id id) { return b.list_in(id) != nullptr; }))
    throw Lacking("it stacks sequences");
  return results;
}

Ids loop(const Op& op) {
  Builder& b = op.b;
  LoopSource source{.most_trips = op.has(0) ? op.in(0).id : none,
                    .first_condition = op.has(1) ? op.in(1).id : none};
  for (std::size_t slot = 2; slot < op.node.inputs.size(); ++slot)
    source.initial.push_back(op.value_or_list(slot));
  const FileGraph& body = body_of(op, 2 + source.initial.size(), 1 + source.initial.size());
  source.body = [&](Id trip, Ids inputs) {
    const std::size_t carried = inputs.size();
    inputs.insert(inputs.begin(), {b.cast(trip, DataType::S64), b.scalar(1, DataType::BOOL)});
    const Ids outputs = run_body(op, body, inputs);
    TripResults results = results_of(b, std::span(outputs).subspan(1), carried);
    if (op.has(1)) results.condition = outputs[0];
    return results;
  };
  return add_loop(b, source);
}

Ids scan(const Op& op) {
  Builder& b = op.b;
  if (op.scope.opset < 9) throw Lacking("its form of opset 8 is not implemented");
  const Ids inputs = op.all_inputs();
  const std::int64_t scanned = op.integer("num_scan_inputs", 0);
  if (scanned < 1 || scanned > std::ssize(inputs))
    throw InvalidArgument("num_scan_inputs", "from 1 to the inputs", std::to_string(scanned));
  const auto entry = [&](Name name, std::size_t index) {
    const Integers all = op.integers(name);
    return index < all.size() ? all[index] : 0;
  };
  LoopSource source{{inputs.begin(), inputs.end() - scanned}};
  const std::size_t states = source.initial.size();
  Ids sequences;
  for (const Id id : std::span(inputs).subspan(states)) {
    const std::size_t index = sequences.size();
    const Id steps = b.move_axis(id, b.axis_of(id, entry("scan_input_axes", index)), 0);
    sequences.push_back(entry("scan_input_directions", index) != 0 ? b.reverse(steps, 0) : steps);
    require(b.shape(steps)[0] == b.shape(sequences[0])[0], "inputs", "as many steps as the first",
            b.graph.info(id));
  }
  source.most_trips = b.pick(b.shape_of(sequences[0], DataType::S64), 0, 0);
  const FileGraph& body = body_of(op, inputs.size(), states);
  source.body = [&](Id trip, Ids given) {
    for (const Id steps : sequences) given.push_back(take({&b, steps}, {&b, trip}, 0));
    return results_of(b, run_body(op, body, given), states);
  };
  Ids outputs = add_loop(b, source);
  for (std::size_t index = 0; states + index < outputs.size(); ++index) {
    Id& stack = outputs[states + index];
    if (entry("scan_output_directions", index) != 0) stack = b.reverse(stack, 0);
    stack = b.move_axis(stack, 0, b.axis_of(stack, entry("scan_output_axes", index)));
  }
  op.attribute("scan_output_directions");
  op.attribute("scan_output_axes");
  return outputs;
}

// Sequences.

List list_of(const Op& op) {
  const List* list = op.b.list_in(op.value_or_list(0));
  if (list == nullptr) throw InvalidArgument("input", "a sequence", "a tensor");
  return *list;
}

std::size_t length_of(const Builder& b, const List& list) {
  if (list.start != none) throw Unsupported("it reads a sequence that grows from trip to trip");
  std::size_t length = 0;
  for (const auto& [items, is_stacked] : list.runs) length += is_stacked ? b.shape(items)[0] : 1;
  return length;
}

/// With a run for each item.
List itemized(Builder& b, const List& list) {
  length_of(b, list);
  List all;
  for (const auto& [items, is_stacked] : list.runs) {
    if (!is_stacked) all.runs.push_back({items});
    for (std::size_t i = 0; is_stacked && i < b.shape(items)[0]; ++i)
      all.runs.push_back({b.pick(items, 0, signed_size(i))});
  }
  return all;
}

/// One of `count` places. A negative one counts from `length`.
std::size_t position_of(const Op& op, std::size_t slot, std::size_t length, std::size_t count) {
  const double given = op.has(slot) ? op.b.known_number(op.in(slot), "position") : -1;
  const double place = given < 0 ? given + real(length) : given;
  if (place < 0 || place >= real(count))
    throw InvalidArgument("position", "one in a sequence of " + std::to_string(length),
                          std::to_string(saturated_integer(given)));
  return static_cast<std::size_t>(place);
}

Id insert_item(const Op& op) {
  List list = list_of(op);
  if (op.has(2)) list = itemized(op.b, list);
  const std::size_t length = list.runs.size();
  list.runs.insert(
      iterator_at(list.runs, op.has(2) ? position_of(op, 2, length, length + 1) : length),
      {op.in(1)});
  return op.b.list(list);
}

Id erase_item(const Op& op) {
  List list = itemized(op.b, list_of(op));
  list.runs.erase(iterator_at(list.runs, position_of(op, 1, list.runs.size(), list.runs.size())));
  return op.b.list(list);
}

Id item_at(const Op& op) {
  Builder& b = op.b;
  const List list = list_of(op);
  const std::size_t length = length_of(b, list);
  const Expr position = op.in(1).with(b.reshape(op.in(1), {}));
  if ((b.trip && !b.is_constant(position)) || (list.runs.size() == 1 && list.runs[0].is_stacked))
    return take(position.with(stacked_items(b, list)), position, 0);
  return itemized(b, list).runs[position_of(op, 1, length, length)].items;
}

Id sequence_length(const Op& op) {
  Builder& b = op.b;
  const List list = list_of(op);
  Expr length{&b, b.scalar(0, DataType::S64)};
  length_of(b, list);
  for (const auto& [items, is_stacked] : list.runs) {
    length = is_stacked ? length.plus(length.with(b.pick(b.shape_of(items, DataType::S64), 0, 0)))
                        : length.plus(1);
  }
  return length;
}

Id concatenated(const Op& op) {
  Builder& b = op.b;
  const List list = list_of(op);
  if (op.flag("new_axis")) {
    const Id all = stacked_items(b, list);
    return b.move_axis(all, 0, b.axis_of(all, op.integer("axis", 0)));
  }
  if (length_of(b, list) == 0) throw InvalidArgument("sequence", "at least one item", "none");
  Ids parts;
  std::size_t axis = 0;
  for (const auto& [items, is_stacked] : list.runs) {
    Shape shape = b.shape(items);
    if (is_stacked) shape.erase(shape.begin());
    axis = Builder::axis_in(op.integer("axis", 0), shape.size());
    shape[axis] *= is_stacked ? b.shape(items)[0] : 1;
    parts.push_back(is_stacked ? b.reshape(b.move_axis(items, 0, axis), shape) : items);
  }
  return b.concat(parts, axis);
}

Id split_to_sequence(const Op& op) {
  Builder& b = op.b;
  const std::size_t axis = op.axis(0);
  const std::size_t length = b.shape(op.in())[axis];
  const bool keeps_axis = op.flag("keepdims", true);
  Shape sizes = op.has(1) ? Builder::to_shape(op.known(1, "split"), "split") : Shape{1};
  const bool is_one_size = !op.has(1) || b.rank(op.in(1)) == 0;
  if (is_one_size && sizes[0] == 1) {
    const Id steps = b.move_axis(op.in(), axis, 0);
    return b.list({{{keeps_axis || op.has(1) ? b.insert_axis(steps, axis + 1) : steps, true}}});
  }
  if (is_one_size) {
    const std::size_t size = sizes[0];
    if (size == 0) throw InvalidArgument("split", "at least 1", "0");
    sizes.assign(length / size, size);
    if (length % size != 0) sizes.push_back(length % size);
  }
  List list;
  for (const Id part : split(op.in(), axis, sizes, sizes.size())) list.runs.push_back({part});
  return b.list(list);
}

}  // namespace

Translations control_operators() {
  return {
      {"ConcatFromSequence", single(concatenated)},
      {"Loop", loop},
      {"Scan", scan},
      {"SequenceAt", single(item_at)},
      {"SequenceConstruct", single([](const Op& op) {
         List list;
         for (const Id item : op.all_inputs()) list.runs.push_back({item});
         return op.b.list(list);
       })},
      {"SequenceEmpty", single([](const Op& op) {
         op.attribute("dtype");
         return op.b.list({});
       })},
      {"SequenceErase", single(erase_item)},
      {"SequenceInsert", single(insert_item)},
      {"SequenceLength", single(sequence_length)},
      {"SplitToSequence", single(split_to_sequence)},
  };
}

}  // namespace qlstm::graph::onnx
