#include "formats/tflite/writer.hpp"

#include "base/sizes.hpp"
#include "formats/tflite/file_editing.hpp"
#include "formats/tflite/lstm_node.hpp"
#include "graph/kinds.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::graph::tflite {
namespace {

fb::Fused to_fused(Activation activation) {
  for (const fb::Fused fused : fb::EnumValuesFused()) {
    if (to_activation(fused) == activation) return fused;
  }
  throw InvalidArgument("activation", "one that .tflite can fuse", to_string(activation));
}

template <typename Options>
fb::OptionsUnion as_union(Options options) {
  fb::OptionsUnion result;
  result.Set(std::move(options));
  return result;
}

template <typename Options>
Options window_options(const Window& window, Activation activation) {
  Options options;
  options.padding = window.rule == Window::given ? fb::PaddingRule_Valid : fb::PaddingRule_Same;
  options.stride_y = to_int(window.stride.height);
  options.stride_x = to_int(window.stride.width);
  options.fused = to_fused(activation);
  if constexpr (requires { options.dilation_x; }) {
    options.dilation_y = to_int(window.dilation.height);
    options.dilation_x = to_int(window.dilation.width);
  }
  return options;
}

/// Visits each node's kind. Tensors are named by their indices in the file.
class Writer {
 public:
  Writer(const Graph& graph, const EndNames& names)
      : graph_(graph), tensors_(graph.values.size(), -1) {
    main_.name = "main";
    for (const Id id : graph.inputs) main_.inputs.push_back(tensors_[id] = tensor(graph.info(id)));
    for (const Node& node : graph.nodes) {
      node_ = &node;
      std::visit(*this, node.kind);
    }
    for (const Id id : graph.outputs) main_.outputs.push_back(value(id));
    name_ends(names);
  }

  std::vector<std::byte> finish() {
    file_.version = 3;
    file_.description = "Written by qlstm";
    append(file_.subgraphs) = std::move(main_);
    if (!stateless_.empty()) {
      append(file_.metadata) = {.name = stateless_metadata,
                                .buffer = static_cast<std::uint32_t>(file_.blobs.size())};
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(stateless_.data());
      append(file_.blobs).data.assign(bytes, bytes + stateless_.size() * sizeof(std::int32_t));
    }
    return serialize(file_);
  }

  template <typename Other>
  void operator()(const Other& /*kind*/) {
    throw Unsupported(std::string("a .tflite file cannot be written with this ") + Other::name);
  }
  void operator()(const Reshape& kind) { add("RESHAPE", {integers(kind.shape)}); }
  void operator()(const Transpose& kind) { add("TRANSPOSE", {integers(kind.order)}); }
  void operator()(const Repeat& kind) { add("TILE", {integers(kind.times)}); }

  void operator()(const Slice& kind) {
    Shape reversed = all_axes(kind.ranges.size());
    std::erase_if(reversed, [&](std::size_t axis) { return kind.ranges[axis] == Range(); });
    if (reversed.size() == 1 && kind.ranges[reversed[0]] == Range{.step = -1})
      return add("REVERSE_V2", {integers(reversed)});
    fb::SliceOptionsT options;
    std::array<Integers, 3> lists;
    for (const Range& range : kind.ranges) {
      options.begin_mask |= range.begin ? 0 : 1 << lists[0].size();
      options.end_mask |= range.end ? 0 : 1 << lists[0].size();
      lists[0].push_back(range.begin.value_or(0));
      lists[1].push_back(range.end.value_or(0));
      lists[2].push_back(range.step);
    }
    add("STRIDED_SLICE", {integers(lists[0]), integers(lists[1]), integers(lists[2])},
        as_union(options));
  }

  /// With real zero.
  void operator()(const Pad& kind) {
    Integers amounts;
    for (std::size_t axis = 0; axis < kind.before.size(); ++axis)
      amounts.insert(amounts.end(),
                     {signed_size(kind.before[axis]), signed_size(kind.after[axis])});
    add("PAD", {constant(tensor_of({DataType::S32, {kind.before.size(), 2}}, amounts))});
  }

