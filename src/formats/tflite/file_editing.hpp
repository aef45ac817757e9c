#pragma once

// Adding to a .tflite file that is unpacked.

#include "formats/tflite/file.hpp"

namespace qlstm::graph::tflite {

template <typename T>
T& append(std::vector<std::unique_ptr<T>>& list) {
  return *list.emplace_back(std::make_unique<T>());
}

/// Each returns the tensor's index.
int add_tensor(fb::SubgraphT& graph, const TensorInfo& info, const std::string& name = {});
int add_constant(fb::FileT& file, fb::SubgraphT& graph, const Tensor& values,
                 const std::string& name = {});
/// Its index among the file's kinds, where it is added if need be.
std::uint32_t operator_kind(fb::FileT& file, std::string_view name, int version);

std::vector<std::byte> serialize(const fb::FileT& file);

}  // namespace qlstm::graph::tflite
