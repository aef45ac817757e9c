#pragma once

// Writes an ONNX model again, with other nodes in the place of some of its layers.

#include "formats/onnx/lowering.hpp"
#include "graph/rewriter.hpp"

namespace qlstm::graph::onnx {

inline constexpr Name runtime_domain = "com.microsoft";
using Names = std::vector<std::string>;

/// What takes the place of some nodes of one graph.
struct Replacement {
  /// Returns the first output.
  std::string add_node(Name type, const Names& inputs, Names outputs = {},
                       std::string message = {}) {
    if (outputs.empty()) outputs = {fresh_name()};
    for (const std::string& name : inputs) put(message, NodeField::input, name);
    for (const std::string& name : outputs) put(message, NodeField::output, name);
    put(message, NodeField::type, type);
    if (type.starts_with("DynamicQuantize")) put(message, NodeField::domain, runtime_domain);
    nodes.push_back(message);
    reads.insert(reads.end(), inputs.begin(), inputs.end());
    return outputs[0];
  }
  std::string add_constant(const Tensor& values) {
    std::string name = fresh_name();
    constants.emplace_back(name, tensor_message(name, values));
    return name;
  }
  std::string fresh_name() { return prefix + std::to_string(names++); }

  std::string prefix;
  std::size_t names = 0;
  Names nodes{};
  Names reads{};
  std::vector<std::pair<std::string, std::string>> constants{};
  std::size_t layer = 0;
};

/// As a field of a node.
std::string integer_attribute(Name name, std::int64_t value);

inline Names copied(const std::vector<Name>& names) { return {names.begin(), names.end()}; }

class OnnxRewriter : public Rewriter {
 public:
  std::vector<std::byte> write(const std::vector<bool>& chosen) const override;

 protected:
  /// New names start with `prefix`, or with more if the file has that already.
  OnnxRewriter(std::vector<std::byte> bytes, const std::filesystem::path& path, std::string prefix);

  /// Calls `consider` for every node that has an output, those of branches and bodies too.
  void survey_file();
  virtual void consider(const Op& op) = 0;

  /// Null unless they are constants of this rank, and float32 in the file.
  static ConstantPtr weights_of(const Op& op, std::size_t slot, std::size_t rank);
  /// Starts the node's replacement, and returns the new constants for these weights. Nodes that
  /// share weights in one `use` are one layer, and `make` runs for the first. Nothing if one is
  /// null.
  std::optional<Names> constants_for(const Op& op, Key use, const std::vector<ConstantPtr>& weights,
                                     const std::function<Names(Replacement&)>& make);
  Replacement& replacement_of(const Op& op) { return replacements_.at(&op.node); }

 private:
  /// Inputs of a Loop that are left out, with the values that its body reads from outside instead.
  using Hoisted = std::map<std::size_t, Name>;

  /// With unknown inputs, what still folds is constant for all shapes.
  void survey(Scope scope, const std::map<std::size_t, Id>& constant_inputs = {});
  /// Leaves out what nothing needs any more, and adds what it reads to `needed`.
  std::string rewritten(const FileGraph& graph, const std::vector<bool>& chosen,
                        std::set<Name>& needed, const Hoisted& hoisted = {}) const;
  std::string rewritten(const FileNode& node, const std::vector<bool>& chosen,
                        std::set<Name>& needed) const;

  OnnxFile file_;
  std::string prefix_;
  std::map<const FileNode*, Replacement> replacements_;
  std::map<Key, std::pair<std::size_t, Names>> shared_;  ///< The layer and its constants.
};

}  // namespace qlstm::graph::onnx
