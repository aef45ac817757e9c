#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/commands.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace {

using namespace qlstm;
using namespace qlstm::cli;

/// CLI11 would take -1 as a very large unsigned number.
CLI::Option* add_count(CLI::App& command, const char* name, std::size_t& value, const char* help) {
  return command.add_option(name, value, help)->check(CLI::Range(1, 1 << 30).description(""));
}

CLI::Option* add_file(CLI::App& command, const char* name, File& file, const char* help) {
  return command.add_option_function<std::string>(
      name, [&](const std::string& own) { file = detail::system::path_of(own); }, help);
}

CLI::Option* add_file(CLI::App& command, const char* name, Files& files, const char* help) {
  return command.add_option_function<std::vector<std::string>>(
      name,
      [&](const auto& all) {
        std::ranges::transform(all, std::back_inserter(files), detail::system::path_of);
      },
      help);
}

void add_device_options(CLI::App& command, DeviceChoice& choice) {
  command.add_option(
      "--device", choice.device,
      "gpu, cpu, builtin or an index; the default is the best GPU, else the built-in CPU");
  add_count(command, "--threads", choice.threads, "The most threads of the built-in device");
  command.add_option("--path", choice.path, "Force a kernel path that `qlstm devices` lists");
  add_count(command, "--local-memory", choice.local_memory,
            "Cap the bytes of local memory, to run the kernels as a smaller card would");
}

void add_model_options(CLI::App& command, File& file, ModelOptions& options) {
  add_file(command, "model", file, "An ONNX or .tflite file")->required();
  command.add_option("--signature", options.signature,
                     "Which of a .tflite file's signatures; by default its first");
  add_count(command, "--batch", options.batch, "Replace the file's batch size");
  add_count(command, "--steps", options.steps, "Replace the file's number of steps");
  command.add_flag_function(
      "--continuous,!--no-continuous", [&](std::int64_t sum) { options.continuous = sum > 0; },
      "Invocations are chunks of one stream, so every recurrence carries its state; --steps 1 "
      "implies it");
  command.add_flag(
      "--low-latency", options.low_latency,
      "Keep a stack of cells and its dense head on an NVIDIA GPU between single steps");
  command
      .add_option(
          "--route", options.routes,
          "Force a route, tile or schedule, as inspect names them, wherever it fits; repeat it")
      ->allow_extra_args(false);
  command
      .add_option_function<std::size_t>(
          "--until-lstm", [&](std::size_t index) { options.until_lstm = index; },
          "Stop after this LSTM operator (from 0) and take its output")
      ->check(CLI::Range(0, 1 << 16).description(""));
}

CLI::Option* add_state_pairs(CLI::App& command, std::vector<std::string>& pairs) {
  return command
      .add_option(
          "--state", pairs,
          "An input that is a state, and the output that is its next value; repeat it for each")
      ->allow_extra_args(false)
      ->type_name("IN=OUT");
}

void add_run(CLI::App& app, RunOptions& options) {
  CLI::App& command = *app.add_subcommand("run", "Run a model on NumPy arrays");
  const auto add_files = [&](const char* name, Files& files, const char* help) {
    return add_file(command, name, files, help)->allow_extra_args(false)->type_name("FILE");
  };
  add_model_options(command, options.model_file, options.model);
  add_file(command, "input", options.inputs,
           "An .npz archive of the inputs by name, or a .npy file for each")
      ->required();
  add_files("-o,--output", options.outputs,
            "An .npz archive for all outputs; or a .npy file, repeated for each")
      ->required();
  add_device_options(command, options.device);
  auto* stream = command.add_flag("--stream", options.stream,
                                  "The leading axis holds invocations; keep the state");
  command.add_flag("--each", options.each, "The same, but start each from the initial state")
      ->excludes(stream);
  add_state_pairs(command, options.state_pairs)->needs(stream);
  command.add_flag("--quantize-input", options.quantize_input,
                   "Quantize float data for an integer input");
  add_files("--output-state-in", options.output_states_in,
            "Initial output state; one for each LSTM");
  add_files("--cell-state-in", options.cell_states_in, "Initial cell state; one for each LSTM");
  add_files("--output-state-out", options.output_states_out,
            "Final output state; one for each LSTM");
  add_files("--cell-state-out", options.cell_states_out, "Final cell state; one for each LSTM");
  add_file(command, "--expect", options.expected,
           "Fail unless the first output equals this .npy, or the outputs this .npz");
  add_file(command, "--dump", options.dump_directory,
           "Write each operator's output into this folder");
  command.callback([&] { run_model(options); });
}

