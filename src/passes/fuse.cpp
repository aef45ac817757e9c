#include <algorithm>
#include <cmath>

#include "graph/builder.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

class LayerFusion {
 public:
  LayerFusion(Graph& graph, bool clamps_only)
      : graph_(graph), uses_(graph.count_uses()), clamps_only_(clamps_only) {}

  /// The input that the node's output now equals, or none.
  Id absorb(const Node& node) {
    if (const auto* recode = node.as<QuantizedUnary>())
      return absorb_lookup(node, *recode) ? node.inputs[0] : none;
    const std::optional<Function> function = graph_.function_of(node.outputs[0]);
    if (!function) return none;
    if (function == Function::multiply && !clamps_only_) {
      if (const Id x = absorb_silu(node); x != none) return x;
    }
    const bool commutes = function == Function::add || function == Function::multiply;
    for (std::size_t slot = 0; slot < (commutes ? 2 : 1); ++slot) {
      const Id input = node.inputs[slot];
      if (graph_.info(input) != graph_.info(node.outputs[0]) ||
          graph_.info(input).type != DataType::F32)
        continue;
      const Id other = node.inputs[node.inputs.size() - 1 - slot];
      if (commutes || function == Function::subtract ? absorb_affine(input, *function, other)
                                                     : absorb_activation(input, *function, other))
        return input;
    }
    return none;
  }

 private:
  Node* layer_of(Id id) const {
    const std::size_t place = graph_.layer_of(id, uses_);
    return place == none ? nullptr : &graph_.nodes[place];
  }

  static std::pair<Activation&, float&> activation_of(Node& layer) {
    if (auto* dense = std::get_if<Dense>(&layer.kind)) return {dense->activation, dense->parameter};
    auto& convolution = std::get<Convolve>(layer.kind);
    return {convolution.activation, convolution.parameter};
  }

  /// The axis of a value that holds its layer's channels, if one does alone.
  std::optional<std::size_t> channel_axis(Id id) const {
    const Node& node = *graph_.producer(id);
    const Shape& shape = graph_.info(id).shape;
    const auto* turn = node.as<Transpose>();
    if (turn == nullptr && node.as<Reshape>() == nullptr) return shape.size() - 1;
    const std::optional<std::size_t> before = channel_axis(node.inputs[0]);
    if (!before) return {};
    if (turn != nullptr) return std::ranges::find(turn->order, *before) - turn->order.begin();
    const Shape& old = graph_.info(node.inputs[0]).shape;
    const auto after = [](const Shape& sizes, std::size_t axis) {
      return element_count({iterator_at(sizes, axis + 1), sizes.end()});
    };
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      if (shape[axis] == old[*before] && after(shape, axis) == after(old, *before)) return axis;
    }
    return {};
  }

  /// A constant term or factor for each channel, such as those of a batch normalization.
  bool absorb_affine(Id input, Function function, Id term) {
    Node* layer = layer_of(input);
    const ConstantPtr values = graph_.values[term].constant;
    if (layer == nullptr || !values || activation_of(*layer).first != Activation::none)
      return false;
    const std::optional<std::size_t> axis = channel_axis(input);
    const std::size_t width = graph_.info(layer->outputs[0]).shape.back();
    if (!axis || values->info.elements() != width || values->info.shape.at(*axis) != width)
      return false;
    Builder b(graph_);
    if (function == Function::multiply) {
      const Id weights = layer->inputs[1];
      // An infinite factor would turn a weight of zero into NaN.
      const auto is_moderate = [](float factor) { return std::abs(factor) < 0x1p20F; };
      if (clamps_only_ || b.type(weights) != DataType::F32 || uses_[weights] != 1 ||
          !std::ranges::all_of(values->values()->values<float>(), is_moderate))
        return false;
      Shape column(b.rank(weights), 1);
      column[0] = width;
      layer->inputs[1] = b.apply(function, {weights, b.reshape(term, column)});
    }
    layer->inputs[2] = b.apply(function, {layer->inputs[2], b.reshape(term, {width})});
    uses_.resize(graph_.values.size(), 1);
    return true;
  }

  std::optional<float> number(Id id) const {
    const ConstantPtr& constant = graph_.values[id].constant;
    if (!constant || !constant->element) return {};
    return constant->element->values()->values<float>()[0];
  }

  bool absorb_activation(Id input, Function function, Id second) {
    Node* layer = layer_of(input);
    if (layer == nullptr) return false;
    auto [activation, parameter] = activation_of(*layer);
    const std::optional<float> value = number(second);
    if (activation == Activation::relu && function == Function::minimum && value == 6) {
      activation = Activation::relu6;
      return true;
    }
    if (activation != Activation::none) return false;
    if (function == Function::relu || (function == Function::maximum && value == 0))
      activation = Activation::relu;
    if (clamps_only_) return activation != Activation::none;
    if (function == Function::sigmoid) activation = Activation::sigmoid;
    if (function == Function::tanh) activation = Activation::tanh;
    if (function == Function::leaky_relu && value && std::isfinite(*value)) {
      activation = Activation::leaky_relu;
      parameter = *value;
    }
    return activation != Activation::none;
  }

  /// For a product that may be x * sigmoid(x).
  Id absorb_silu(const Node& product) {
    for (std::size_t slot = 0; slot < 2; ++slot) {
      const Id x = product.inputs[slot];
      const Id gate = product.inputs[1 - slot];
      if (graph_.function_of(gate) != Function::sigmoid || graph_.producer(gate)->inputs[0] != x ||
          uses_[gate] != 1 || uses_[x] != 2)
        continue;
      --uses_[x];
      Node* layer = layer_of(x);
      ++uses_[x];
      if (layer == nullptr || activation_of(*layer).first != Activation::none) continue;
      activation_of(*layer).first = Activation::silu;
      return x;
    }
    return none;
  }

  bool absorb_lookup(const Node& node, const QuantizedUnary& recode) {
    const TensorInfo& input = graph_.info(node.inputs[0]);
    Node* layer = layer_of(node.inputs[0]);
    auto* dense = layer != nullptr ? std::get_if<Dense>(&layer->kind) : nullptr;
    if (dense == nullptr || dense->lookup || input.type != DataType::QASYMM8_SIGNED ||
        recode.type != input.type)
      return false;
    dense->lookup = recode.table(input);
    return true;
  }

  Graph& graph_;
  Indices uses_;
  bool clamps_only_;
};

