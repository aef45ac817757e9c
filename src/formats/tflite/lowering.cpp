#include "formats/tflite/lowering.hpp"

#include <algorithm>
#include <set>

namespace qlstm::graph::tflite {
namespace {

constexpr std::size_t max_nesting = 8;

const Translation* find_translation(std::string_view name) {
  static const Translations all = [] {
    Translations table{{"LSTM", translate_lstm}, {"UNIDIRECTIONAL_SEQUENCE_LSTM", translate_lstm}};
    for (const auto part :
         {arithmetic_operators, movement_operators, layer_operators, control_operators})
      table.merge(part());
    return table;
  }();
  return all.contains(name) ? &all.at(name) : nullptr;
}

/// The operator, and those of all subgraphs that it may run.
std::vector<const FileOperator*> with_inner_operators(const TfliteFile& file,
                                                      const FileOperator& first) {
  std::vector all{&first};
  std::set<int> seen;
  for (std::size_t next = 0; next < all.size(); ++next) {
    for (const int index : subgraphs_of(*all[next])) {
      if (!seen.insert(index).second) continue;
      for (const FileOperator& own : file.graph(index).nodes) all.push_back(&own);
    }
  }
  return all;
}

bool has_effects(const TfliteFile& file, const FileOperator& node) {
  return std::ranges::any_of(with_inner_operators(file, node),
                             [](const FileOperator* own) { return own->outputs.empty(); });
}

}  // namespace

bool is_implemented(std::string_view name) { return find_translation(name) != nullptr; }

std::vector<int> subgraphs_of(const FileOperator& node) {
  if (node.name == "WHILE")
    return {node.options<fb::WhileOptions>().condition(), node.options<fb::WhileOptions>().body()};
  if (node.name == "IF")
    return {node.options<fb::IfOptions>().then_graph(), node.options<fb::IfOptions>().else_graph()};
  return {};
}

std::set<std::string> unknown_operators(const TfliteFile& file, const FileOperator& node) {
  std::set<std::string> names;
  for (const FileOperator* own : with_inner_operators(file, node)) {
    if (!is_implemented(own->name)) names.insert(own->name);
  }
  return names;
}

bool touches_state(const TfliteFile& file, const FileOperator& node) {
  return std::ranges::any_of(with_inner_operators(file, node), [](const FileOperator* own) {
    return own->outputs.empty() || own->is_lstm() || own->name == "READ_VARIABLE";
  });
}

Activation fused_clamp(fb::Fused fused) {
  return fused == fb::Fused_Tanh ? Activation::none : to_activation(fused);
}

Expr Op::in(std::size_t slot) const {
  scope.graph.input(node, slot);
  return {&b, scope.value(node.inputs[slot])};
}

Ids Op::all_inputs() const {
  Ids all;
  for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
    if (!node.has_input(slot)) in(slot);
    all.push_back(scope.value(node.inputs[slot]));
  }
  return all;
}

std::int64_t Op::integer(std::size_t slot) const {
  const Integers values = integers(slot);
  if (values.size() != 1)
    throw InvalidArgument("axis", "one integer", std::to_string(values.size()));
  return values[0];
}

Scope::Scope(Shared& common, const FileGraph& subgraph, std::size_t nesting)
    : shared(common), graph(subgraph), depth(nesting), ids_(graph.tensors.size(), none) {
  if (depth > max_nesting)
    throw FileError("expected subgraphs at most 8 deep, got deeper ones, or a cycle");
  shared.operators += 1 + (graph.tensors.size() + graph.nodes.size()) / 16;
}

Id Scope::value(int tensor) {
  if (id(tensor) != none) return id(tensor);
  const FileTensor& own = graph.tensor(tensor);
  if (!own.unreadable.empty()) throw Unsupported("tensor '" + own.name + "' is " + own.unreadable);
  if (own.data.empty() && own.info.elements() > 0) {
    if (own.variable)
      throw Unsupported("it reads '" + own.name + "', the state of an LSTM that runs later");
    throw FileError("tensor '" + own.name + "' is read, but nothing computes it");
  }
  const auto [entry, is_new] = shared.constants.try_emplace(&own, none);
  if (!is_new) return entry->second;
  const Key place = Key::of(reinterpret_cast<std::uintptr_t>(own.data.data()));
  const auto copy = [&own, owner = shared.owner] {
    return std::vector(own.data.begin(), own.data.end());
  };
  const auto widen = [&own, owner = shared.owner] { return values_of(own); };
  return entry->second = shared.builder.constant(
             own.stored != fb::ElementType_Float16  ? borrow_constant(own.info, own.data, copy)
             : own.info.elements() > small_constant ? lazy_constant(own.info, place, widen)
                                                    : make_constant(widen()));
}

