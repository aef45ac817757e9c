#include "api/open.hpp"

#include "formats/detect.hpp"
#include "formats/onnx/onnx.hpp"
#include "formats/tflite/reader.hpp"

namespace qlstm::graph {

SourcePtr open_model(std::vector<std::byte> bytes, const std::filesystem::path& file,
                     const ModelOptions& options) {
  if (!is_onnx(bytes)) return tflite::read(std::move(bytes), options);
  if constexpr (QLSTM_HAS_ONNX) return onnx::read(std::move(bytes), file, options);
  throw Unsupported("the model is an ONNX one, and qlstm was built without the option onnx");
}

RewriterPtr dynamic_writer(std::vector<std::byte> bytes, const std::filesystem::path& file) {
  if constexpr (QLSTM_HAS_ONNX) {
    if (is_onnx(bytes)) return onnx::dynamic_writer(std::move(bytes), file);
  }
  return tflite::dynamic_writer(std::move(bytes));
}

}  // namespace qlstm::graph
