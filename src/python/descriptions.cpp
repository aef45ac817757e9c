#include "python/descriptions.hpp"

#include <pybind11/stl.h>

#include "base/text.hpp"

namespace qlstm::python {

using namespace py::literals;

py::dict describe(const DeviceInfo& device) {
  py::list paths;
  for (const Path path : device.paths) paths.append(to_string(path));
  return py::dict("name"_a = device.name,
                  "kind"_a = detail::name_in(std::array{"gpu", "cpu", "other"}, device.kind),
                  "platform"_a = device.platform, "driver"_a = device.driver,
                  "compute_units"_a = device.compute_units, "memory_bytes"_a = device.memory_bytes,
                  "paths"_a = paths, "builtin"_a = device.builtin);
}

py::dict describe(const exec::Port& port) {
  const py::list shape = py::cast(port.info.shape);
  for (const std::size_t axis : port.free_axes) shape[axis] = py::none();
  return py::dict("name"_a = port.name, "dtype"_a = to_dtype(port.info.type),
                  "shape"_a = py::tuple(shape), "scale"_a = port.info.quantization.scale,
                  "zero_point"_a = port.info.quantization.zero_point, "optional"_a = port.optional);
}

py::dict describe(const exec::StreamPort& port) {
  py::dict all = describe(static_cast<const exec::Port&>(port));
  all["stream_axis"] = port.stream_axis;
  all["time_axis"] = port.time_axis;
  return all;
}

py::dict describe(const ModelSummary& model) {
  py::list inputs;
  py::list outputs;
  py::list operators;
  py::list recurrences;
  for (std::size_t i = 0; i < model.inputs.size(); ++i) {
    const py::dict port =
        describe(exec::Port{model.input_ports[i], model.inputs[i].info, model.free_axes[i]});
    port.attr("pop")("optional");
    inputs.append(port);
  }
  for (std::size_t i = 0; i < model.outputs.size(); ++i) {
    const py::dict port = describe(exec::Port{model.output_ports[i], model.outputs[i].info});
    port.attr("pop")("optional");
    outputs.append(port);
  }
  for (const OperatorSummary& op : model.operators)
    operators.append(py::dict("index"_a = op.index, "name"_a = op.name,
                              "weight_bytes"_a = op.weight_bytes, "refusal"_a = op.refusal,
                              "checked"_a = op.is_checked));
  for (const RecurrenceSummary& found : model.recurrences)
    recurrences.append(py::dict("index"_a = found.index, "description"_a = found.description,
                                "schedule"_a = found.schedule));
  py::list steps;
  for (const PlanStep& step : model.steps) {
    py::list layers;
    for (const PlanStep::Layer& layer : step.layers)
      layers.append(py::dict("index"_a = layer.index, "name"_a = layer.name,
                             "route"_a = layer.route, "variant"_a = layer.variant,
                             "other_routes"_a = layer.other_routes));
    steps.append(py::dict("layers"_a = layers, "kernels"_a = step.kernels));
  }
  return py::dict("steps"_a = steps, "inputs"_a = inputs, "outputs"_a = outputs,
                  "operators"_a = operators, "recurrences"_a = recurrences,
                  "signatures"_a = model.signatures);
}

py::dict describe(const exec::DynamicRangeModel& model) {
  py::list layers;
  for (const auto& [name, weights, quantized] : model.layers)
    layers.append(py::dict("name"_a = name, "weights"_a = weights, "quantized"_a = quantized));
  return py::dict("bytes"_a = model.bytes.size(), "layers"_a = layers,
                  "signal_to_noise_db"_a = model.signal_to_noise_db);
}

}  // namespace qlstm::python