Ids Scope::translate(const FileOperator& node) {
  if (++shared.operators > max_nodes)
    throw FileError("expected at most " + std::to_string(max_nodes) +
                    " operators, with loops unrolled");
  Builder& b = shared.builder;
  const Translation* translation = find_translation(node.name);
  if (translation == nullptr) throw Lacking("not implemented");
  for (const int input : node.inputs) {
    if (input >= 0 && shared.pieces.contains(id(input)) && node.name != "CONCATENATION")
      throw Unsupported("it reads a slice whose size changes from trip to trip");
  }
  Ids outputs = (*translation)({*this, node, b});
  if (outputs.size() != node.outputs.size() && !node.is_lstm()) {
    throw FileError(node.name + ": expected " + std::to_string(outputs.size()) + " outputs, got " +
                    std::to_string(node.outputs.size()));
  }
  // Readers take a tensor's codes by what the file declares of it.
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const bool is_list = graph.tensor(node.outputs[i]).stored == fb::ElementType_Variant;
    if (is_list || shared.handles.contains(outputs[i]) || shared.pieces.contains(outputs[i]))
      continue;
    const TensorInfo& declared = graph.output(node, i).info;
    const TensorInfo& found = b.graph.info(outputs[i]);
    if (storage_name(found.type) != storage_name(declared.type))
      throw InvalidArgument("output", "type " + to_string(found.type), to_string(declared.type));
    if (found.quantization != declared.quantization && found.channel_scales.empty())
      outputs[i] = b.add(Reshape{found.shape, declared.quantization}, {outputs[i]});
  }
  return outputs;
}

/// An operator of the main subgraph is an origin, and its refusal does not end the lowering.
Ids Scope::add_main(const FileOperator& node) {
  Builder& b = shared.builder;
  Origin origin{static_cast<std::size_t>(&node - graph.nodes.data()), node.name};
  const Shape states = state_slots(node);
  for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
    if (!node.has_input(slot)) continue;
    const FileTensor& own = graph.tensor(node.inputs[slot]);
    const bool is_state = std::ranges::count(states, slot) > 0;
    if (is_state) origin.state_bytes += own.info.bytes();
    if (id(node.inputs[slot]) != none || (!is_state && !own.variable && own.unreadable.empty()))
      origin.inputs.push_back(value(node.inputs[slot]));
  }
  std::erase_if(origin.inputs, [&](Id input) { return shared.handles.contains(input); });
  std::set<std::string> unknown = unknown_operators(shared.owner->file, node);
  if (node.name == "IF") origin.lacked = join(std::exchange(unknown, {}));
  if (!unknown.empty())
    std::erase_if(origin.inputs, [&](Id input) { return b.graph.values[input].unknown; });
  Ids outputs = b.add_operator(origin, node.outputs.size(), [&] {
    if (!unknown.empty() && !unknown.contains(node.name))
      throw Lacking("its loop has " + join(unknown) + ", not implemented");
    return translate(node);
  });
  if (node.name == "VAR_HANDLE" && !b.graph.values[outputs[0]].unknown)
    b.graph.origins.back().outputs.clear();
  if (outputs.empty() || !b.graph.values[outputs[0]].unknown) return outputs;

  // The file's own shapes let the operators behind a refused one be checked too.
  b.graph.kept.push_back(outputs[0]);
  outputs.resize(node.outputs.size());
  for (std::size_t i = 0; i < outputs.size() && shared.has_stored_shapes; ++i) {
    const FileTensor& own = graph.tensor(node.outputs[i]);
    b.graph.values[outputs[i]].info = own.info;
    b.graph.values[outputs[i]].unknown =
        !own.unreadable.empty() || own.info.type == DataType::S32 || own.info.type == DataType::S64;
  }
  return outputs;
}

Ids Scope::run(const std::vector<int>& wanted) {
  std::set<int> needed(wanted.begin(), wanted.end());
  std::vector<const FileOperator*> nodes;
  for (auto node = graph.nodes.rbegin(); node != graph.nodes.rend(); ++node) {
    const auto is_open = [&](int tensor) {
      return needed.contains(tensor) && (depth == 0 || id(tensor) == none);
    };
    const bool changes_state = std::ranges::any_of(state_slots(*node), [&](std::size_t slot) {
      return node->has_input(slot) && needed.contains(node->inputs[slot]);
    });
    if (std::ranges::none_of(node->outputs, is_open) && !changes_state &&
        !has_effects(shared.owner->file, *node))
      continue;
    needed.insert(node->inputs.begin(), node->inputs.end());
    nodes.push_back(&*node);
  }
  for (auto next = nodes.rbegin(); next != nodes.rend(); ++next) {
    const FileOperator& node = **next;
    Ids outputs;
    try {
      outputs = depth == 0 ? add_main(node) : translate(node);
    } catch (const InvalidArgument& error) {
      throw Unsupported("its " + node.name + ": " + join_names(error.problems(), "; "));
    } catch (const Unsupported& error) {
      throw Unsupported("its " + node.name + ": " + error.what());
    }
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const FileTensor& own = graph.tensor(node.outputs[i]);
      if (id(node.outputs[i]) != none || !own.data.empty())
        throw FileError("tensor '" + own.name + "' gets its values twice");
      id(node.outputs[i]) = outputs[i];
    }
  }
  Ids results;
  for (const int tensor : wanted) {
    if (shared.pieces.contains(results.emplace_back(value(tensor))))
      throw Unsupported("it gives a slice whose size changes from trip to trip");
  }
  return results;
}

Scope Scope::nested(int subgraph, const Ids& arguments) const {
  Scope inner(shared, shared.owner->file.graph(subgraph), depth + 1);
  if (arguments.size() != inner.graph.inputs.size()) {
    throw FileError("subgraph " + std::to_string(subgraph) + ": expected " +
                    std::to_string(arguments.size()) + " inputs, got " +
                    std::to_string(inner.graph.inputs.size()));
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) inner.id(inner.graph.inputs[i]) = arguments[i];
  return inner;
}

Ids Scope::call(int subgraph, const Ids& arguments) const {
  Scope inner = nested(subgraph, arguments);
  return inner.run(inner.graph.outputs);
}

}  // namespace qlstm::graph::tflite