  void operator()(const Concat& kind) {
    fb::ConcatOptionsT options;
    options.axis = to_int(kind.axis);
    add("CONCATENATION", further_inputs(), as_union(options));
  }

  void operator()(const QuantizedUnary& kind) {
    constexpr std::array names{"QUANTIZE", "RELU", "RELU6", "RELU_N1_TO_1", "", "TANH", "LOGISTIC"};
    add(kind.type == DataType::F32 ? "DEQUANTIZE" : name_in(names, kind.function));
  }

  void operator()(const QuantizedBinary& kind) {
    if (kind.function == BinaryFunction::add)
      return add("ADD", further_inputs(),
                 as_union(fb::AddOptionsT{.fused = to_fused(kind.activation)}));
    add("MUL", further_inputs(), as_union(fb::MulOptionsT{.fused = to_fused(kind.activation)}));
  }

  /// A mean.
  void operator()(const Reduce& kind) {
    add("MEAN", {integers(kind.axes)}, as_union(fb::ReduceOptionsT{.keep_rank = true}));
  }
  void operator()(const Softmax& kind) {
    add("SOFTMAX", {}, as_union(fb::SoftmaxOptionsT{.beta = kind.beta}));
  }

  void operator()(const Dense& kind) {
    add("FULLY_CONNECTED", further_inputs(),
        as_union(fb::DenseOptionsT{.fused = to_fused(kind.activation), .keep_rank = true}));
  }

  void operator()(const Convolve& kind) {
    const ConstantPtr& weights = graph_.values[node_->inputs[1]].constant;
    if (kind.groups == 1 || weights->info.shape[3] != 1)
      return add("CONV_2D", further_inputs(),
                 as_union(window_options<fb::ConvOptionsT>(kind.window, kind.activation)));
    const Shape order{3, 1, 2, 0};
    const ConstantPtr turned = rearranged(
        weights, [&](TaskList&, const StridedView& all) { return all.transposed(order); });
    auto options = window_options<fb::DepthwiseOptionsT>(kind.window, kind.activation);
    options.multiplier = to_int(weights->info.shape[0] / kind.groups);
    add("DEPTHWISE_CONV_2D",
        {constant({Transpose{order}.infer({&weights->info}), turned->values()->data}),
         value(node_->inputs[2])},
        as_union(options));
  }

  void operator()(const Pool& kind) {
    auto options = window_options<fb::PoolOptionsT>(kind.window, kind.activation);
    options.window_y = to_int(kind.size.height);
    options.window_x = to_int(kind.size.width);
    add(kind.kind == PoolingKind::max ? "MAX_POOL_2D" : "AVERAGE_POOL_2D", {}, as_union(options));
  }

  void operator()(const Recurrence& kind) {
    CellParams params = kind.cell->params();
    const auto* integer = std::get_if<std::vector<QLstmParams>>(&params);
    LstmWeights weights = integer != nullptr ? LstmWeights(integer->at(0))
                                             : unstacked_lstm(std::get<RecurrentParams>(params));
    std::vector<int> inputs;
    for (const std::optional<Tensor>* operand : operand_slots(weights))
      inputs.push_back(operand != nullptr && *operand ? constant(**operand) : -1);
    for (auto [slot, state] : {std::pair(output_state_slot, kind.cell->output_states[0]),
                               {cell_state_slot, kind.cell->cell_states[0]}}) {
      state.shape[0] = graph_.info(node_->inputs[0]).shape[1 - kind.time_axis()];
      inputs[slot] = tensor(state);
      main_.tensors.back()->variable = true;
    }
    if (kind.carried.empty()) stateless_.push_back(inputs[output_state_slot]);
    add("UNIDIRECTIONAL_SEQUENCE_LSTM", {inputs.begin() + 1, inputs.end()},
        as_union(fb::SequenceLstmOptionsT{.fused = fb::Fused_Tanh,
                                          .cell_clip = weights.cell_clip,
                                          .projection_clip = weights.projection_clip,
                                          .time_major = kind.layout == Layout::time_major}));
    if (integer == nullptr) return;
    std::vector<int>& intermediates = main_.operators.back()->intermediates;
    for (const LstmGate* gate :
         {&weights.input_gate, &weights.forget_gate, &weights.cell_gate, &weights.output_gate})
      intermediates.push_back(
          tensor({DataType::QSYMM16,
                  {0},
                  {gate->layer_norm_weights ? gate->intermediate_scale : 0x1p-12F}}));
    intermediates.push_back(tensor({DataType::QASYMM8_SIGNED, {0}, integer->at(0).hidden}));
  }

