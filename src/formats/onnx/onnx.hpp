#pragma once

// `path` is the model's file, beside which any external data lies, or empty. All throw FileError.

#include "graph/rewriter.hpp"
#include "graph/source.hpp"

namespace qlstm::graph::onnx {

SourcePtr read(std::vector<std::byte> bytes, const std::filesystem::path& path,
               const ModelOptions& options);
RewriterPtr dynamic_writer(std::vector<std::byte> bytes, const std::filesystem::path& path);
RewriterPtr half_writer(std::vector<std::byte> bytes, const std::filesystem::path& path);

// Of a type of node, with its domain ahead unless that is the standard's.

bool is_implemented(std::string_view type);
/// Whether it only rearranges, picks or joins the elements of its inputs.
bool only_moves(std::string_view type);
/// The inputs whose values a plan has to know, apart from its weights.
Indices deciding_inputs(std::string_view type);
/// Those that a plan packs.
Indices weight_inputs(std::string_view type);

}  // namespace qlstm::graph::onnx
