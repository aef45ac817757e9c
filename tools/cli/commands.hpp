#pragma once

// The subcommands. main.cpp parses their options, and each throws qlstm::Error to fail.

#include <string>
#include <vector>

#include "cli/arrays.hpp"
#include "device/device_choice.hpp"
#include "qlstm/dynamic_range.hpp"
#include "qlstm/model.hpp"
#include "qlstm/quantizer.hpp"

namespace qlstm::cli {

struct DeviceChoice {
  std::string device;
  std::string path;
  std::size_t local_memory = 0;
  std::size_t threads = 0;

  CompileContext open(ContextOptions options = {}) const {
    if (!path.empty()) options.path = parse_path(path);
    options.local_memory = local_memory;
    options.threads = threads;
    return detail::open_for_models(device, options);
  }
};

void list_devices();
void self_test(const DeviceChoice& choice);

struct InspectOptions {
  DeviceChoice device;
  ModelOptions model;
  File model_file;
};

void inspect_model(const InspectOptions& options);

struct RunOptions {
  DeviceChoice device;
  ModelOptions model;
  File model_file;
  Files inputs;
  Files outputs;
  bool stream = false;
  bool each = false;
  std::vector<std::string> state_pairs;
  bool quantize_input = false;
  Files output_states_in;
  Files cell_states_in;
  Files output_states_out;
  Files cell_states_out;
  File expected;
  File dump_directory;
};

void run_model(const RunOptions& options);

struct QuantizeOptions {
  DeviceChoice device;
  ImportOptions import;
  ModelQuantizerOptions model;
  File weights;
  File calibration;
  File output;
  File float_output;
  exec::WeightType type = exec::WeightType::int8;
};

void quantize(const QuantizeOptions& options);

struct BenchOptions {
  DeviceChoice device;
  ModelOptions model;
  File model_file;
  Files inputs;
  std::size_t runs = 1000;
  std::size_t streams = 0;
  std::vector<std::string> state_pairs;
  bool json = false;
};

void bench_model(const BenchOptions& options);
/// Ignores `runs` and `json`.
void tune_model(const BenchOptions& options);

}  // namespace qlstm::cli
