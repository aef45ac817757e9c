// Loops, TensorFlow's lists, branches and resource variables.

#include "formats/tflite/lowering.hpp"
#include "passes/loops.hpp"

namespace qlstm::graph::tflite {
namespace {

Ids loop(const Op& op) {
  const auto& options = op.options<fb::WhileOptions>();
  return add_loop(op.b, {.initial = op.all_inputs(),
                         .body =
                             [&](Id /*trip*/, const Ids& carried) {
                               return TripResults{op.scope.call(options.body(), carried)};
                             },
                         .test =
                             [&](const Ids& carried) {
                               const Ids condition = op.scope.call(options.condition(), carried);
                               if (condition.size() != 1)
                                 throw FileError("expected a condition with one output");
                               return condition[0];
                             },
                         .has_effects = touches_state(op.scope.shared.owner->file, op.node)});
}

// A list is a tensor with its items along the first axis, once their shape is known.

Id reserve_list(const Op& op) {
  return op.b.list({.reserved = Builder::to_shape({op.integer(1)}, "length")[0]});
}

/// An item that has not been set is zero.
Expr items_of(const Op& op, const std::function<Shape()>& item_shape) {
  const Id id = op.all_inputs().at(0);
  const List* list = op.b.list_in(id);
  if (list == nullptr) return {&op.b, id};
  const std::size_t length = list->reserved.value();
  Shape shape = item_shape();
  shape.insert(shape.begin(), length);
  const bool sets = op.node.name.ends_with("SetItem'");
  return {&op.b, op.b.filled(shape, 0, sets ? op.b.type(op.in(2)) : op.declared().type)};
}

Id set_item(const Op& op) {
  const Expr items = items_of(op, [&] { return op.b.shape(op.in(2)); });
  return with_row(items, op.in(1), op.in(2).with(op.b.insert_axis(op.in(2), 0)));
}

Id get_item(const Op& op) {
  return take(items_of(op, [&] { return op.sizes(2); }), reshaped(op.in(1), {}), 0, false);
}

Id list_length(const Op& op) {
  const Id id = op.all_inputs().at(0);
  if (const List* list = op.b.list_in(id))
    return op.b.scalar(static_cast<double>(list->reserved.value()), DataType::S32);
  return op.b.pick(op.b.shape_of(id, DataType::S32), 0, 0);
}

Ids branch(const Op& op) {
  const auto& options = op.options<fb::IfOptions>();
  const int subgraph =
      op.b.known_number(op.in(), "condition") != 0 ? options.then_graph() : options.else_graph();
  Ids arguments = op.all_inputs();
  arguments.erase(arguments.begin());
  return op.scope.call(subgraph, arguments);
}

Ids initialize(const Op& op) {
  op.scope.shared.initializing = true;
  op.scope.call(op.options<fb::CallOnceOptions>().graph(), {});
  op.scope.shared.initializing = false;
  return {};
}

Id handle(const Op& op) {
  const auto& options = op.options<fb::VariableOptions>();
  const Id id = op.b.placeholder({});
  op.scope.shared.handles[id] =
      flatbuffers::GetString(options.container()) + '\0' + flatbuffers::GetString(options.name());
  return id;
}

Variable& variable_of(const Op& op) {
  Shared& shared = op.scope.shared;
  const auto found = op.node.has_input(0) ? shared.handles.find(op.scope.value(op.node.inputs[0]))
                                          : shared.handles.end();
  if (found == shared.handles.end())
    throw FileError(op.node.name + ": expected the handle of a variable");
  return shared.variables.try_emplace(found->second, Variable{none, none, none}).first->second;
}

Id read_variable(const Op& op) {
  Variable& variable = variable_of(op);
  if (variable.written != none) return variable.written;
  if (variable.initial == none) throw Unsupported("its variable has no initial value");
  if (op.scope.shared.initializing) return variable.initial;
  return variable.written = variable.read = op.b.placeholder(op.b.graph.info(variable.initial));
}

Ids assign_variable(const Op& op) {
  Variable& variable = variable_of(op);
  const Id value = op.in(1);
  if (op.scope.shared.initializing) {
    if (variable.read != none) throw Unsupported("it initializes a variable that was read before");
    op.b.known(variable.initial = value, "initial value");
    return {};
  }
  if (variable.read != none && op.b.graph.info(value) != op.b.graph.info(variable.read))
    throw InvalidArgument("value", to_string(op.b.graph.info(variable.read)),
                          to_string(op.b.graph.info(value)));
  variable.written = value;
  return {};
}

}  // namespace

Translations control_operators() {
  return {
      {"ASSIGN_VARIABLE", assign_variable},
      {"CALL_ONCE", initialize},
      {"IF", branch},
      {"READ_VARIABLE", single(read_variable)},
      {"VAR_HANDLE", single(handle)},
      {"WHILE", loop},
      {"CUSTOM 'FlexTensorListFromTensor'", single([](const Op& op) { return op.in(); })},
      {"CUSTOM 'FlexTensorListGetItem'", single(get_item)},
      {"CUSTOM 'FlexTensorListLength'", single(list_length)},
      {"CUSTOM 'FlexTensorListReserve'", single(reserve_list)},
      {"CUSTOM 'FlexTensorListSetItem'", single(set_item)},
      {"CUSTOM 'FlexTensorListStack'",
       single([](const Op& op) { return items_of(op, [&] { return op.sizes(1); }); })},
  };
}

}  // namespace qlstm::graph::tflite
