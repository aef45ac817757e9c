#pragma once

#include <filesystem>
#include <memory>

#include "base/real_matrix.hpp"

namespace qlstm::graph {

/// Writes a float model again in its own format, with narrower weights in some of its layers.
class Rewriter {
 public:
  struct Layer {
    std::string name;
    std::size_t weights;
  };

  virtual ~Rewriter() = default;
  /// `chosen` has an entry for each layer.
  virtual std::vector<std::byte> write(const std::vector<bool>& chosen) const = 0;

  std::vector<Layer> layers;                      ///< Those that can have such weights.
  std::vector<std::filesystem::path> data_files;  ///< Those beside the model that hold weights.
};

/// For a convolution without groups. Narrow layers gain little and lose most accuracy, and so do
/// the pointwise ones of a signal, which are its transforms.
inline bool suits_int8_convolution(std::size_t filters, std::size_t channels, std::size_t taps,
                                   bool is_signal) {
  if (channels * taps > detail::max_dynamic_depth || (taps == 1 && is_signal)) return false;
  return std::min(filters, channels) >= (taps == 1 ? 128 : 32);
}

using RewriterPtr = std::unique_ptr<const Rewriter>;

}  // namespace qlstm::graph
