#pragma once

// Codes with their scales and zero points, which ONNX has as separate tensors. Between its nodes
// they are plain integers; only inside an int8 layer does a value carry its quantization.

#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {

/// What turns floats into codes, and back.
struct Coding {
  /// From a node's scale, and the zero point that follows it. Without that, codes have `type`.
  static Coding of(const Op& op, std::size_t slot, DataType type, std::int64_t axis = 1);

  Expr floats(const Expr& codes) const;
  /// Rounded to even, and saturated.
  Expr codes(const Expr& floats) const;
  /// For 8 bits with constant scales: each as it is for the int8 form of the codes. Otherwise
  /// empty.
  std::vector<Quantization> as_signed() const;

  Expr scale;
  Expr zero;
  std::int64_t axis;  ///< Of the codes, if there are several scales.
};

/// Plain int8 or uint8 codes as int8, with the quantization of that form.
Id signed_codes(const Expr& codes, Quantization quantization);
/// The reverse.
Id plain_codes(const Expr& codes, DataType type);

}  // namespace qlstm::graph::onnx
