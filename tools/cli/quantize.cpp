#include <iomanip>
#include <iostream>

#include "base/files.hpp"
#include "cli/arrays.hpp"
#include "cli/commands.hpp"
#include "qlstm/npy.hpp"

namespace qlstm::cli {
namespace {

/// The float model, from either kind of file.
ImportedModel float_model(std::span<const std::byte> bytes, const QuantizeOptions& options,
                          std::size_t calibration_steps) {
  ImportOptions import = options.import;
  if (bytes.size() >= 8 &&
      std::ranges::equal(bytes.subspan(4, 4), std::as_bytes(std::span("TFL3", 4)))) {
    if (!import.lstms.empty() || import.head || import.last_step) {
      throw InvalidArgument("--lstm, --head and --last-step", "a .safetensors file",
                            "a .tflite model");
    }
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

}  // namespace

void quantize(const QuantizeOptions& options) {
  std::vector results{options.output};
  if (!options.float_output.empty()) results.push_back(options.float_output);
  check_destinations({options.weights, options.calibration}, results);
  const Tensor calibration = npy::load(options.calibration);
  const Shape& shape = calibration.info.shape;
  if (shape.size() != 3 || calibration.data.empty()) {
    throw InvalidArgument("calibration", "shape [samples, steps, features]", to_string(shape));
  }

  ImportedModel source;
  const QuantizedModel model =
      detail::parse_file(options.weights, [&](std::span<const std::byte> bytes) {
        source = float_model(bytes, options, shape[1]);
        return quantize_model(options.device.open(), source.tflite, calibration, options.model);
      });
  {
    detail::StagedFiles files;
    files.add(options.output, model.tflite);
    if (!options.float_output.empty()) files.add(options.float_output, source.tflite);
    files.commit();
  }

  if (!source.unused_tensors.empty())
    std::cout << "not used: " << detail::join(source.unused_tensors) << "\n\n";
  print_report(model);
  std::cout << "\nwrote " << detail::printable(options.output) << ", " << model.tflite.size()
            << " bytes (the float model has " << source.tflite.size() << ")\n";
}

}  // namespace qlstm::cli
