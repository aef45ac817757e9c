#include <algorithm>
#include <iomanip>
#include <iostream>

#include "base/files.hpp"
#include "cli/arrays.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/progress.hpp"
#include "formats/detect.hpp"
#include "qlstm/dynamic_range.hpp"

namespace qlstm::cli {
namespace {

void refuse_import_options(const ImportOptions& import, const char* got) {
  if (!import.lstms.empty() || import.head || import.last_step)
    throw InvalidArgument("--lstm, --head and --last-step", "a .safetensors file", got);
}

/// The float model, from either kind of file.
ImportedModel float_model(std::span<const std::byte> bytes, const QuantizeOptions& options,
                          std::size_t calibration_steps) {
  ImportOptions import = options.import;
  if (graph::is_tflite(bytes)) {
    refuse_import_options(import, "a .tflite model");
    return {{bytes.begin(), bytes.end()}, {}};
  }
  import.batch = options.model.batch != 0 ? options.model.batch : 1;
  import.steps = options.model.steps != 0 ? options.model.steps : calibration_steps;
  return import_safetensors(bytes, import);
}

void print_report(const QuantizedModel& model) {
  std::cout << "layer                 signal/noise   saturated   float bytes   int8 bytes\n"
            << std::fixed;
  for (const LayerReport& layer : model.layers) {
    std::cout << std::left << std::setw(22) << layer.name << std::right << std::setprecision(1)
              << std::setw(9) << layer.signal_to_noise_db << " dB" << std::setprecision(3)
              << std::setw(11) << 100 * layer.saturated << '%' << std::setw(14) << layer.float_bytes
              << std::setw(13) << layer.int8_bytes << '\n';
  }
  for (const std::string& warning : model.warnings) std::cerr << "warning: " << warning << '\n';
}

void print_sizes(const QuantizeOptions& options, std::size_t bytes, std::size_t float_bytes) {
  std::cout << "\nwrote " << detail::printable(options.output) << ", " << bytes
            << " bytes (the float model has " << float_bytes << ")\n";
}

void to_full_integer(const QuantizeOptions& options, std::span<const std::byte> bytes,
                     const Tensor& calibration) {
  const Shape& shape = calibration.info.shape;
  if (shape.size() < 3 || calibration.data.empty())
    throw InvalidArgument("calibration", "shape [samples, steps, features]", to_string(shape));
  ImportedModel source;
  const QuantizedModel model = detail::about_file(options.weights, [&] {
    source = float_model(bytes, options, shape[1]);
    Progress progress("stages", 1);
    ModelQuantizerOptions settings = options.model;
    settings.progress = progress.reporter();
    return quantize_model(options.device.open(), source.tflite, calibration, settings);
  });
  graph::require_fitting_name(options.output, model.tflite);
  graph::require_fitting_name(options.float_output, source.tflite);
  {
    detail::StagedFiles files;
    files.add(options.output, model.tflite);
    if (!options.float_output.empty()) files.add(options.float_output, source.tflite);
    files.commit();
  }
  if (!source.unused_tensors.empty())
    std::cout << "not used: " << detail::join(source.unused_tensors) << "\n\n";
  print_report(model);
  print_sizes(options, model.tflite.size(), source.tflite.size());
}

/// The arrays are one call's, or with a further leading axis, those of several.
exec::DynamicRangeModel calibrated(const QuantizeOptions& options, const InputFiles& data) {
  const CompileContext context = options.device.open();
  const std::vector<exec::Port> ports = load_program(context, options.weights, {}).inputs();
  const bool stacked = std::ranges::any_of(ports, [&](const exec::Port& port) {
    if (data.archive && !data.archive->contains(port.name)) return false;
    return (data.archive ? data.archive->at(port.name) : data.arrays[0]).info.shape.size() >
           port.info.shape.size();
  });
  const NamedTensors inputs = data.for_ports(ports, stacked);
  std::vector<NamedTensors> calls;
  for (const std::size_t count = stacked ? count_calls(inputs) : 1; calls.size() < count;)
    calls.push_back(stacked ? call_of(inputs, calls.size()) : inputs);
  Progress progress("trials", 1);
  return exec::quantize_dynamic(context, options.weights, calls, progress.reporter(), options.type);
}

void to_dynamic_range(const QuantizeOptions& options, std::size_t float_bytes,
                      const InputFiles& data) {
  refuse_pipe(options.weights);
  refuse_import_options(options.import, "a model");
  if (options.model.int8_ends || options.model.batch != 0 || options.model.steps != 0 ||
      !options.float_output.empty()) {
    throw InvalidArgument(
        "--int8-io, --batch, --steps and --float-output",
        "a full-integer result, from a .tflite or .safetensors file with a .npy --calibration",
        "a dynamic-range one");
  }
  const exec::DynamicRangeModel model = data.names.empty()
                                            ? exec::quantize_dynamic(options.weights, options.type)
                                            : calibrated(options, data);
  model.save(options.output);
  const char* const narrow = options.type == exec::WeightType::int8 ? "  int8     " : "  float16  ";
  std::cout << "     weights  type     layer\n" << std::fixed << std::setprecision(1);
  for (const auto& [name, weights, quantized] : model.layers)
    std::cout << std::setw(12) << weights << (quantized ? narrow : "  float32  ") << name << '\n';
  if (!model.signal_to_noise_db.empty()) std::cout << "\nsignal/noise  output\n";
  for (const auto& [name, decibels] : model.signal_to_noise_db)
    std::cout << std::setw(9) << decibels << " dB  " << name << '\n';
  print_sizes(options, model.bytes.size(), float_bytes);
}

}  // namespace

void quantize(const QuantizeOptions& options) {
  std::vector results{options.output};
  if (!options.float_output.empty()) results.push_back(options.float_output);
  const Files samples(options.calibration.empty() ? 0 : 1, options.calibration);
  check_destinations({options.weights, options.calibration}, results);
  for (const File& file : results) detail::require_writable(file);
  const InputFiles data(samples);
  const std::vector<std::byte> bytes = detail::read_file(options.weights);
  const bool is_model = graph::is_tflite(bytes) || graph::is_onnx(bytes);
  if (options.type != exec::WeightType::int8 && !graph::is_onnx(bytes))
    throw InvalidArgument("--float16", "an ONNX model", detail::printable(options.weights));
  if (!data.arrays.empty() && !graph::is_onnx(bytes))
    return to_full_integer(options, bytes, data.arrays[0]);
  if (!is_model)
    throw InvalidArgument(
        "--calibration",
        "a .npy array, as " + detail::printable(options.weights) + " is no ONNX or .tflite model",
        data.archive ? "an archive" : "none");
  to_dynamic_range(options, bytes.size(), data);
}

}  // namespace qlstm::cli
