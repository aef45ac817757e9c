// A dynamic-range model from a float one. FULLY_CONNECTED gets a scale for each output. The format
// has only one for each of an LSTM's matrices, and for a GATHER's table. CONV_2D is treated as
// FULLY_CONNECTED is if it is wide, or lies in a loop and so holds a recurrence's weights.

#include <map>
#include <set>

#include "base/real_matrix.hpp"
#include "base/sizes.hpp"
#include "formats/tflite/file_editing.hpp"
#include "formats/tflite/lowering.hpp"
#include "formats/tflite/lstm_node.hpp"
#include "formats/tflite/reader.hpp"

namespace qlstm::graph::tflite {
namespace {

/// An operator, and the new operands that it gets.
struct Edit {
  std::size_t graph;
  std::size_t node;
  std::size_t layer;
  std::map<std::size_t, TensorPtr> operands{};
};

/// Null unless it is a float constant, or what DEQUANTIZE makes of a float16 one.
const FileTensor* float_weights(const FileGraph& graph, int tensor) {
  for (const FileOperator& node : graph.nodes) {
    if (node.name == "DEQUANTIZE" && node.outputs == std::vector{tensor} && node.has_input(0))
      tensor = node.inputs[0];
  }
  const FileTensor& own = graph.tensor(tensor);
  return own.unreadable.empty() && own.info.type == DataType::F32 && !own.data.empty() ? &own
                                                                                       : nullptr;
}

bool is_wide_convolution(const FileGraph& graph, const FileOperator& node) {
  if (!node.has_input(0) || !node.has_input(1)) return false;
  const Shape& image = graph.tensor(node.inputs[0]).info.shape;
  const Shape& filters = graph.tensor(node.inputs[1]).info.shape;
  if (image.size() != 4 || filters.size() != 4 || image[3] != filters[3] ||
      element_count(filters) == 0)
    return false;
  const bool is_signal = image[1] == 1 || image[2] == 1;
  return suits_int8_convolution(filters[0], filters[3], filters[1] * filters[2], is_signal);
}

Shape weight_slots(const FileGraph& graph, const FileOperator& node, bool in_loop) {
  if (node.name == "FULLY_CONNECTED" ||
      (node.name == "CONV_2D" && (in_loop || is_wide_convolution(graph, node))))
    return {1};
  if (node.name == "GATHER") return {0};
  Shape slots;
  for (std::size_t slot = input_weights_slot; node.is_lstm() && slot <= projection_slot; ++slot) {
    if (node.has_input(slot) && (slot < bias_slot || slot == projection_slot))
      slots.push_back(slot);
  }
  return slots;
}

/// The first versions that take such weights, with asymmetric activations.
int version_for(const std::string& name) {
  static const std::map<std::string, int> versions{{"CONV_2D", 5},
                                                   {"FULLY_CONNECTED", 12},
                                                   {"GATHER", 2},
                                                   {"LSTM", 4},
                                                   {"UNIDIRECTIONAL_SEQUENCE_LSTM", 3}};
  return versions.at(name);
}

template <typename Options>
void make_asymmetric(fb::OperatorEntryT& entry, Options* given) {
  Options options = given != nullptr ? *given : Options();
  options.asymmetric = true;
  entry.options.Set(options);
}

/// Drops the float weights that were replaced, and the DEQUANTIZE operators that made them.
void drop_unread(fb::FileT& file) {
  std::set<std::uint32_t> blobs;
  for (const auto& entry : file.metadata) blobs.insert(entry->buffer);
  for (const auto& graph : file.subgraphs) {
    std::set<int> read(graph->outputs.begin(), graph->outputs.end());
    for (std::size_t i = graph->operators.size(); i-- > 0;) {
      const fb::OperatorEntryT& entry = *graph->operators[i];
      if (file.kinds[entry.kind]->short_code == operator_code("DEQUANTIZE") &&
          entry.outputs.size() == 1 && !read.contains(entry.outputs[0])) {
        graph->operators.erase(iterator_at(graph->operators, i));
      } else {
        read.insert(entry.inputs.begin(), entry.inputs.end());
      }
    }
    for (std::size_t i = 0; i < graph->tensors.size(); ++i) {
      if (!read.contains(to_int(i))) graph->tensors[i]->buffer = 0;
      blobs.insert(graph->tensors[i]->buffer);
    }
  }
  for (std::uint32_t i = 0; i < file.blobs.size(); ++i) {
    if (!blobs.contains(i)) file.blobs[i]->data.clear();
  }
}

class TfliteRewriter final : public Rewriter {
 public:
  explicit TfliteRewriter(std::vector<std::byte> bytes) : source_(std::move(bytes)) {
    // Writing would lose the options of an operator that the schema lacks.
    std::set<std::string> unknown;
    for (const FileGraph& graph : source_.file.graphs) {
      for (const FileOperator& node : graph.nodes) {
        if (!is_implemented(node.name)) unknown.insert(node.name);
        if (node.name == "WHILE") loop_bodies_.insert(node.options<fb::WhileOptions>().body());
      }
    }
    if (!unknown.empty())
      throw Unsupported("the model has operators that are not supported: " + join(unknown));
    for (std::size_t graph = 0; graph < source_.file.graphs.size(); ++graph) {
      for (std::size_t node = 0; node < source_.file.graphs[graph].nodes.size(); ++node)
        consider(graph, node);
    }
  }

