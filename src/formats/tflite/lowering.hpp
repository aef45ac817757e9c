#pragma once

// From the operators of a .tflite file to nodes.

#include <map>
#include <set>

#include "formats/tflite/file.hpp"
#include "graph/expressions.hpp"

namespace qlstm::graph::tflite {

struct OwnedFile {
  explicit OwnedFile(std::vector<std::byte> contents) : bytes(std::move(contents)), file(bytes) {}
  std::vector<std::byte> bytes;
  TfliteFile file;
};

/// A loop's list up to this trip's entry, or from the next on. The converter joins the two around a
/// new entry, and nothing else may read them.
struct Piece {
  Id list;
  Linear edge;
  bool is_head;
};

/// What the subgraphs of one lowering share.
struct Shared {
  std::shared_ptr<const OwnedFile> owner;
  Builder& builder;
  bool has_stored_shapes = false;
  std::map<const FileTensor*, Id> constants{};
  std::map<Id, std::string> handles{};  ///< The names of resource variables.
  std::map<std::string, Variable> variables{};
  std::set<int> states{};  ///< The tensors that LSTMs have updated.
  std::map<Id, Piece> pieces{};
  bool initializing = false;
  std::size_t operators = 0;  ///< Lowered so far.
};

/// One run through a subgraph.
class Scope {
 public:
  Scope(Shared& common, const FileGraph& subgraph, std::size_t nesting = 0);

  /// Lowers the operators that these tensors need, and those with effects.
  Ids run(const std::vector<int>& wanted);
  /// Runs another subgraph on these inputs.
  Ids call(int subgraph, const Ids& arguments) const;
  Scope nested(int subgraph, const Ids& arguments) const;

  Id& id(int tensor) { return ids_[static_cast<std::size_t>(tensor)]; }
  /// Throws FileError if nothing has computed it.
  Id value(int tensor);

  Shared& shared;
  const FileGraph& graph;
  std::size_t depth;

 private:
  Ids translate(const FileOperator& node);
  Ids add_main(const FileOperator& node);
  Ids ids_;
};

/// An operator, as its translation sees it.
struct Op {
  Expr in(std::size_t slot = 0) const;
  Id optional(std::size_t slot) const { return node.has_input(slot) ? in(slot).id : none; }
  Ids all_inputs() const;
  Integers integers(std::size_t slot) const {
    return b.known_integers(in(slot), "a size, axis or index");
  }
  Shape sizes(std::size_t slot) const { return Builder::to_shape(integers(slot), "sizes"); }
  std::int64_t integer(std::size_t slot) const;
  const TensorInfo& declared(std::size_t slot = 0) const {
    return scope.graph.output(node, slot).info;
  }
  bool floats() const { return declared().type == DataType::F32; }
  template <typename Options>
  const Options& options() const {
    return node.options<Options>();
  }

  Scope& scope;
  const FileOperator& node;
  Builder& b;
};

/// Returns the operator's outputs.
using Translation = std::function<Ids(const Op&)>;
using Translations = std::map<std::string_view, Translation>;

/// For an operator with one output.
inline Translation single(const std::function<Id(const Op&)>& make) {
  return [=](const Op& op) { return Ids{make(op)}; };
}

// Each is a file of this folder.
Translations arithmetic_operators();
Translations movement_operators();
Translations layer_operators();
Translations control_operators();
Ids translate_lstm(const Op& op);

bool is_implemented(std::string_view name);
/// Those that a loop or a branch runs.
std::vector<int> subgraphs_of(const FileOperator& node);
/// Among the operator and all that it may run.
std::set<std::string> unknown_operators(const TfliteFile& file, const FileOperator& node);
/// Whether it, or anything that it may run, uses a variable or an LSTM's state.
bool touches_state(const TfliteFile& file, const FileOperator& node);
/// The list with `row`, which is [1, ...], in place of the one at an index.
Id with_row(const Expr& list, const Expr& index, const Expr& row);
/// The slots of an LSTM's inputs that are its state; none for another operator.
Shape state_slots(const FileOperator& node);
/// The interpreter applies only clamps behind most operators, and ignores a fused TANH.
Activation fused_clamp(fb::Fused fused);

}  // namespace qlstm::graph::tflite
