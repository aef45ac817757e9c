#pragma once

#include <filesystem>
#include <memory>

#include "qlstm/tensor.hpp"

namespace qlstm::graph {

/// Writes a float model again in its own format, with int8 weights in some of its layers.
class Rewriter {
 public:
  struct Layer {
    std::string name;
    std::size_t weights;
  };

  virtual ~Rewriter() = default;
  /// `chosen` has an entry for each layer.
  virtual std::vector<std::byte> write(const std::vector<bool>& chosen) const = 0;

  std::vector<Layer> layers;                      ///< Those that can have int8 weights.
  std::vector<std::filesystem::path> data_files;  ///< Those beside the model that hold weights.
};

using RewriterPtr = std::unique_ptr<const Rewriter>;

}  // namespace qlstm::graph