/// A task computes in 64 bits or in 32, and the host checks a divisor between nodes.
bool may_share_a_task(const Graph& graph, const Node& first, const Node& second) {
  bool wide = false;
  bool narrow = false;
  for (const Node* node : {&first, &second}) {
    if (const std::optional<Bound> divisor = graph.bound(*node);
        divisor && !graph.values[divisor->value].constant)
      return false;
    for (const Ids* ids : {&node->inputs, &node->outputs}) {
      for (const Id id : *ids) {
        wide = wide || graph.info(id).type == DataType::S64;
        narrow = narrow ||
                 (graph.info(id).type != DataType::S64 && graph.info(id).type != DataType::BOOL);
      }
    }
  }
  return !wide || !narrow;
}

/// Puts the formula of `first`, which computes one of `second`'s inputs, ahead of that node's.
/// Returns false if the two are too much for one task.
bool inline_into(const Node& first, Node& second) {
  Ids inputs;
  for (const Node* node : {&first, &std::as_const(second)}) {
    for (const Id id : node->inputs) {
      if (id != first.outputs[0] && std::ranges::count(inputs, id) == 0) inputs.push_back(id);
    }
  }
  Formula& last = std::get<Elementwise>(second.kind).formula;
  if (inputs.size() > TASK_OPERANDS ||
      first.as<Elementwise>()->formula.steps.size() + last.steps.size() > TASK_STEPS)
    return false;

  Formula both;
  const auto append = [&](const Node& node) {
    std::vector<int> registers;
    for (const Id id : node.inputs) {
      registers.push_back(id == first.outputs[0]
                              ? both.result()
                              : static_cast<int>(std::ranges::find(inputs, id) - inputs.begin()));
    }
    both.append(node.as<Elementwise>()->formula, registers);
  };
  append(first);
  append(second);
  last = both;
  second.inputs = inputs;
  return true;
}

