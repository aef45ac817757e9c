#include "api/open.hpp"

#include "formats/detect.hpp"
#include "formats/onnx/onnx.hpp"
#include "formats/tflite/reader.hpp"

namespace qlstm::graph {

namespace {

Unsupported built_without(const std::string& format, const std::string& option) {
  return Unsupported("the model is " + format + " one, and qlstm was built without the option " +
                     option);
}

}  // namespace

SourcePtr open_model(std::vector<std::byte> bytes, const std::filesystem::path& file,
                     const ModelOptions& options) {
  if (is_onnx(bytes)) {
    if constexpr (QLSTM_HAS_ONNX) return onnx::read(std::move(bytes), file, options);
    throw built_without("an ONNX", "onnx");
  }
  if constexpr (QLSTM_HAS_TFLITE) return tflite::read(std::move(bytes), options);
  throw built_without("no ONNX", "tflite");
}

RewriterPtr dynamic_writer(std::vector<std::byte> bytes, const std::filesystem::path& file) {
  if constexpr (QLSTM_HAS_ONNX) {
    if (is_onnx(bytes)) return onnx::dynamic_writer(std::move(bytes), file);
  }
  if constexpr (QLSTM_HAS_TFLITE) return tflite::dynamic_writer(std::move(bytes));
  throw built_without("no ONNX", "tflite");
}

RewriterPtr half_writer(std::vector<std::byte> bytes, const std::filesystem::path& file) {
  if constexpr (QLSTM_HAS_ONNX) {
    if (is_onnx(bytes)) return onnx::half_writer(std::move(bytes), file);
  }
  throw Unsupported("only an ONNX model can compute in float16; give a .tflite model int8 weights");
}

}  // namespace qlstm::graph
