#include "calibration/calibrate.hpp"
#include "formats/tflite/reader.hpp"
#include "formats/tflite/writer.hpp"
#include "passes/specializer.hpp"

namespace qlstm {

QuantizedModel quantize_model(const CompileContext& context,
                              std::span<const std::byte> float_tflite, const Tensor& calibration,
                              const ModelQuantizerOptions& options) {
  const graph::SourcePtr source =
      graph::tflite::read({float_tflite.begin(), float_tflite.end()}, {});
  const graph::Graph model =
      graph::Specializer(source, {.batch = options.batch, .steps = options.steps, .continuous = false}).example(graph::Stage::found);
  model.require_support();
  const graph::CalibratedModel result = graph::calibrate(context, model, calibration, options);
  return {graph::tflite::write(result.graph, source->tensor_names[0]), result.layers,
          result.warnings};
}

}  // namespace qlstm
