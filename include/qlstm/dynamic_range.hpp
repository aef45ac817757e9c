#pragma once

// From a float model to one with int8 weights and float activations, in the same format. In the
// library qlstm-model. See docs/quantizing.md.

#include "qlstm/session.hpp"

namespace qlstm::exec {

struct DynamicRangeModel {
  struct Layer {
    std::string name;
    std::size_t weights = 0;
    bool quantized = true;
  };

  std::vector<std::byte> bytes;  ///< The new file.
  std::vector<Layer> layers;     ///< Those that can have int8 weights.
  /// Of each output against the float model's, on the calibration data.
  std::map<std::string, double> signal_to_noise_db{};
};

/// Quantizes all layers but very small ones. Needs no device.
QLSTM_API DynamicRangeModel quantize_dynamic(const std::filesystem::path& model);

/// Runs the calls in their order, and leaves in float the layers that add most to the outputs'
/// error. `progress` is told how many of at most how many trials are done.
QLSTM_API DynamicRangeModel
quantize_dynamic(const CompileContext& context, const std::filesystem::path& model,
                 const std::vector<NamedTensors>& calls,
                 const std::function<void(std::size_t, std::size_t)>& progress = {});

}  // namespace qlstm::exec
