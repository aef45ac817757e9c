#pragma once

// From float weights to int8 LSTMs, in the library qlstm-model. See docs/quantizing.md.

#include "qlstm/float_lstm.hpp"

namespace qlstm {

/// Fixes a quantization that a neighbouring layer dictates. By default calibration chooses.
struct LstmQuantizerOptions {
  std::optional<Quantization> input{};
  std::optional<Quantization> output{};
};

struct QuantizedLstm : QLstmParams {
  std::vector<std::string> warnings;
};

/// Parameters for QLstmCell, calibrated by running the float LSTM on the host over F32
/// [samples, steps, inputs], each sample from a zero state. Needs no device.
QLSTM_API QuantizedLstm quantize_lstm(const FloatLstmParams& params, const Tensor& calibration,
                                      const LstmQuantizerOptions& options = {});

struct ImportOptions {
  /// The key prefixes of the LSTMs to stack, in order. May be empty if the file has only one.
  std::vector<std::string> lstms{};
  std::optional<std::string> head{};  ///< The prefix of a Linear or Dense layer to append.
  bool last_step = false;             ///< Keeps only the last step, ahead of the head.
  std::size_t batch = 1;
  std::size_t steps = 1;
};

struct ImportedModel {
  std::vector<std::byte> tflite;  ///< A float32 model of fused LSTMs, on [batch, steps, features].
  std::vector<std::string> unused_tensors;
};

/// Builds a model from a PyTorch state dict or Keras weights in a .safetensors file.
QLSTM_API ImportedModel import_safetensors(std::span<const std::byte> bytes,
                                           const ImportOptions& options = {});

struct ModelQuantizerOptions {
  std::size_t batch = 0;  ///< 0 keeps the float model's, as for `steps`.
  std::size_t steps = 0;
  bool int8_ends = false;  ///< Otherwise the model takes and gives float32.
  /// Is told how many of the stages are done.
  std::function<void(std::size_t done, std::size_t total)> progress{};
};

/// One layer's output against the float model's, with the errors of the layers before it.
struct LayerReport {
  std::string name;
  double signal_to_noise_db = 0;
  double saturated = 0;  ///< The share of float values that lie outside the int8 range.
  std::size_t float_bytes = 0;
  std::size_t int8_bytes = 0;
};

struct QuantizedModel {
  std::vector<std::byte> tflite;
  std::vector<LayerReport> layers;
  std::vector<std::string> warnings;
};

/// Turns a float32 .tflite model into a standard full-integer one. `calibration` is F32
/// [samples, steps, features]; both models run on it in `context`.
QLSTM_API QuantizedModel quantize_model(const CompileContext& context,
                                        std::span<const std::byte> float_tflite,
                                        const Tensor& calibration,
                                        const ModelQuantizerOptions& options = {});

}  // namespace qlstm
