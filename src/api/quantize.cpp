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
  ModelOptions sizes{options.batch, options.steps};
  const graph::Specializer as_loaded(source, sizes);
  const bool continuous = as_loaded.carried() != graph::Carried::none;
  if (continuous) as_loaded.example(graph::Stage::found).require_support();
  sizes.continuous = false;
  graph::Graph model = graph::Specializer(source, sizes).example(graph::Stage::found);
  model.require_support();
  if (continuous) graph::tflite::keep_states(model);
  graph::CalibratedModel result = graph::calibrate(context, model, calibration, options);

  graph::tflite::EndNames names{source->tensor_names};
  if (!source->signatures.empty()) names.signature = source->signatures[0];
  for (const auto* ports : {&source->inputs, &source->outputs}) {
    for (const exec::Port& port : *ports) names.in_signature.push_back(port.name);
  }
  if (source->signatures.size() > 1)
    result.warnings.push_back("of the signatures " + detail::join(source->signatures) +
                              ", the new file has only the first");
  return {graph::tflite::write(result.graph, names), result.layers, result.warnings};
}

}  // namespace qlstm