  std::vector<std::byte> write(const std::vector<bool>& chosen) const override {
    fb::FileT file;
    fb::GetFile(source_.bytes.data())->UnPackTo(&file);
    for (const auto& blob : file.blobs) {
      if (blob->offset > 1) throw Unsupported("the model's weights lie outside its flatbuffer");
    }
    std::map<std::pair<std::size_t, const Tensor*>, int> added;
    // From the last on, since a GATHER gets an operator behind it.
    for (auto edit = edits_.rbegin(); edit != edits_.rend(); ++edit) {
      if (!chosen[edit->layer]) continue;
      fb::SubgraphT& graph = *file.subgraphs[edit->graph];
      for (const auto& [slot, codes] : edit->operands) {
        const auto [entry, is_new] = added.try_emplace({edit->graph, codes.get()});
        if (is_new) entry->second = add_constant(file, graph, *codes);
        graph.operators[edit->node]->inputs[slot] = entry->second;
      }
      adapt(file, graph, *edit);
    }
    drop_unread(file);
    return serialize(file);
  }

 private:
  void consider(std::size_t graph_index, std::size_t node_index) {
    const FileGraph& graph = source_.file.graphs[graph_index];
    const FileOperator& node = graph.nodes[node_index];
    std::map<std::size_t, const FileTensor*> weights;
    std::vector<const std::byte*> places;
    std::size_t count = 0;
    for (const std::size_t slot :
         weight_slots(graph, node, loop_bodies_.contains(to_int(graph_index)))) {
      const FileTensor* own = weights[slot] =
          node.has_input(slot) ? float_weights(graph, node.inputs[slot]) : nullptr;
      if (own == nullptr ||
          (!node.is_lstm() && own->info.shape.size() != (node.name == "CONV_2D" ? 4 : 2)) ||
          own->info.shape.empty() || own->info.elements() / own->info.shape[0] > max_dynamic_depth)
        return;
      places.push_back(own->data.data());
      count += own->info.elements();
    }
    if (count == 0 || node.outputs.empty()) return;
    const auto [first, is_new] = first_edits_.try_emplace({node.name, places}, edits_.size());
    Edit edit = is_new ? Edit{.layer = layers.size()} : edits_[first->second];
    std::tie(edit.graph, edit.node) = std::pair(graph_index, node_index);
    if (is_new) {
      layers.push_back({Origin{node_index, node.name}.label() +
                            (graph_index > 0 ? " of subgraph " + std::to_string(graph_index) : ""),
                        count});
      for (const auto& [slot, own] : weights)
        edit.operands[slot] = std::make_shared<Tensor>(
            quantized_weights(values_of(*own), !node.is_lstm() && node.name != "GATHER"));
    }
    // XNNPACK takes int8 weights only with a bias that is float32 in the file.
    const FileTensor* bias =
        !node.is_lstm() && node.has_input(2) ? float_weights(graph, node.inputs[2]) : nullptr;
    if (!node.is_lstm()) edit.operands.erase(2);
    if (bias != nullptr && bias->stored == fb::ElementType_Float16)
      edit.operands[2] = std::make_shared<Tensor>(values_of(*bias));
    edits_.push_back(edit);
  }

  void adapt(fb::FileT& file, fb::SubgraphT& graph, const Edit& edit) const {
    const std::string& name = source_.file.graphs[edit.graph].nodes[edit.node].name;
    fb::OperatorEntryT& entry = *graph.operators[edit.node];
    entry.kind = operator_kind(file, name, version_for(name));
    if (name == "CONV_2D") return;
    if (name == "FULLY_CONNECTED") return make_asymmetric(entry, entry.options.AsDenseOptions());
    if (name == "LSTM") return make_asymmetric(entry, entry.options.AsStepLstmOptions());
    if (name != "GATHER") return make_asymmetric(entry, entry.options.AsSequenceLstmOptions());
    auto widening = std::make_unique<fb::OperatorEntryT>();
    widening->kind = operator_kind(file, "DEQUANTIZE", 2);
    widening->outputs = entry.outputs;
    entry.outputs = widening->inputs = {add_tensor(graph, edit.operands.at(0)->info)};
    const fb::TensorEntryT& rows = *graph.tensors[static_cast<std::size_t>(widening->outputs[0])];
    graph.tensors.back()->shape = rows.shape;
    graph.tensors.back()->free_shape = rows.free_shape;
    graph.operators.insert(iterator_at(graph.operators, edit.node + 1), std::move(widening));
  }

  OwnedFile source_;
  std::set<int> loop_bodies_;
  std::vector<Edit> edits_;
  /// Operators that share their weights are one layer.
  std::map<std::pair<std::string, std::vector<const std::byte*>>, std::size_t> first_edits_;
};

}  // namespace

RewriterPtr dynamic_writer(std::vector<std::byte> bytes) {
  return std::make_unique<TfliteRewriter>(std::move(bytes));
}

}  // namespace qlstm::graph::tflite
