#pragma once

// A model in either format. `file` is where it came from, or empty.

#include "graph/rewriter.hpp"
#include "graph/source.hpp"

namespace qlstm::graph {

SourcePtr open_model(std::vector<std::byte> bytes, const std::filesystem::path& file,
                     const ModelOptions& options);
/// For one that opens.
RewriterPtr dynamic_writer(std::vector<std::byte> bytes, const std::filesystem::path& file);
/// Throws Unsupported for a .tflite file.
RewriterPtr half_writer(std::vector<std::byte> bytes, const std::filesystem::path& file);

}  // namespace qlstm::graph
