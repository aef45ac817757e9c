#pragma once

#include "formats/onnx/message.hpp"

namespace qlstm::graph::onnx {

/// A model with each call of one of its own functions replaced by that function's nodes. Throws
/// FileError, or Unsupported for a function of another operator set than the model's.
std::string with_functions_inlined(Message model);

}  // namespace qlstm::graph::onnx
