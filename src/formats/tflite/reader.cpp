#include "formats/tflite/reader.hpp"

#include <algorithm>
#include <set>

#include "formats/tflite/lowering.hpp"

namespace qlstm::graph::tflite {
namespace {

class TfliteSource final : public Source {
 public:
  TfliteSource(std::vector<std::byte> bytes, const ModelOptions& options)
      : owner_(std::make_shared<OwnedFile>(std::move(bytes))) {
    FileSignature signature = choose_signature(options.signature);
    main_ = &owner_->file.graphs[signature.graph];
    input_tensors_ = main_->inputs;
    output_tensors_ = main_->outputs;
    if (options.until_lstm) {
      const std::vector<int>& last = main_->nodes[main_->find_lstm(*options.until_lstm)].outputs;
      output_tensors_.assign(last.begin(), last.begin() + (last.empty() ? 0 : 1));
    }
    refuse_16x8();
    if (output_tensors_.empty()) throw FileError("the model has no output");
    if (std::set(input_tensors_.begin(), input_tensors_.end()).size() != input_tensors_.size())
      throw FileError("the model lists an input twice");

    std::set<int> states;
    for (const FileOperator& node : main_->nodes) {
      const Shape slots = state_slots(node);
      for (const std::size_t slot : slots) {
        if (node.has_input(slot)) states.insert(node.inputs[slot]);
      }
      // The legacy LSTM lists its state among the model's inputs and outputs, with its scratch.
      if (slots != Shape{1, 4}) continue;
      std::erase_if(input_tensors_, [&](int tensor) { return states.contains(tensor); });
      for (std::size_t i = 1; i < node.outputs.size(); ++i)
        std::erase(output_tensors_, node.outputs[i]);
    }
    for (const int tensor : input_tensors_) {
      inputs.push_back(port(tensor, signature.inputs, inputs));
      inputs.back().optional = states.contains(tensor);
    }
    for (const int tensor : output_tensors_)
      outputs.push_back(port(tensor, signature.outputs, outputs));
  }

  std::vector<std::byte> whole_file() const override { return owner_->bytes; }

  Graph lower(const Request& request) const override {
    Graph graph;
    Builder builder(graph, request.thorough);
    builder.take_inputs(inputs, request);
    Shared shared{owner_, builder, true};
    Scope scope(shared, *main_);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      scope.id(input_tensors_[i]) = graph.inputs[i];
      shared.has_stored_shapes &=
          request.shapes[i].value_or(inputs[i].info.shape) == inputs[i].info.shape;
    }
    graph.outputs = scope.run(output_tensors_);
    // With branches, a call that only writes a variable may be followed by one that reads it.
    const bool branches = std::ranges::any_of(
        main_->nodes, [](const FileOperator& node) { return !subgraphs_of(node).empty(); });
    for (auto& [name, variable] : shared.variables) {
      if (variable.read == none && variable.initial != none && branches) {
        variable.read = builder.placeholder(graph.info(variable.initial));
        if (variable.written == none) variable.written = variable.read;
        if (!graph.values[variable.written].unknown &&
            graph.info(variable.written) != graph.info(variable.read))
          throw Unsupported("a variable is assigned " + to_string(graph.info(variable.written)) +
                            ", and starts as " + to_string(graph.info(variable.read)));
      }
      if (variable.read != none) graph.variables.push_back(variable);
    }
    if (graph.kept.empty()) require_ends();
    return graph;
  }

 private:
  FileSignature choose_signature(const std::string& name) {
    const std::vector<FileSignature>& all = owner_->file.signatures;
    for (const FileSignature& own : all) signatures.push_back(own.name);
    if (name.empty()) return all.empty() ? FileSignature() : all[0];
    const auto found = std::ranges::find(all, name, &FileSignature::name);
    if (found != all.end()) return *found;
    throw InvalidArgument("signature",
                          all.empty() ? "none, as the file has none" : "one of " + join(signatures),
                          "'" + printable(name) + "'");
  }

  /// Takes its name out of `names`, since a tensor may have several.
  Port port(int tensor, std::vector<std::pair<std::string, int>>& names,
            const std::vector<Port>& others) {
    const FileTensor& own = main_->tensor(tensor);
    std::string name =
        tensor_names.emplace_back(own.name.empty() ? "tensor " + std::to_string(tensor) : own.name);
    if (const auto found =
            std::ranges::find_if(names, [&](const auto& entry) { return entry.second == tensor; });
        found != names.end()) {
      name = found->first;
      names.erase(found);
    }
    if (others.size() > 1024) throw FileError("expected at most 1024 inputs and outputs, got more");
    while (std::ranges::count(others, name, &Port::name) > 0)
      name += "_" + std::to_string(others.size());
    return {name, own.info, own.free_axes};
  }

  /// Such a file has int16 codes going into most of its layers. The legacy LSTM has its own.
  void refuse_16x8() const {
    for (const FileGraph& own : owner_->file.graphs) {
      for (const FileOperator& node : own.nodes) {
        if (!node.has_input(0) || !node.has_input(1)) continue;
        const FileTensor& second = own.tensor(node.inputs[1]);
        if (own.tensor(node.inputs[0]).info.type == DataType::QSYMM16 &&
            element_size(second.info.type) == 1 &&
            (second.info.quantization.scale > 0 || !second.info.channel_scales.empty()))
          throw Unsupported(
              "the model is 16x8, with int16 activations, which are not implemented.\n"
              "Convert it with int8 activations, with dynamic-range weights or in float.");
      }
    }
  }

  void require_ends() const {
    for (const auto* ends : {&input_tensors_, &output_tensors_}) {
      for (const int tensor : *ends) {
        const FileTensor& end = main_->tensor(tensor);
        if (!end.unreadable.empty() || !end.info.channel_scales.empty())
          throw Unsupported("the model's input or output '" + end.name +
                            "' is of an unsupported type");
      }
    }
  }

  std::shared_ptr<const OwnedFile> owner_;
  const FileGraph* main_;
  std::vector<int> input_tensors_;
  std::vector<int> output_tensors_;
};

}  // namespace

SourcePtr read(std::vector<std::byte> bytes, const ModelOptions& options) {
  return std::make_shared<TfliteSource>(std::move(bytes), options);
}

}  // namespace qlstm::graph::tflite
