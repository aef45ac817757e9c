#pragma once

// `path` is the model's file, beside which any external data lies, or empty. Both throw FileError.

#include "graph/rewriter.hpp"
#include "graph/source.hpp"

namespace qlstm::graph::onnx {

SourcePtr read(std::vector<std::byte> bytes, const std::filesystem::path& path,
               const ModelOptions& options);
RewriterPtr dynamic_writer(std::vector<std::byte> bytes, const std::filesystem::path& path);

}  // namespace qlstm::graph::onnx