void add_quantize(CLI::App& app, QuantizeOptions& options) {
  CLI::App& command = *app.add_subcommand(
      "quantize", "Make a dynamic-range, float16 or full-integer model from a float one");
  add_file(command, "weights", options.weights,
           "A float ONNX or .tflite model, or a .safetensors file")
      ->required();
  add_file(command, "--calibration", options.calibration,
           "An .npz of typical inputs, to measure a dynamic-range model on; or, for a "
           "full-integer .tflite, a float .npy [samples, steps, features]");
  add_file(command, "-o,--output", options.output, "Where to write the model")->required();
  command.add_flag_callback(
      "--float16", [&] { options.type = exec::WeightType::float16; },
      "Give an ONNX model's layers float16 in place of int8");
  command
      .add_option("--lstm", options.import.lstms,
                  "The LSTM's key prefix; repeat it to stack several")
      ->allow_extra_args(false);
  command.add_option_function<std::string>(
      "--head", [&](const std::string& prefix) { options.import.head = prefix; },
      "The key prefix of a Linear or Dense layer to append");
  command.add_flag("--last-step", options.import.last_step,
                   "Keep only the last step, ahead of the head");
  command.add_flag("--int8-io", options.model.int8_ends, "Take and give int8, not float32");
  add_count(command, "--batch", options.model.batch,
            "The batch size; by default 1, or a .tflite's own");
  add_count(command, "--steps", options.model.steps,
            "Steps of a call; by default the calibration's, or a .tflite's own");
  add_file(command, "--float-output", options.float_output,
           "Also write the float32 model, to compare with");
  add_device_options(command, options.device);
  command.callback([&] { quantize(options); });
}

CLI::App& add_timing_command(CLI::App& app, const char* name, const char* help,
                             BenchOptions& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  add_model_options(command, options.model_file, options.model);
  add_file(command, "input", options.inputs, "The inputs, as for run; by default random ones");
  add_device_options(command, options.device);
  auto* streams = add_count(command, "--streams", options.streams,
                            "Time ticks of this many streams, each on the inputs of one");
  add_state_pairs(command, options.state_pairs)->needs(streams);
  return command;
}

void add_bench_and_tune(CLI::App& app, BenchOptions& options) {
  CLI::App& command = add_timing_command(app, "bench", "Time a model", options);
  add_count(command, "--runs", options.runs, "Calls to time, within 10 seconds")
      ->capture_default_str();
  command.add_flag("--json", options.json, "Print JSON");
  command.callback([&] { bench_model(options); });
  add_timing_command(app, "tune",
                     "Time the variants of a model's kernels, and keep the fastest in the cache",
                     options)
      .callback([&] { tune_model(options); });
}

void add_inspect(CLI::App& app, InspectOptions& options) {
  CLI::App& command = *app.add_subcommand(
      "inspect", "Show a model's operators and recurrences, and what is supported");
  add_model_options(command, options.model_file, options.model);
  add_device_options(command, options.device);
  command.callback([&] { inspect_model(options); });
}

void add_selftest(CLI::App& app, DeviceChoice& choice) {
  CLI::App& command =
      *app.add_subcommand("selftest", "Check every path of a device against the host reference");
  add_device_options(command, choice);
  command.callback([&] { self_test(choice); });
}

int parse_and_run(int argc, char** argv) {
  CLI::App app("LSTM and GRU models from ONNX and TFLite, on the CPU or an OpenCL device", "qlstm");
  app.set_version_flag("--version", QLSTM_VERSION);
  app.allow_windows_style_options(false);  // There too, a path may start with a slash.
  app.require_subcommand(1);
  app.add_subcommand("devices", "List the devices and their kernel paths")->callback(list_devices);
  RunOptions run;
  add_run(app, run);
  QuantizeOptions quantization;
  add_quantize(app, quantization);
  BenchOptions bench;
  add_bench_and_tune(app, bench);
  InspectOptions inspection;
  add_inspect(app, inspection);
  DeviceChoice tested;
  add_selftest(app, tested);
  std::vector<std::string> arguments = detail::system::start_command(argc, argv);
  std::ranges::reverse(arguments);  // As CLI11 wants them.
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const int status = parse_and_run(argc, argv);
    if (!std::cout.flush()) throw FileError("cannot write to the standard output");
    return status;
  } catch (const std::exception& error) {
    std::cerr << "qlstm: " << error.what() << '\n';
    return 1;
  }
}
