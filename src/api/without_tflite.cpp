// In place of import.cpp and quantize.cpp, which write .tflite files.

#include "qlstm/quantizer.hpp"

namespace qlstm {

constexpr const char* needs_tflite =
    "this writes a .tflite file, and qlstm was built without the option tflite";

ImportedModel import_safetensors(std::span<const std::byte> /*bytes*/,
                                 const ImportOptions& /*options*/) {
  throw Unsupported(needs_tflite);
}

QuantizedModel quantize_model(const CompileContext& /*context*/,
                              std::span<const std::byte> /*float_tflite*/,
                              const Tensor& /*calibration*/,
                              const ModelQuantizerOptions& /*options*/) {
  throw Unsupported(needs_tflite);
}

}  // namespace qlstm
