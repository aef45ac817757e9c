#pragma once

#include "graph/rewriter.hpp"
#include "graph/source.hpp"

namespace qlstm::graph::tflite {

/// Throws FileError, or InvalidArgument for a signature or an LSTM that the file does not have.
SourcePtr read(std::vector<std::byte> bytes, const ModelOptions& options);
RewriterPtr dynamic_writer(std::vector<std::byte> bytes);

}  // namespace qlstm::graph::tflite