 private:
  void name_ends(const EndNames& names) {
    std::vector<int> ends = main_.inputs;
    ends.insert(ends.end(), main_.outputs.begin(), main_.outputs.end());
    for (std::size_t i = 0; i < names.tensors.size(); ++i)
      main_.tensors[static_cast<std::size_t>(ends.at(i))]->name = names.tensors[i];
    if (names.free_steps) {
      fb::TensorEntryT& input = *main_.tensors[static_cast<std::size_t>(ends.at(0))];
      input.free_shape = input.shape;
      input.free_shape.at(1) = -1;
    }
    if (!names.signature) return;
    fb::SignatureT& signature = append(file_.signatures);
    signature.name = *names.signature;
    for (std::size_t i = 0; i < ends.size(); ++i)
      append(i < main_.inputs.size() ? signature.inputs : signature.outputs) = {
          .name = names.in_signature.at(i), .tensor = static_cast<std::uint32_t>(ends[i])};
  }

  int tensor(const TensorInfo& info, const std::string& name = {}) {
    return add_tensor(main_, info, name);
  }
  int constant(const Tensor& values) { return add_constant(file_, main_, values); }

  template <typename List>
  int integers(const List& values) {
    Integers all;
    for (const auto value : values)
      all.push_back(
          std::clamp<std::int64_t>(static_cast<std::int64_t>(value), INT32_MIN, INT32_MAX));
    return constant(tensor_of({DataType::S32, {all.size()}}, all));
  }

  int value(Id id) {
    if (tensors_[id] < 0) tensors_[id] = constant(*graph_.values[id].constant->values());
    return tensors_[id];
  }

  std::vector<int> further_inputs() {
    std::vector<int> all;
    for (const Id id : std::span(node_->inputs).subspan(1)) all.push_back(value(id));
    return all;
  }

  /// On the node's first input, and these.
  void add(const std::string& name, std::vector<int> inputs = {}, fb::OptionsUnion options = {}) {
    inputs.insert(inputs.begin(), value(node_->inputs[0]));
    const Id output = node_->outputs[0];
    tensors_[output] =
        tensor(graph_.info(output), name + "_" + std::to_string(main_.operators.size()));
    fb::OperatorEntryT& entry = append(main_.operators);
    // The lowest versions that TFLite's reference resolver, which defines the results, will load.
    entry.kind = operator_kind(file_, name,
                               name == "FULLY_CONNECTED" ? 5
                               : name == "DEQUANTIZE"    ? 2
                                                         : 1);
    entry.inputs = inputs;
    entry.outputs = {tensors_[output]};
    entry.options = std::move(options);
  }

  const Graph& graph_;
  const Node* node_ = nullptr;
  std::vector<int> tensors_;
  std::vector<std::int32_t> stateless_;
  fb::FileT file_;
  fb::SubgraphT main_;
};

}  // namespace

void keep_states(Graph& graph) {
  for (Node& node : graph.nodes) {
    if (auto* kind = std::get_if<Recurrence>(&node.kind)) kind->carried = {node.outputs[0]};
  }
}

std::vector<std::byte> write(const Graph& graph, const EndNames& names) {
  return Writer(graph, names).finish();
}

}  // namespace qlstm::graph::tflite
