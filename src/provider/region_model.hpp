#pragma once

#include "provider/partition.hpp"

namespace qlstm::provider {

/// The claimed nodes as an ONNX model, in their order, with copies of their weights. An input whose
/// rank is not known has one axis.
std::vector<std::byte> model_of(const GraphView& graph, const Claim& claim);

/// The same model for inputs of any shapes.
std::string without_input_shapes(std::span<const std::byte> model);

}  // namespace qlstm::provider
