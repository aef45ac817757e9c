#pragma once

// From a float model to one with int8 or float16 weights and float activations, in the same format.
// In the library qlstm-model. See docs/quantizing.md.

#include "qlstm/session.hpp"

namespace qlstm::exec {

/// Only an ONNX model can get float16.
enum class WeightType { int8, float16 };

struct DynamicRangeModel {
  struct Layer {
    std::string name;
    std::size_t weights = 0;
    bool quantized = true;
  };

  /// Writes `bytes`. Throws InvalidArgument for one of the `sources`, or a name that ends as the
  /// other format's do.
  QLSTM_API void save(const std::filesystem::path& path) const;

  std::vector<std::byte> bytes;  ///< The new file.
  std::vector<Layer> layers;     ///< Those that can have narrower weights.
  /// The ratio of each output against the float model's, on the calibration data.
  std::map<std::string, double> signal_to_noise_db{};
  std::vector<std::filesystem::path> sources{};  ///< The float model and its external data.
};

/// Converts all layers, but to int8 not the very small ones. Needs no device.
QLSTM_API DynamicRangeModel quantize_dynamic(const std::filesystem::path& model,
                                             WeightType type = WeightType::int8);

/// Runs the calls in their order, and leaves in float the layers that add most to the outputs'
/// error. `progress` is told how many of at most how many trials are done.
QLSTM_API DynamicRangeModel
quantize_dynamic(const CompileContext& context, const std::filesystem::path& model,
                 const std::vector<NamedTensors>& calls,
                 const std::function<void(std::size_t, std::size_t)>& progress = {},
                 WeightType type = WeightType::int8);

}  // namespace qlstm::exec
