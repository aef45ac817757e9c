#pragma once

// From the nodes of an ONNX file to ours.

#include <unordered_map>

#include "formats/onnx/file.hpp"
#include "formats/onnx/onnx.hpp"
#include "graph/expressions.hpp"

namespace qlstm::graph::onnx {

/// A float that is not float32 in the file. The graph has its value in float32.
struct OtherFloat {
  Element type;
  Id exact = none;  ///< For a float64 that is known: its bits, as int64.
};

/// The values of one graph, inside those of the graphs around it.
class Scope {
 public:
  Scope(Builder& builder, const FileGraph& own, std::int64_t version, Scope* outer = nullptr)
      : b(builder), graph(own), opset(version), outer_(outer) {}

  /// Lowers every node, and returns the graph's outputs.
  Ids run();
  /// None for an empty name.
  Id value(Name name);
  void set(Name name, Id id) { ids_[name] = id; }
  void set_type(Name name, OtherFloat type) { other_floats_[name] = type; }
  /// Nothing for a float32 or an integer.
  std::optional<OtherFloat> other_float(Name name);
  /// The outputs of a node of this graph, if some of its inputs had other values.
  Ids translate_with(const FileNode& node, const std::map<Name, Id>& inputs);
  /// The same in another graph, which has all its inputs.
  Ids translate_alone(Builder& scratch, const FileNode& node,
                      const std::map<Name, Id>& inputs) const;
  bool is_in_branch() const { return outer_ != nullptr; }

  Builder& b;
  const FileGraph& graph;
  std::int64_t opset;

 private:
  Ids add(const FileNode& node);
  Scope* outer_;
  std::unordered_map<Name, Id> ids_;
  std::map<Name, OtherFloat> other_floats_;
};

/// A node, as its translation sees it. An attribute that it does not ask for is refused.
struct Op {
  Expr in(std::size_t slot = 0) const;
  Id value_or_list(std::size_t slot) const;
  bool has(std::size_t slot) const { return !node.input(slot).empty(); }
  Ids all_inputs() const;
  Integers known(std::size_t slot, const char* operand) const {
    return b.known_integers(in(slot), operand);
  }

  /// Null if the node has none of that name.
  const Attribute* attribute(Name name) const;
  std::int64_t integer(Name name, std::int64_t otherwise) const;
  bool flag(Name name, bool otherwise = false) const {
    return integer(name, otherwise ? 1 : 0) != 0;
  }
  float real(Name name, float otherwise) const;
  Name text(Name name, Name otherwise) const;
  Integers integers(Name name) const;
  /// What older opsets have as an attribute and newer ones as an input.
  std::optional<Integers> list(const char* name, std::size_t slot) const;
  /// The attribute "axis", of the first input.
  std::size_t axis(std::int64_t otherwise) const {
    return b.axis_of(in(), integer("axis", otherwise));
  }

  /// The first output of a node with these attributes, but another type and other inputs.
  Expr as(const std::string& type, const Ids& inputs, std::optional<std::int64_t> opset = {}) const;

  Scope& scope;
  const FileNode& node;
  Builder& b;
  mutable std::set<Name> asked{};
};

/// Returns the node's outputs, or the first few.
using Translation = std::function<Ids(const Op&)>;
using Translations = std::map<Name, Translation>;

/// For a node with one output.
inline Translation single(const std::function<Id(const Op&)>& make) {
  return [=](const Op& op) { return Ids{make(op)}; };
}

/// Whether a node can run, when some of its inputs are unknown; see support.cpp.
Refused ask_alone(Scope& scope, const FileNode& node, const Ids& inputs);

/// Those that are not implemented, among a node and all its subgraphs, as a list for users.
std::string unknown_operators(const FileNode& node);

/// The types of a node's outputs, if they are other floats; see other_floats.cpp. It replaces
/// `outputs` where they follow from float64 values.
std::vector<std::optional<OtherFloat>> follow_other_floats(const Op& op, Ids& outputs);
OtherFloat other_float_of(Builder& b, const FileTensor& stored);

// Each is a file of this folder.
Translations arithmetic_operators();
Translations control_operators();
Translations indexing_operators();
Translations layer_operators();
Translations movement_operators();
Translations product_operators();
Translations quantized_operators();
Translations recurrent_operators();
Translations resize_operators();
Translations runtime_operators();
Translations static_operators();

/// What a convolution between int8 codes has beyond a float one.
struct IntegerForm {
  Activation activation = Activation::none;
  Quantization output{};
  std::function<Id(Id)> with_scales = std::identity();  ///< For the weights, once they are turned.
};

/// Conv, or ConvInteger, on these values. The weights are in the file's order; `bias` may be none.
Expr convolution(const Op& op, const Expr& x, Id weights, Id bias, const IntegerForm& form = {});

/// 8-bit constants [rows, ...] with their scales and zero points: one, or one for each row. `zero`
/// may be none.
Id with_scales(Builder& b, Id codes, Id scale, Id zero);

/// 8-bit constants that the file widens with a Cast and multiplies by a scale for each row.
struct ScaledCodes {
  /// A row has the last `axes`.
  static std::optional<ScaledCodes> of(Scope& scope, Name weights, std::size_t axes = 1);
  Id codes;
  Id scales;  ///< With size 1 along those.
};

/// The description of a Conv whose input may be quantized too. Others' files with such weights mean
/// float products.
inline constexpr Name int8_products_mark = "qlstm: int8 products";

/// A dynamic-range layer as ONNX Runtime writes it, in integer arithmetic that ends in a Mul.
struct IntegerLayer {
  /// Nothing unless `last` is that Mul, or the one node that its optimizer makes of them.
  static std::optional<IntegerLayer> ending_in(const FileGraph& graph, const FileNode& last);
  Ids inputs(Scope& scope) const;
  Id lower(Scope& scope) const;

  const FileNode* product;  ///< MatMulInteger, ConvInteger or MatMulIntegerToFloat.
  std::array<Name, 2> scales;
  std::array<Name, 2> zeros;
  Name bias{};
};

/// The floats that DynamicQuantizeLinear made these codes of, moved as the codes were; or none.
Id floats_of_codes(Scope& scope, Name codes);
/// The values that this takes; empty where it gives none.
Ids sources_of_codes(Scope& scope, Name codes);

}  // namespace qlstm::graph::onnx
