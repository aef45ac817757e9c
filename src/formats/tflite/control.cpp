// Loops, branches and resource variables.

#include "formats/tflite/counted_loop.hpp"

namespace qlstm::graph::tflite {
namespace {

constexpr std::size_t max_trips = 4096;

bool holds(const Op& op, const Ids& condition) {
  if (condition.size() != 1) throw FileError("expected a condition with one output");
  return op.b.known_number(condition[0], "condition") != 0;
}

Ids loop(const Op& op) {
  const auto& options = op.options<fb::WhileOptions>();
  if (const std::optional<Ids> whole = loop_as_one_node(op)) return *whole;
  op.b.graph.origins[op.b.origin].is_unrolled_loop = true;
  Ids values = op.all_inputs();
  for (std::size_t trips = 0; holds(op, op.scope.call(options.condition(), values)); ++trips) {
    if (trips == max_trips)
      throw Unsupported("its body is not an LSTM or GRU step, and such a loop may make at most " +
                        std::to_string(max_trips) + " trips");
    values = op.scope.call(options.body(), values);
  }
  return values;
}

Ids branch(const Op& op) {
  const auto& options = op.options<fb::IfOptions>();
  const int subgraph = holds(op, {op.in()}) ? options.then_graph() : options.else_graph();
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
      {"ASSIGN_VARIABLE", assign_variable},     {"CALL_ONCE", initialize},      {"IF", branch},
      {"READ_VARIABLE", single(read_variable)}, {"VAR_HANDLE", single(handle)}, {"WHILE", loop},
  };
}

}  // namespace qlstm::graph::tflite