bool takes_maxima_of_blocks(const Pool& pool) {
  const auto& [stride, dilation, rule, padding] = pool.window;
  return pool.kind == PoolingKind::max && pool.activation == Activation::none && !pool.overhang &&
         stride.height == pool.size.height && stride.width == pool.size.width &&
         dilation.height * dilation.width == 1 && rule == Window::given &&
         padding.top + padding.bottom + padding.left + padding.right == 0 &&
         pool.size.height * pool.size.width <= Convolve::largest_pool;
}

/// Whether the reshapes and transposes from `first` to `last` undo each other.
bool ends_as_it_was(const Graph& graph, Id first, Id last) {
  const Shape& shape = graph.info(last).shape;
  std::optional view = StridedView::dense(0, DataType::F32, shape);
  for (Id id = last; view && id != first; id = graph.producer(id)->inputs[0]) {
    const Node& node = *graph.producer(id);
    if (const auto* turn = node.as<Transpose>()) {
      Indices back(turn->order.size());
      for (std::size_t axis = 0; axis < back.size(); ++axis) back[turn->order[axis]] = axis;
      view = view->transposed(back);
    } else {
      view = view->reshaped(graph.info(node.inputs[0]).shape);
    }
  }
  return view && view->shape == shape && view->is_dense();
}

}  // namespace

void fuse_into_layers(Graph& graph, bool clamps_only) {
  LayerFusion fusion(graph, clamps_only);
  std::vector<std::pair<Id, Id>> replacements;
  for (Node& node : graph.nodes) {
    const Id input = fusion.absorb(node);
    if (input == none) continue;
    const TensorInfo& output = graph.info(node.outputs[0]);
    if (graph.info(input) == output) replacements.emplace_back(node.outputs[0], input);
    node.kind = Reshape{output.shape, output.quantization};
    node.inputs = {input};
  }
  graph.tidy(replacements);
}

void fuse_poolings(Graph& graph) {
  const Indices uses = graph.count_uses();
  std::vector<std::pair<Id, Id>> replacements;
  for (const Node& node : graph.nodes) {
    const auto* pool = node.as<Pool>();
    if (pool == nullptr || !takes_maxima_of_blocks(*pool)) continue;
    const std::size_t place = graph.layer_of(node.inputs[0], uses);
    auto* layer = place != none ? std::get_if<Convolve>(&graph.nodes[place].kind) : nullptr;
    // Only an activation that never falls may change places with the maximum.
    if (layer == nullptr || layer->transposed || layer->activation == Activation::silu ||
        layer->parameter < 0)
      continue;
    const Id images = graph.nodes[place].outputs[0];
    if (graph.info(images).type != DataType::F32 || !ends_as_it_was(graph, images, node.inputs[0]))
      continue;
    layer->pool = pool->size;
    graph.values[images].info = graph.info(node.outputs[0]);
    replacements.emplace_back(node.outputs[0], images);
  }
  if (!replacements.empty()) graph.tidy(replacements);
}

void fuse_elementwise(Graph& graph) {
  Indices uses = graph.count_uses();
  std::vector<bool> inlined(graph.values.size());
  for (std::size_t place = graph.nodes.size(); place-- > 0;) {
    Node& node = graph.nodes[place];
    if (node.as<Elementwise>() == nullptr || inlined[node.outputs[0]]) continue;
    for (std::size_t slot = 0; slot < node.inputs.size();) {
      const Id id = node.inputs[slot++];
      const Node* first = graph.produced_by<Elementwise>(id);
      const TensorInfo& info = graph.info(id);
      // A narrow integer is cut to its size when it is stored.
      if (first == nullptr || info.shape != graph.info(node.outputs[0]).shape ||
          (element_size(info.type) < 4 && info.type != DataType::BOOL) ||
          std::cmp_not_equal(uses[id], std::ranges::count(node.inputs, id))) {
        continue;
      }
      const Ids before = node.inputs;
      if (!may_share_a_task(graph, *first, node) || !inline_into(*first, node)) continue;
      for (const Ids* dropped : {&before, &first->inputs}) {
        for (const Id input : *dropped) --uses[input];
      }
      for (const Id input : node.inputs) ++uses[input];
      inlined[id] = true;
      slot = 0;
    }
  }
  graph.tidy();
}

}  // namespace qlstm::graph
